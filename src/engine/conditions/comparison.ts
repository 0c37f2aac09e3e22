import { argumentsOf, calledName, isDisplay, operatorOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { descendants } from "../../python/tree";
import type { Relation, Requirement } from "../../values/constraint";
import { satisfies, sizes, values } from "../../values/constraint";
import { otherValues } from "../../values/other-values";
import type { Suspect } from "../incident";
import { instance } from "./instance";
import { each, find, literalAt, type Scope, type Ways } from "./ways";

/** Ways to make one side stand in a relation to the other. */
export function comparison(scope: Scope, side: Node, op: Relation, other: Node): Ways {
  const bound = literalAt(scope, other);
  const resolved = scope.source.resolve(side);
  const [inner] = resolved.type === "call" ? argumentsOf(resolved) : [];
  if (inner && calledName(resolved) === "type") return instance(scope, inner, other, op === "==");
  if (inner && calledName(resolved) === "len") {
    const length = calledName(other) === "len" ? scope.incident.valueOf(argumentsOf(other)[0])?.length : bound;
    if (typeof length !== "number") return [];
    const near = [length, length + 1, length - 1].filter((size) => size >= 0);
    const fitting = near.filter((size) => satisfies(size, { kind: "compare", op, bound: length }));
    return each(find(scope, inner), ...sizes(...fitting.slice(0, op === "!=" ? 2 : 1)));
  }
  const [dividend, divisor] = resolved.children;
  const modulus = operatorOf(resolved) === "%" ? scope.source.constant(divisor) : undefined;
  if (typeof modulus === "number" && typeof bound === "number")
    return each(find(scope, dividend), ...values([modulus + bound + (op === "==" ? 0 : 1)]));
  const suspect = find(scope, side);
  if (!suspect) return [];
  if (bound === null && op !== "==") return each(suspect, ...likeliestType(suspect));
  if (bound !== undefined && op !== "==") return each(suspect, { kind: "compare", op, bound });
  if (bound !== undefined)
    return each(suspect, ...values([suspect.site.fixed && bound !== null ? String(bound) : bound]));
  return op === "=="
    ? equality(scope, suspect, other)
    : each(suspect, ...otherValues(suspect.site, "mend").toReversed());
}

export const likeliestType = ({ site }: Suspect): Requirement[] =>
  site.ranked.slice(0, 1).map(({ type }) => ({ kind: "type", type }));

/** Ways to make a supplied value equal to something that is no plain literal. */
function equality(scope: Scope, suspect: Suspect, other: Node): Ways {
  const twin = find(scope, other);
  const same = isInSight(scope, other, suspect) ? each(suspect, { kind: "code", code: other.text }) : [];
  if (twin) return [...same, [suspect, twin].map((one) => ({ suspect: one, requirements: values([1]) }))];
  const written = scope.source.resolve(other);
  const isSpeltOut =
    (isDisplay(written) || written.type === "dictionary") &&
    written.type !== "expression_list" &&
    !descendants(written).some(({ type }) => type === "identifier");
  return same.length || !isSpeltOut ? same : each(suspect, { kind: "code", code: written.text });
}

/** Whether a dotted name already means something where the suspect is defined, so that it can be the suspect's value. */
function isInSight({ source, context }: Scope, node: Node, { supply, site }: Suspect): boolean {
  const [root = ""] = source.qualified(node) ? node.text.split(".") : [];
  if (supply.role !== "name" || site.fixed) return false;
  const earlier = context.supplies.slice(0, context.supplies.indexOf(supply));
  return Object.hasOwn(context.imports, root) || earlier.some(({ role, name }) => role === "name" && name === root);
}
