import type { Choice } from "../../program/context";
import { argumentsOf, calledName, receiverOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { throughCopies } from "../../values/make/text";
import type { Literal } from "../../values/shape";
import type { Suspect } from "../incident";
import type { Situation } from "../rule";

export interface Edit {
  suspect: Suspect;
  change: Choice;
}

export type Solver = Pick<Situation, "source" | "incident" | "context">;
/** Each way is a set of edits that together may settle the condition. */
export type Ways = Edit[][];

export const each = (suspect: Suspect | undefined, ...changes: Choice[]): Ways =>
  suspect ? changes.map((change) => [{ suspect, change }]) : [];

/** The supplied value that an expression is, or is a trimmed or converted copy of. */
export function find(solver: Solver, node: Node | undefined, depth = 0): Suspect | undefined {
  if (!node || depth > 4) return undefined;
  const exact = solver.incident.at(node) ?? solver.incident.at(solver.source.resolve(node));
  if (exact) {
    const inner =
      exact.supply.role === "input"
        ? solver.incident.suspects("value", [node]).find(({ site }) => site.path)
        : undefined;
    return exact.supply.pinned ? undefined : (inner ?? exact);
  }
  const value = solver.source.resolve(node);
  if (value.type !== "call") return undefined;
  if (/^(int|float|str|list|tuple)$/.test(calledName(value))) return find(solver, argumentsOf(value)[0], depth + 1);
  const owner = find(solver, receiverOf(value), depth + 1);
  return owner && throughCopies(owner.site.usage).nodes.has(value) ? owner : undefined;
}

export function literalAt(solver: Solver, node: Node): Literal | undefined {
  const shape = find(solver, node)?.site.shape;
  const constant = solver.source.constant(node);
  return constant !== undefined
    ? constant
    : (solver.incident.valueOf(node)?.literal ?? (shape?.kind === "scalar" ? shape.value : undefined));
}
