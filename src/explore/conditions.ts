import { waysToSettle } from "../engine/conditions";
import { changeable, isOurs, knownText, type SiteChange, spanOfNode } from "../engine/refine";
import type { Situation } from "../engine/rule";
import { findSupply, withFiles } from "../program/context";
import { applyEdits } from "../python/edits";
import { type Guard, guardsOf } from "../python/guards";
import { argumentsOf, calledName, literalOf, receiverOf, stringOf } from "../python/nodes";
import { contains, descendants, field, isA, type Node } from "../python/tree";
import { members, type Requirement, sizes, types, values } from "../values/constraint";
import { isContainer } from "../values/kinds";
import { inTurns } from "../values/lists";
import { otherValues } from "../values/other-values";
import { makeSupply } from "../values/supply";
import type { Move } from "./moves";
import { memberOf, quoted, removing, requiring, supplying } from "./moves";
import type { Trial } from "./trial";

const MAX_SUSPECTS = 6;
const LOOKUPS = new Set(["os.getenv", "os.environ.get"]);
const PROBES = new Set(["exists", "isfile", "is_file", "isdir", "is_dir"]);

/** Moves that may give a condition its wanted truth value: first by reasoning, and then by trying values. */
export function* settling(trial: Trial, { condition, holds }: Guard): Generator<Move> {
  const situation = trial.bench.situationAt(trial.attempt, condition);
  const purpose = `${quoted(condition, "the test")} is ${holds}`;
  for (const changes of waysToSettle(situation, condition, holds)) yield requiring(situation, changes, purpose);
  const trail = situation.incident.trail([condition]);
  for (const node of trail.filter(({ type }) => type === "call")) yield* askingTheWorld(situation, node);
  yield* resetting(situation, condition);
  yield* varying(situation, [condition]);
}

/** A flag gets its value from the branch that sets it: moves that take such a branch, or leave it out. */
export function* resetting(situation: Situation, reader: Node): Generator<Move> {
  const { source, outcome } = situation;
  const setters = new Set(descendants(reader).flatMap((node) => source.scopes.variableOf(node)?.bindings ?? []));
  for (const { node } of [...setters].slice(0, 6)) {
    const [guard] = guardsOf(node);
    if (!guard || contains(guard.condition.parent ?? node, reader)) continue;
    const wanted = guard.holds !== outcome.reached.includes(node.line);
    for (const changes of waysToSettle(situation, guard.condition, wanted).slice(0, 2))
      yield {
        ...requiring(situation, changes, `${quoted(guard.condition, "an earlier test")} is ${wanted}`),
        prepares: true,
      };
  }
}

/** Other values for all that the expressions are computed from. */
export function* varying(situation: Situation, nodes: Node[]): Generator<Move> {
  const constants = [...new Set(situation.incident.trail(nodes).map(literalOf))].filter((value) => value !== undefined);
  const suspects = changeable(situation, "value", nodes).slice(0, MAX_SUSPECTS);
  const changes = suspects.map((suspect) =>
    otherValues(suspect.site, "vary", constants).map((other) => ({ suspect, requirements: [other] })),
  );
  for (const change of inTurns(changes)) yield requiring(situation, [change]);
}

/** Moves that make a `for` loop run, or not run at all. */
export function* looping(trial: Trial, loop: Node, runs: boolean): Generator<Move> {
  const iterable = field(loop, "right") ?? loop;
  const situation = trial.bench.situationAt(trial.attempt, iterable);
  for (const suspect of changeable(situation, "value", [iterable]).slice(0, 3)) {
    const { type, fixed } = suspect.site;
    if (isContainer(type) || type === "str")
      yield requiring(situation, [{ suspect, requirements: sizes(runs ? 3 : 0) }]);
    else if (suspect.exact && !fixed)
      yield requiring(situation, [{ suspect, requirements: [...types("list"), ...sizes(runs ? 3 : 0)] }]);
  }
  yield* varying(situation, [iterable]);
}

