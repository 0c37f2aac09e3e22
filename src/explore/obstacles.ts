import { ended } from "../engine/attempt";
import { adding, changeable } from "../engine/refine";
import type { Failure } from "../engine/runner";
import { judge } from "../engine/verdict";
import { guardsOf } from "../python/guards";
import { scopeOf } from "../python/scopes";
import { ancestor, contains, descendants, field, type Node } from "../python/tree";
import { types } from "../values/constraint";
import { OBJECT } from "../values/kind";
import { inTurns } from "../values/lists";
import { calling } from "./calls";
import { looping, matching, settling, varying } from "./conditions";
import { editing } from "./edits";
import { caughtBy, raising } from "./raising";
import { isDeliberate, type Move, statementsIn, type Trial } from "./trial";

/** Where a run turned away from a line. */
export interface Obstacle {
  /** The last statement or clause on the way that began to run. */
  passed: Node;
  /** The block or clause within it that the run did not enter. Without one, the run never got beyond `passed`. */
  closed?: Node;
}

const LEAVES = /^(return|raise|break|continue)\b|^(sys\.|pytest\.)?(exit|quit|skip)\(/;
/** How many moves one idea gets before the next has its turn. */
const TURN = 3;

export function obstacleTo({ attempt }: Trial, target: Node): Obstacle | undefined {
  const reached = new Set(attempt.outcome.reached);
  if (reached.has(target.line)) return { passed: target };
  for (let node = target; node.parent; node = node.parent) {
    const { parent } = node;
    if (/^(block|module)$/.test(parent.type) && node.type !== "case_clause") {
      const passed = parent.children.findLast(({ start, line }) => start < node.start && reached.has(line));
      if (passed) return { passed };
    } else if (reached.has(parent.line) && !/^(else|finally)_clause$|^block$/.test(parent.type)) {
      if (node.type !== "block" && node.type.endsWith("_clause")) {
        const earlier = parent.children.findLast(
          ({ type, start, line }) => type === "elif_clause" && start < node.start && reached.has(line),
        );
        return { passed: earlier ?? parent, closed: node };
      }
      return { passed: parent, closed: node };
    } else if (node.type === "case_clause" && reached.has(parent.parent?.line ?? 0)) {
      return { passed: parent.parent ?? parent, closed: node };
    }
  }
  return undefined;
}

/** Moves that may get a run past an obstacle, and at last a call of the function that the target is in. */
export function* movesPast(trial: Trial, { passed, closed }: Obstacle, target: Node): Generator<Move> {
  const { attempt, stage } = trial;
  const failures = [...(ended(attempt) ? [] : [attempt.outcome.failure]), ...attempt.outcome.caught];
  const inTheWay = failures
    .flatMap((one) => (one && statementsIn(stage, one).some((statement) => contains(passed, statement)) ? [one] : []))
    .slice(0, 3);
  const definition = ancestor(target, "function_definition");
  yield* fairly([
    ...(closed ? entering(trial, passed, closed) : leaving(trial, passed, target)),
    ...inTheWay.map((failure) => repairing(trial, failure)),
    ...(definition && !(closed && passed === definition) && contains(definition, passed)
      ? [calling(trial, definition)]
      : []),
  ]);
  // A stand-in shows less than a real value does, so it comes last, and never where it would hide a bug.
  const isBug = (failure: Failure) => failure === attempt.outcome.failure && judge(stage, attempt).verdict === "bug";
  for (const failure of inTheWay)
    if (!isDeliberate(stage, failure) && !isBug(failure)) yield* standingIn(trial, failure);
}

function* fairly(ideas: Iterator<Move>[]): Generator<Move> {
  const waiting = [...ideas];
  for (let idea = waiting.shift(); idea; idea = waiting.shift()) {
    for (let taken = 1; taken <= TURN; taken++) {
      const next = idea.next();
      if (next.done) break;
      yield next.value;
      if (taken === TURN) waiting.push(idea);
    }
  }
}

function entering(trial: Trial, passed: Node, closed: Node): Iterator<Move>[] {
  const condition = field(passed, "condition");
  const handler = [closed, passed].find(({ type }) => type === "except_clause");
  const clause = [closed, passed].find(({ type }) => type === "case_clause");
  if (passed.type === "function_definition") return [calling(trial, passed)];
  if (handler) return [raising(trial, field(handler.parent, "body") ?? passed, caughtBy(handler))];
  if (clause) return [matching(trial, clause)];
  const inBody = closed.type === "block";
  const otherwise =
    inBody || passed.type.match(/^(el)?if_/) ? [] : leaving(trial, field(passed, "body") ?? passed, closed);
  if (condition) return [settling(trial, { condition, holds: inBody }), ...otherwise];
  return passed.type === "for_statement" ? [looping(trial, passed, inBody), ...otherwise] : otherwise;
}

/** Ideas for a run that went into a statement and did not come out at its end. */
function leaving(trial: Trial, passed: Node, target: Node): Iterator<Move>[] {
  const { reached, failure } = trial.attempt.outcome;
  const written = descendants(passed).filter(
    (node) =>
      node.parent?.type === "block" &&
      reached.includes(node.line) &&
      LEAVES.test(node.text) &&
      scopeOf(node) === scopeOf(passed),
  );
  const stopped = statementsIn(trial.stage, failure);
  const exits = new Set([...(stopped.some((one) => contains(passed, one)) ? stopped : []), ...written].reverse());
  const ideas = [...exits].slice(0, 3).map((exit) => {
    const avoidable = (node: Node | null | undefined): node is Node => Boolean(node && !contains(node, target));
    const guards = guardsOf(exit).filter(({ condition }) =>
      avoidable(ancestor(condition, "if_statement", "while_statement")),
    );
    const loop = ancestor(exit, "for_statement");
    const tried = ancestor(exit, "try_statement");
    const body = field(tried, "body");
    const handlers =
      avoidable(tried) && body && contains(body, exit)
        ? tried.children.filter(({ type }) => type === "except_clause")
        : [];
    const [asserted] = exit.type === "assert_statement" ? exit.children : [];
    // `next`, `max` and `[0]` fail on a filter that lets nothing through.
    const failed = body && !contains(body, exit) ? body : stopped.find((one) => one === exit);
    const [filter] = (failed && descendants(failed).find(({ type }) => type === "if_clause")?.children) ?? [];
    return [
      ...[asserted, filter].flatMap((condition) => (condition ? [settling(trial, { condition, holds: true })] : [])),
      ...guards.map(({ condition, holds }) => settling(trial, { condition, holds: !holds })),
      ...(avoidable(loop) ? [looping(trial, loop, false)] : []),
      ...handlers.map((handler) => raising(trial, body ?? exit, caughtBy(handler))),
    ];
  });
  return [...inTurns(ideas)];
}

/** What the rules propose for a failure, which the main search never saw if the snippet caught it. */
function* repairing({ stage, attempt }: Trial, failure: Failure): Generator<Move> {
  const situation = stage.situation(attempt, failure);
  for (const rule of stage.tools.mockRules) {
    try {
      for (const { context, fills, subject, title } of rule.propose(situation)) {
        const clause = `we ${title.charAt(0).toLowerCase()}${title.slice(1)}`;
        yield { context, prepares: fills, changes: fills ? [] : [[subject, clause]] };
      }
    } catch {
      // The main search reports a rule that throws.
    }
  }
  yield* [...varying(situation, situation.incident.operands)].slice(0, 2 * TURN);
}

/** Stand-ins in the place of the real values and imports that we chose for a failing statement. */
function* standingIn({ stage, attempt }: Trial, failure: Failure): Generator<Move> {
  const situation = stage.situation(attempt, failure);
  const { source, context, incident } = situation;
  const nodes = [...incident.operands, ...(incident.node ? [incident.node] : [])];
  const real = changeable(situation, "value", nodes).filter(
    ({ site }) => !site.fixed && !/^(object|class|function|module)$/.test(site.type),
  );
  const imported = new Set(
    incident
      .trail(nodes)
      .map(({ text }) => text)
      .filter((name) => Object.hasOwn(context.imports, name)),
  );
  const swaps = [...imported].map((name) => (): Move => {
    const imports = Object.fromEntries(Object.entries(context.imports).filter(([other]) => other !== name));
    return {
      context: adding({ source, context: { ...context, imports } }, { role: "name", name }).context,
      changes: [[`name:${name}`, `\`${name}\` is a stand-in`]],
      prepares: true,
    };
  });
  const retypings = real
    .slice(0, 3)
    .map(
      (suspect) => (): Move => ({ ...editing(situation, [{ suspect, requirements: types(OBJECT) }]), prepares: true }),
    );
  for (const make of inTurns([retypings, swaps.slice(0, 3)])) yield make();
}
