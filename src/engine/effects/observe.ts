import * as z from "zod/mini";
import { isStore, receiverOf, statementOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { field, isA, type Node } from "../../python/tree";
import { unique } from "../../values/lists";
import type { Attempt } from "../attempt";
import { editedRenderer, harnessed, headAndBody, passing } from "../example/instrument";
import type { Workbench } from "../workbench";
import observer from "./observe.py?raw";
import { type Chain, type Effect, viewSchema } from "./view";

/** A longer run is not worth repeating. */
const MAX_RUN_MS = 1500;
const MAX_NAMES = 40;
const MAX_CHAINS = 6;

const views = z.record(z.string(), z.nullable(viewSchema));
const state = z.object({ variables: views, files: views });
const reportSchema = z.object({
  before: state,
  after: state,
  watched: views,
  printed: z.array(z.tuple([z.int(), z.int()])),
  stdout: z.string(),
});

export interface Observed {
  effects: Effect[];
  /** At the snippet's lines. */
  chains: Chain[];
  /** The ranges of `stdout` that the marked calls printed, in code points. */
  marked: [start: number, end: number][];
}

const innerOf = (node: Node): Node | undefined => {
  if (node.type === "call") return receiverOf(node);
  if (node.type === "parenthesized_expression") return node.children[0];
  return field(node, node.type === "subscript" ? "value" : "object");
};

/** Each chain of at least two calls, from its start to its end. */
function chainsIn(source: Source, attempt: Attempt): Node[][] {
  const seen = new Set<Node>();
  const chains = source
    .all("call", "subscript")
    .filter((node) => !isStore(node) && !isA(node.parent, "delete_statement", "augmented_assignment"))
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .flatMap((call) => {
      const links: Node[] = [];
      for (let node: Node | undefined = call; node && !seen.has(node); node = innerOf(node)) {
        seen.add(node);
        // `.str` and `.dt` only lead to the next link.
        if (isA(node, "call", "subscript") || !innerOf(node)) links.unshift(node);
      }
      const isLong = links.filter(({ type }) => type === "call").length > 1;
      return isLong && attempt.outcome.reached.includes(statementOf(call).line) ? [links] : [];
    });
  return chains.slice(0, MAX_CHAINS);
}

/** The link's own text: what it adds to the one before. */
function textOf(link: Node, previous: Node | undefined): string {
  const text = previous ? link.text.slice(previous.end - link.start).replace(/^[\s)\\]+/, "") : link.text;
  return text.replace(/\s+/g, " ");
}

/** Runs the program again, watching its chains, the calls in `marked`, and if it shows nothing, what it changes. */
export async function observe(bench: Workbench, attempt: Attempt, marked: Node[]): Promise<Observed | undefined> {
  const { source } = bench;
  const { outcome, context, rendered } = attempt;
  if (outcome.end !== "done" || outcome.ms > MAX_RUN_MS) return undefined;
  const isSilent = outcome.output.every(({ kind }) => kind === "stderr" || kind === "input");
  const globals = isSilent ? source.scopes.all().filter(({ scope }) => scope === source.tree) : [];
  const isSupplied = (name: string) =>
    context.supplies.some((supply) => supply.role === "name" && supply.name === name);
  const variables = globals
    .filter(({ name, bindings }) => isSupplied(name) || bindings.some(({ kind }) => kind === "assignment"))
    .slice(0, MAX_NAMES);
  const firsts = variables.flatMap(({ name, bindings: [first] }) => {
    const value = first?.node.parent === first?.owner && !isSupplied(name) ? field(first?.owner, "right") : undefined;
    return value && !isA(value, "assignment", "expression_list", "yield") ? [{ name, value }] : [];
  });
  const paths = unique(isSilent ? outcome.writes.flatMap(({ action, path }) => (action === "shell" ? [] : path)) : []);
  const chains = chainsIn(source, attempt);
  const calls = marked.filter(({ type }) => type === "call");
  if (!variables.length && !paths.length && !chains.length && !calls.length) return undefined;

  const nodes = unique([...chains.flat(), ...firsts.map(({ value }) => value)]);
  const edits = passing([
    ...calls.map((node): [Node, string] => [node, "__printing__(__printed__()"]),
    ...nodes.map((node, i): [Node, string] => [node, `__watch__(${i}`]),
  ]);
  const [head, body] = headAndBody(editedRenderer(source, context)(edits));
  const job = { head, body, names: variables.map(({ name }) => name), paths: paths.slice(0, MAX_NAMES) };
  const { stdout, end } = await bench.runAside({
    ...harnessed(rendered, observer, job),
    timeLimitMs: 3 * MAX_RUN_MS,
  });
  const report = end === "done" ? reportIn(stdout) : undefined;
  // A run that went another way, by chance or by the clock, says nothing about the one that is shown.
  if (report?.stdout !== outcome.stdout) return undefined;

  const viewAt = (node: Node | undefined) => (node && report.watched[nodes.indexOf(node)]) ?? null;
  const { before, after } = report;
  const ofVariables = job.names.map((name): Effect => {
    const [first, last] = [viewAt(firsts.find((one) => one.name === name)?.value), after.variables[name] ?? null];
    const changedSince = JSON.stringify(first) === JSON.stringify(last) ? null : first;
    return { name, before: before.variables[name] ?? changedSince, after: last };
  });
  const ofFiles = job.paths.map((name) => ({
    name,
    before: before.files[name] ?? null,
    after: after.files[name] ?? null,
  }));
  return {
    effects: [...ofVariables, ...ofFiles]
      .filter((one) => JSON.stringify(one.before) !== JSON.stringify(one.after))
      .sort((a, b) => Number(!a.before) - Number(!b.before)),
    chains: chains
      .map((links) => ({
        line: links[0]?.line ?? 0,
        links: links.flatMap((link, i) => {
          const view = viewAt(link);
          return view && !(view.kind === "text" && view.text === "None")
            ? [{ text: textOf(link, links.slice(0, i).findLast(viewAt)), view }]
            : [];
        }),
      }))
      .filter(({ links }) => links.length > 1),
    marked: report.printed,
  };
}

function reportIn(stdout: string): z.infer<typeof reportSchema> | undefined {
  try {
    return reportSchema.parse(JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? ""));
  } catch {
    // It was too long to keep whole.
    return undefined;
  }
}