/** Moves that make the subject of a `match` fit one of its cases. */
export function* matching(trial: Trial, clause: Node): Generator<Move> {
  const subject = field(clause.parent?.parent, "subject") ?? clause;
  const situation = trial.bench.situationAt(trial.attempt, subject);
  const [suspect] = changeable(situation, "value", [subject]);
  const [pattern = clause] = clause.children;
  const purpose = `${quoted(subject, "the subject")} fits this case`;
  if (suspect) yield requiring(situation, [{ suspect, requirements: fitting(pattern) }], purpose);
  const guard = field(clause, "guard")?.children[0];
  if (guard) yield* settling(trial, { condition: guard, holds: true });
  yield* varying(situation, [subject]);
}

/** What a value must be to fit a pattern, or the first of its alternatives. */
function fitting(pattern: Node): Requirement[] {
  const [first = pattern] = pattern.children;
  if (isA(pattern, "case_pattern", "union_pattern") && first !== pattern) return fitting(first);
  if (pattern.type === "class_pattern" && pattern.children.length === 1) return types(first.text);
  const parts = descendants(pattern);
  if (!isA(pattern, "list_pattern", "tuple_pattern", "dict_pattern"))
    return values([...parts.map(literalOf).filter((value) => value !== undefined), "other"].slice(0, 1));
  // In a sequence or mapping pattern, any value will do for a name.
  const names = parts.filter((part) => isA(part, "dotted_name", "splat_pattern") || part.text === "_");
  const ones = names.map(({ start, end }) => ({ start: start - pattern.start, end: end - pattern.start, text: "1" }));
  return [{ kind: "code", code: applyEdits(pattern.text, ones) }];
}

/** For a call that quietly finds nothing, a move that puts something there; and for a file, the reverse. */
function* askingTheWorld(situation: Situation, call: Node): Generator<Move> {
  const { source, context, incident } = situation;
  const [first, second, fallback] = argumentsOf(call);
  const name = calledName(call);
  const member = stringOf(second);
  const owner = first && incident.at(first);
  if (name === "getattr" && fallback && member && owner && isOurs(owner) && !incident.at(call)) {
    const changes: SiteChange[] = [
      { suspect: owner, requirements: [...(owner.site.type === "object" ? [] : types("object")), ...members(member)] },
      { suspect: memberOf(owner, member, call), requirements: [{ kind: "seen-at", span: spanOfNode(call) }] },
    ];
    yield {
      ...requiring(situation, changes),
      changes: [[call.text, `${quoted(first, "it")} has \`${member}\``]],
      prepares: true,
    };
  }
  const variable = LOOKUPS.has(source.qualified(field(call, "function"))) && knownText(situation, first);
  if (variable) {
    const known = findSupply(context, "environment", variable);
    const supply = makeSupply(source, { role: "environment", name: variable, anchors: [spanOfNode(call)] });
    yield known
      ? removing(context, known, `\`${variable}\` is not set`)
      : { ...supplying(context, supply, `\`${variable}\` is set`), prepares: true };
  }
  if (!PROBES.has(name)) return;
  const holder = first ?? receiverOf(call);
  const made = holder && source.resolve(holder);
  const path = knownText(
    situation,
    made?.type === "call" && calledName(made) === "Path" ? argumentsOf(made)[0] : holder,
  );
  if (!path || /[`\n\0]/.test(path) || situation.pins.files.some((file) => file.path === path)) return;
  const supplied = findSupply(context, "file", path);
  const files = context.files.filter((file) => file.path !== path);
  const changes = (state: string): Move["changes"] => [[`file:${path}`, `\`${path}\` ${state}`]];
  if (supplied) yield removing(context, supplied, `\`${path}\` is missing`);
  else if (files.length < context.files.length)
    yield { context: { ...context, files }, changes: changes("is missing") };
  else if (name.endsWith("dir")) yield { context: withFiles(context, { path }), changes: changes("is a folder") };
  else {
    const readers = source
      .all("call")
      .filter((one) => calledName(one) === "open" && knownText(situation, argumentsOf(one)[0]) === path);
    const file = makeSupply(source, { role: "file", name: path, anchors: readers.map(spanOfNode) });
    yield supplying(context, file, `\`${path}\` exists`);
  }
}
