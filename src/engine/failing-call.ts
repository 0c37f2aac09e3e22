import { isStandard } from "../libraries/imports";
import { withSetUps, withSupply } from "../program/context";
import { guardsOf } from "../python/guards";
import { decoratorsOf, nameOf } from "../python/nodes";
import type { RuleInfo } from "../python/rule-info";
import { slice } from "../python/slice";
import { parametersOf, type Source } from "../python/source";
import { ancestor, contains, descendants, field, isA, type Node } from "../python/tree";
import { makeSupply, takenBy } from "../values/supply";
import type { Attempt } from "./attempt";
import { QUIET_END } from "./failure";

import type { Patch } from "./rule";
import { canGoOn, isSafe } from "./run-tests";
import { Search } from "./search";
import { judge } from "./verdict";
import type { Workbench } from "./workbench";

const MAX_CALLED = 4;
const CALL_LIMIT_MS = 300;
const CALL_ID = "call:";

export const CALL_FUNCTION: RuleInfo = {
  name: "call-function",
  summary: "Calls a function that nothing calls, where it fails whatever it is given.",
  example: "def report(guests):\n    print('Guests: ' + len(guests))",
};

/** Whether nothing that the function is given can steer it past the failure. */
function isCertain(bench: Workbench, attempt: Attempt, definition: Node): boolean {
  const { failure } = attempt.outcome;
  if (!failure || judge(bench, attempt).verdict !== "bug") return false;
  const { incident, fault } = bench.situation(attempt, failure);
  const { node } = incident;
  const leavesEarlier = descendants(definition).some(
    (one) => one.end <= node.start && isA(one, "return_statement", "raise_statement"),
  );
  const isOfTypes = incident.is("TypeError", "AttributeError") && fault.kind !== "raise" && !incident.complainsOfNone;
  const isUnset =
    incident.is("UnboundLocalError") &&
    bench.source.scopes.variableOf(node)?.bindings.every(({ from }) => from >= node.end);
  const isOnEveryPath =
    contains(definition, node) && !guardsOf(node).length && !ancestor(node, "except_clause") && !leavesEarlier;
  let dependsOnArgument = false;
  slice(bench.source, incident.operands, incident.depth, ({ node: one }) => {
    dependsOnArgument ||= bench.source.scopes.reaching(one).some((binding) => binding?.kind === "parameter");
    return true;
  });
  return isOnEveryPath && Boolean(isUnset || (isOfTypes && !dependsOnArgument));
}

function isIdle(source: Source, definition: Node): boolean {
  const isMentioned = source.scopes
    .variableOf(field(definition, "name") ?? definition)
    ?.reads.some((read) => !contains(definition, read));
  // An import could mean a download, and `self` means that the function was cut out of a class.
  const isApart = descendants(definition).some(
    (one) => isA(one, "import_statement", "import_from_statement") || one.text === "self",
  );
  return !isMentioned && !isApart && !decoratorsOf(definition).length && definition.tokens[0]?.type === "def";
}

function calling(source: Source, { context }: Attempt, definition: Node): Patch {
  const name = nameOf(definition);
  const supplies = parametersOf(definition).map((parameter) => {
    const isTaken = source.scopes.global(parameter.text) !== undefined;

    return makeSupply(source, {
      role: "name",
      name: isTaken ? `some_${parameter.text}` : parameter.text,
      constraints: takenBy(source, parameter),
    });
  });
  const code = `${name}(${supplies.map((supply) => supply.name).join(", ")})`;
  const step = {
    title: `Called \`${name}\``,
    reason: "Nothing calls it, and it fails whatever it is given.",
    trust: "guessed",
  } as const;
  const called = withSetUps(supplies.reduce(withSupply, context), { ...step, id: CALL_ID + name, place: "last", code });
  return { ...step, subject: "call", context: called };
}

const packagesOf = (program: string) =>
  [...program.matchAll(/^(?:import|from) (\w+)/gm)].filter(([, module = ""]) => !isStandard(module)).length;

/** The function whose call was added to the program. */
export const addedCallIn = ({ context }: Attempt): string | undefined =>
  context.setUps.find(({ id }) => id.startsWith(CALL_ID))?.id.slice(CALL_ID.length);

/** Calls each function that nothing calls, and keeps a call only if it fails whatever it is given, or is `wanted`. */
export async function withFailingCall(bench: Workbench, parent: Attempt, wanted?: string): Promise<Attempt> {
  const { source } = bench;
  if (!canGoOn(parent) || parent.context.project || parent.outcome.tests?.length) return parent;
  const idle = source.tree.children.filter((one) => isA(one, "function_definition") && isIdle(source, one));
  for (const definition of idle.filter((one) => !wanted || nameOf(one) === wanted).slice(0, MAX_CALLED)) {
    const patch = calling(source, parent, definition);
    // A call that is seldom kept is not worth a download.
    if (packagesOf(bench.render(patch.context).program) > packagesOf(parent.rendered.program)) continue;
    const origin = { parent, rule: CALL_FUNCTION.name, patch, failure: QUIET_END, stage: "mock" } as const;
    const called = await bench.run(patch.context, origin, CALL_LIMIT_MS);
    if (isSafe(called) && wanted) return new Search(bench).from(called);
    if (isSafe(called) && isCertain(bench, called, definition)) return called;
  }
  return parent;
}
