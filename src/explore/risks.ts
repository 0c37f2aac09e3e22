import { ended } from "../engine/attempt";
import { spanOf } from "../engine/failure";
import type { Suspect } from "../engine/incident";
import type { SiteChange } from "../engine/refine";
import { field } from "../python/tree";
import { givenBy, type Requirement, values } from "../values/constraint";
import { inTurns } from "../values/lists";
import { otherValues } from "../values/other-values";
import { docstringOf } from "./arguments";
import type { Reading, Risk } from "./exploration";
import { readDescription } from "./input/description";
import { describeFormat, type Format, layoutsOf } from "./input/format";
import { inputsFor, ordinaryInput } from "./input/generate";
import { readSample } from "./input/sample";
import type { Move } from "./moves";
import { requiring } from "./moves";
import { hasGap, mend, play, type Trial } from "./trial";

const MAX_EDGES = 40;
const SHOWN_INPUT = 40;

function edgesOf({ site, supply }: Suspect): Requirement[] {
  const { usage } = site;
  // A value that nothing works on cannot break anything.
  if (usage.uses.every((use) => use.kind === "keep" || (use.kind === "argument" && use.callee === "print"))) return [];
  if (supply.role === "input") return site.path.length ? values(["0", ""]) : [];
  return otherValues(site, "edge");
}

function typing({ attempt }: Trial, stdin: string): Move {
  const text = stdin.trimEnd().replaceAll("\n", " ⏎ ").replaceAll("`", "'");
  const clause = text
    ? `the input is \`${text.slice(0, SHOWN_INPUT)}${text.length > SHOWN_INPUT ? "…" : ""}\``
    : "the input is empty";
  return { context: { ...attempt.context, stdin }, changes: [["input", clause]] };
}

/** Failures that ordinary inputs and values lead to: the first found for each class and line. */
export class Risks {
  readonly found: { trial: Trial; from: Risk["from"] }[] = [];
  private readonly places = new Set<string>();

  constructor(private readonly onFound: () => Promise<void>) {}

  /** Runs inputs that fit the description, smallest first. */
  async ofInput(trials: Trial[], description = ""): Promise<Reading | null> {
    const base = trials.find(({ attempt }) => attempt.outcome.reads.length) ?? (trials.at(-1) as Trial);
    const read = formatOf(base, description);
    if (!read) return null;
    const { from, notUnderstood } = read;
    if (!read.format.length) return { from, understood: [], notUnderstood, tried: 0 };
    const format = await layoutThatFits(base, read.format);
    let tried = 0;
    for (const stdin of inputsFor(format)) {
      if (base.bench.outOfTime) break;
      tried++;
      await this.note(await supplied(base, typing(base, stdin)), "input");
    }
    return { from, understood: describeFormat(format), notUnderstood, tried };
  }

  /** Makes each supplied value in turn empty, zero, or short of a key. */
  async ofEdges(trials: Trial[], inputIsDescribed: boolean): Promise<void> {
    const bases = trials.filter(({ attempt, changes }) => ended(attempt) && !changes.length);
    const seen = new Set<string>();
    const edges = bases.map((base) => {
      const supplies = base.attempt.context.supplies.filter(
        (supply) => !givenBy(supply) && !(supply.role === "input" && inputIsDescribed),
      );
      const suspects = supplies.flatMap((supply) =>
        supply.sites.map((site) => ({ supply, site, operand: base.bench.source.tree, exact: true })),
      );
      // What the main program has is tried there, and not again under each added call.
      const own = suspects.filter(({ site }) => !seen.has(site.id));
      if (base === trials[0])
        for (const { site } of own) if ([...site.nodes].some(({ line }) => base.started.has(line))) seen.add(site.id);
      return own.flatMap((suspect) =>
        edgesOf(suspect).map((edge): [Trial, SiteChange] => [base, { suspect, requirements: [edge] }]),
      );
    });
    for (const [base, change] of inTurns(edges).slice(0, MAX_EDGES)) {
      if (base.bench.outOfTime) return;
      await this.note(
        await supplied(base, requiring({ source: base.bench.source, context: base.attempt.context }, [change])),
        "stand-in",
      );
    }
  }

  private async note(trial: Trial, from: Risk["from"]): Promise<void> {
    const { bench, attempt } = trial;
    const { failure } = attempt.outcome;
    if (!failure || attempt.danger || ended(attempt) || failure.frames.at(-1)?.owner === "supplied") return;
    const line = bench.origins[(spanOf(failure)?.line ?? 0) - 1];
    const ours =
      (hasGap(trial) && !(from === "input" && failure.fault.kind === "input") && !isUnset(trial)) ||
      bench.situation(attempt, failure).incident.complainsOfStandIn();
    // Code that turns a bad value away is doing its job, unless the description allows the value.
    const guarded = from === "stand-in" && failure.fault.kind === "raise";
    const place = `${failure.type} ${line}`;
    if (!line || ours || guarded || this.places.has(place)) return;
    this.places.add(place);
    this.found.push({ trial, from });
    await this.onFound();
  }
}

/** The run read a name that the snippet sets on other paths only. */
function isUnset({ bench, attempt: { outcome } }: Trial): boolean {
  const fault = outcome.failure?.fault;
  return fault?.kind === "name" && Boolean(bench.source.scopes.global(fault.name)?.bindings.length);
}

/** Plays a move, and fills the gaps on its path without mending the failure that we are looking for. */
async function supplied(base: Trial, move: Move): Promise<Trial> {
  const trial = await play(base, move);
  return hasGap(trial) && !isUnset(trial) ? mend(trial, ({ fills }) => Boolean(fills)) : trial;
}

function formatOf({ bench, attempt }: Trial, description: string) {
  const read = (text: string, from: Reading["from"]) => {
    const sample = readSample(text);
    return sample ? { from: "sample" as const, format: sample, notUnderstood: [] } : { from, ...readDescription(text) };
  };
  if (description.trim()) return read(description, "description");
  if (!attempt.outcome.reads.length) return undefined;
  const { source, pins } = bench;
  const blocks = [source.tree, ...source.all("function_definition").map((node) => field(node, "body"))];
  const documented = blocks
    .flatMap((block) => docstringOf(block) ?? [])
    .map((text) => read(text, "docstring"))
    .find(({ format }) => format.length);
  const pinned = pins.stdin ? readSample(`Sample:\n${pins.stdin}`) : undefined;
  return documented ?? (pinned && { from: "sample" as const, format: pinned, notUnderstood: [] });
}

/** "N integers" may share a line or have one each. The code shows which it reads. */
async function layoutThatFits(base: Trial, format: Format): Promise<Format> {
  const layouts = layoutsOf(format);
  let best = { format, score: -1 };
  for (const layout of layouts.length > 1 ? layouts : []) {
    const stdin = ordinaryInput(layout);
    const { attempt, finished } = await supplied(base, typing(base, stdin));
    const readAll = attempt.outcome.reads.length >= stdin.split("\n").length - 1;
    const score = finished.size + (ended(attempt) ? 1000 : 0) + (readAll ? 0.5 : 0);
    if (score > best.score) best = { format: layout, score };
  }
  return best.format;
}
