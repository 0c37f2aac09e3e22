import { spanOfNode } from "../engine/refine";
import { withSupply } from "../program/context";
import { nameOf } from "../python/nodes";
import { scopeOf } from "../python/scopes";
import { parametersOf } from "../python/source";
import { ancestor, contains, field, isA, type Node, nodeAt } from "../python/tree";
import { types } from "../values/constraint";
import { ownClassFor } from "../values/own-class";
import { constrain, makeSupply } from "../values/supply";
import { CallText, holderOf, pathOf, takesAnySelf } from "./call-text";
import type { Move } from "./moves";
import { statementsIn, type Trial } from "./trial";

const MAX_SHARED = 12;
const MAX_AGAIN = 4;

const outerOf = (definition: Node): Node =>
  definition.parent?.type === "decorated_definition" ? definition.parent : definition;

/** The statement that a call has to go before, as the run does not get past it or the name changes there. */
function barrierAfter({ bench, attempt }: Trial, definition: Node): Node | undefined {
  const holder = holderOf(definition);
  const statement = outerOf(holder);
  const rebound =
    bench.source.scopes.variableOf(field(holder, "name") ?? holder)?.bindings.map(({ node }) => node) ?? [];
  const stops = [...statementsIn(bench, attempt.outcome.failure), ...rebound];
  const later = statement.parent?.children.filter(({ start }) => start >= statement.end) ?? [];
  const lastRun = later.findLast(({ line }) => attempt.outcome.reached.includes(line));
  const left = later.some(({ line }) => line > (lastRun?.line ?? 0) && attempt.outcome.statements.includes(line));
  return later.find(
    (node) =>
      stops.some((stop) => contains(node, stop)) ||
      isA(node, "return_statement", "raise_statement", "delete_statement") ||
      (left && node === lastRun),
  );
}

function withCalls(trial: Trial, definitions: Node[], loose = false): Move {
  const { source, shared } = trial.bench;
  const [first] = definitions as [Node];
  const statement = outerOf(holderOf(first));
  const block = statement.parent ?? source.tree;
  const around = ancestor(statement, "function_definition");
  const mayAwait = around ? around.tokens[0]?.type === "async" : Boolean(trial.attempt.context.wrapper.async);
  const text = new CallText(source, shared.parse, block, mayAwait);
  for (const definition of definitions) text.add(definition, loose);

  const barrier = barrierAfter(trial, first);
  const above = barrier?.line ?? (block.children.at(-1) ?? statement).endLine + 1;
  const margin = source.code.slice(statement.start - statement.column, statement.start);
  const heading = ["", `${margin}# Added, to try the code above`];
  const lines = [...heading, ...text.lines.map((line) => margin + line), ...(barrier ? [""] : [])];
  const given = trial.attempt.context;
  const { bench, context: moved } = trial.bench.insert(above, lines, {
    ...given,
    imports: { ...text.imports, ...given.imports },
  });

  let context = moved;
  for (const { name, index, constraints, parameter } of text.needs) {
    let supply = makeSupply(bench.source, { role: "name", name, constraints, above: above + heading.length + index });
    const declared = nodeAt(bench.source.tree, parameter);
    const [read] = bench.source.scopes.variableOf(declared)?.reads ?? [];
    // Not every argument can be followed into its parameter: two classes may have a method of one name.
    if (read && !supply.sites[0].nodes.has(read))
      supply = constrain(bench.source, supply, [], [{ kind: "seen-at", span: spanOfNode(read) }]);
    const site = supply.sites[0];
    const own = site?.type === "object" && !loose ? ownClassFor(site.usage) : undefined;
    if (own && own.endLine < above) supply = constrain(bench.source, supply, [], types(nameOf(own)), "use");
    context = withSupply(context, supply);
  }
  return { bench, context, changes: [], calls: definitions.map(pathOf) };
}

/** Moves that call one function or method. */
export function* calling(trial: Trial, definition: Node): Generator<Move> {
  if (trial.calls.includes(pathOf(definition))) return;
  yield withCalls(trial, [definition]);
  if (takesAnySelf(definition)) {
    yield { ...withCalls(trial, [definition], true), changes: [["self", "`self` is a stand-in"]] };
  }
}

/** One move that calls all that the top level defines and nothing calls, as far as the calls fit in one place. */
export function callingAll(trial: Trial): Move | undefined {
  const { source } = trial.bench;
  const { reached, statements } = trial.attempt.outcome;
  const idle = source.all("function_definition").filter((definition) => {
    const inBody = (line: number) => line > definition.line && line <= definition.endLine;
    return (
      scopeOf(holderOf(definition)) === source.tree &&
      reached.includes(definition.line) &&
      statements.some(inBody) &&
      !reached.some(inBody)
    );
  });
  const roots = idle.filter(
    (definition) =>
      nameOf(definition) !== "__init__" && source.callers(definition).every((call) => contains(definition, call)),
  );
  const [first] = roots;
  if (!first) return undefined;
  const place = (definition: Node) => [outerOf(holderOf(definition)).parent, barrierAfter(trial, definition)];
  const together = roots
    .slice(0, MAX_SHARED)
    .filter((definition) => place(definition).every((node, i) => node === place(first)[i]));
  return withCalls(trial, together);
}

/** A further call of each function that the snippet calls itself, so that its arguments can be varied. */
export function callingAgain(trial: Trial): Move[] {
  const { source } = trial.bench;
  const { reached } = trial.attempt.outcome;
  const hasRun = (definition: Node) => reached.some((line) => line > definition.line && line <= definition.endLine);
  return source
    .all("function_definition")
    .filter((one) => scopeOf(one) === source.tree && parametersOf(one).length > 0 && hasRun(one))
    .filter((one) => source.callers(one).some((call) => scopeOf(call) === source.tree))
    .slice(0, MAX_AGAIN)
    .map((definition) => withCalls(trial, [definition]));
}
