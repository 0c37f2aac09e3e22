import { ended } from "../engine/attempt";
import { adding, changeable } from "../engine/refine";
import type { Failure } from "../engine/runner";
import { judge } from "../engine/verdict";
import { guardsOf } from "../python/guards";
import { calledName } from "../python/nodes";
import { proposalsOf } from "../python/rule-info";
import { scopeOf } from "../python/scopes";
import { ancestor, contains, descendants, field, isA, type Node } from "../python/tree";
import { types } from "../values/constraint";
import { isInvented, OBJECT } from "../values/kind";
import { inTurns } from "../values/lists";
import { calling } from "./calls";
import { looping, matching, settling, varying } from "./conditions";
import type { Move } from "./moves";
import { requiring } from "./moves";
import { caughtBy, raising } from "./raising";
import { isDeliberate, statementsIn, type Trial } from "./trial";

/** Where a run turned away from a line. */
export interface Obstacle {
  target: Node;
  /** The last statement or clause on the way that began to run. */
  passed: Node;
  /** The block or clause within it that the run did not enter. Without one, the run never got beyond `passed`. */
  closed?: Node;
}

const EXITS = new Set(["exit", "quit", "skip"]);
/** How many moves one idea gets before the next has its turn. */
const TURN = 3;

export function obstacleTo({ bench, attempt, started }: Trial, line: number): Obstacle | undefined {
  const target = bench.statementAt(line);
  const place = target && started.size ? turningPoint(target, new Set(attempt.outcome.reached)) : undefined;
  return target && place && { target, ...place };
}

function turningPoint(target: Node, reached: Set<number>): Omit<Obstacle, "target"> | undefined {
  if (reached.has(target.line)) return { passed: target };
  for (let node = target; node.parent; node = node.parent) {
    const { parent } = node;
    if (isA(parent, "block", "module") && node.type !== "case_clause") {
      const passed = parent.children.findLast(({ start, line }) => start < node.start && reached.has(line));
      if (passed) return { passed };
    } else if (reached.has(parent.line) && !isA(parent, "else_clause", "finally_clause", "block")) {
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
export function* movesPast(trial: Trial, { passed, closed, target }: Obstacle): Generator<Move> {
  const { attempt, bench } = trial;
  const failures = [...(ended(attempt) ? [] : [attempt.outcome.failure]), ...attempt.outcome.caught];
  const inTheWay = failures
    .flatMap((one) => (one && statementsIn(bench, one).some((statement) => contains(passed, statement)) ? [one] : []))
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
  const isBug = (failure: Failure) => failure === attempt.outcome.failure && judge(bench, attempt).verdict === "bug";
  for (const failure of inTheWay)
    if (!isDeliberate(bench, failure) && !isBug(failure)) yield* standingIn(trial, failure);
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
    inBody || isA(passed, "if_statement", "elif_clause") ? [] : leaving(trial, field(passed, "body") ?? passed, closed);
  if (condition) return [settling(trial, { condition, holds: inBody }), ...otherwise];
  return passed.type === "for_statement" ? [looping(trial, passed, inBody), ...otherwise] : otherwise;
}

/** Ideas for a run that went into a statement and did not come out at its end. */
function leaving(trial: Trial, passed: Node, target: Node): Iterator<Move>[] {
  const { reached, failure } = trial.attempt.outcome;
  const leaves = (node: Node) =>
    isA(node, "return_statement", "raise_statement", "break_statement", "continue_statement") ||
    (node.type === "expression_statement" && node.children.some((call) => EXITS.has(calledName(call))));
  const written = descendants(passed).filter(
    (node) => leaves(node) && reached.includes(node.line) && scopeOf(node) === scopeOf(passed),
  );
  const stopped = statementsIn(trial.bench, failure);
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
  return inTurns(ideas);
}

/** What the rules propose for a failure, which the main search never saw if the snippet caught it. */
function* repairing({ bench, attempt }: Trial, failure: Failure): Generator<Move> {
  const situation = bench.situation(attempt, failure);
  const proposals = proposalsOf(bench.tools.mockRules, (rule) => rule.propose(situation), bench.notices);
  for (const [, { context, fills, subject, title }] of proposals) {
    const clause = `we ${title.charAt(0).toLowerCase()}${title.slice(1)}`;
    yield { context, prepares: fills, changes: fills ? [] : [[subject, clause]] };
  }
  yield* [...varying(situation, situation.incident.operands)].slice(0, 2 * TURN);
}

/** Stand-ins in the place of the real values and imports that we chose for a failing statement. */
function* standingIn({ bench, attempt }: Trial, failure: Failure): Generator<Move> {
  const situation = bench.situation(attempt, failure);
  const { source, context, incident } = situation;
  const nodes = [...incident.operands, incident.node];
  const real = changeable(situation, "value", nodes).filter(
    ({ site }) => !site.fixed && !isInvented(site.type) && site.type !== "function" && site.type !== "module",
  );
  const imported = new Set(
    incident
      .trail(nodes)
      .map(({ text }) => text)
      .filter((name) => Object.hasOwn(context.imports, name)),
  );
  const swaps = [...imported].map((name): Move => {
    const imports = Object.fromEntries(Object.entries(context.imports).filter(([other]) => other !== name));
    return {
      context: adding({ source, context: { ...context, imports } }, { role: "name", name }).context,
      changes: [[`name:${name}`, `\`${name}\` is a stand-in`]],
    };
  });
  const retypings = real.slice(0, 3).map((suspect) => requiring(situation, [{ suspect, requirements: types(OBJECT) }]));
  for (const move of inTurns([retypings, swaps.slice(0, 3)])) yield { ...move, prepares: true };
}
