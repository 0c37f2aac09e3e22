import { argumentsOf, calledName, receiverOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import type { Requirement } from "../../values/constraint";
import { throughCopies } from "../../values/from-uses";
import type { Literal } from "../../values/shape";
import type { Suspect } from "../incident";
import type { SiteChange } from "../refine";
import { isOurs } from "../refine";
import type { Situation } from "../rule";

export type Scope = Pick<Situation, "source" | "incident" | "context">;
/** Each way is a set of changes that together may settle the condition. */
export type Ways = SiteChange[][];

/** One way for each of the requirements. */
export const each = (suspect: Suspect | undefined, ...options: Requirement[]): Ways =>
  suspect ? options.map((requirement) => [{ suspect, requirements: [requirement] }]) : [];

/** The supplied value that an expression is, or is a trimmed or converted copy of. */
export function find(scope: Scope, node: Node | undefined, depth = 0): Suspect | undefined {
  if (!node || depth > 4) return undefined;
  const exact = scope.incident.at(node) ?? scope.incident.at(scope.source.resolve(node));
  if (exact) {
    const inner =
      exact.supply.role === "input"
        ? scope.incident.suspects("value", [node]).find(({ site }) => site.path.length)
        : undefined;
    return isOurs(exact) ? (inner ?? exact) : undefined;
  }
  const value = scope.source.resolve(node);
  if (value.type !== "call") return undefined;
  if (["int", "float", "str", "list", "tuple"].includes(calledName(value)))
    return find(scope, argumentsOf(value)[0], depth + 1);
  const owner = find(scope, receiverOf(value), depth + 1);
  return owner && throughCopies(owner.site.usage).nodes.has(value) ? owner : undefined;
}

export function literalAt(scope: Scope, node: Node): Literal | undefined {
  const shape = find(scope, node)?.site.shape;
  const constant = scope.source.constant(node);
  return constant !== undefined
    ? constant
    : (scope.incident.valueOf(node)?.literal ?? (shape?.kind === "scalar" ? shape.value : undefined));
}
