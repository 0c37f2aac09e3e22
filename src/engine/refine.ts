import { type Context, findSupply, withSupply } from "../program/context";
import type { Span } from "../python/span";
import type { Node } from "../python/tree";
import { givenBy, isIdentity, type Requirement, typeIn } from "../values/constraint";
import { nameOf } from "../values/describe";
import { isInvented } from "../values/kind";
import { constrain, idOf, makeSupply, type SupplySpec } from "../values/supply";
import { testsMissingFunction } from "../values/tested-function";
import type { Suspect } from "./incident";
import type { Patch, Situation } from "./rule";

// What rules share: adding a supply, and changing a part of one.

export const spanOfNode = ({ line, column, endLine, endColumn }: Node): Span => ({ line, column, endLine, endColumn });

export function adding(
  { source, context }: Pick<Situation, "source" | "context">,
  spec: SupplySpec,
): Pick<Patch, "context" | "subject" | "fills"> {
  return { context: withSupply(context, makeSupply(source, spec)), subject: idOf(spec), fills: true };
}

/** More that one part of a supply must satisfy. */
export interface SiteChange {
  suspect: Suspect;
  requirements: Requirement[];
}

export function changed({ source, context }: Pick<Situation, "source" | "context">, changes: SiteChange[]): Context {
  return changes.reduce((all, { suspect: { supply, site }, requirements }) => {
    const current = findSupply(all, supply.role, supply.name) ?? supply;
    return withSupply(all, constrain(source, current, site.path, requirements));
  }, context);
}

/** Whether we made the part up. What the user pinned or the post shows is never changed. */
export const isOurs = ({ supply, site }: Pick<Suspect, "supply" | "site">): boolean => !givenBy(supply, site.path);

/** The suspects that a rule may change. */
export function changeable({ incident }: Situation, ...args: Parameters<Situation["incident"]["suspects"]>): Suspect[] {
  // A stand-in is never bent to pass its own test.
  if (incident.is("AssertionError") && testsMissingFunction(incident.source, incident.node)) return [];
  return incident.suspects(...args).filter(isOurs);
}

export const called = ({ supply, site }: Suspect): string => nameOf(supply, site);

export function changing(
  situation: Situation,
  suspect: Suspect,
  requirements: Requirement[],
  title: string,
  reason: string,
): Patch {
  const identity = requirements.find(isIdentity);
  const trust = isInvented((identity && typeIn(identity)) ?? suspect.site.type) ? "stand-in" : "guessed";
  return {
    context: changed(situation, [{ suspect, requirements }]),
    subject: idOf(suspect.supply),
    title,
    reason,
    trust,
  };
}

/** The text that an expression holds: a literal, a supplied string, or what the run showed. */
export function knownText({ source, incident }: Situation, node: Node | undefined): string | undefined {
  const shape = node && incident.at(node)?.site.shape;
  const live = incident.valueOf(node)?.literal;
  const value = source.constant(node) ?? (shape?.kind === "scalar" ? shape.value : live);
  return typeof value === "string" ? value : undefined;
}
