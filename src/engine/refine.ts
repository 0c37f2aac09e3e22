import { type Choice, type Context, idOf, withSupply } from "../program/context";
import type { Span } from "../python/span";
import type { Node } from "../python/tree";
import type { Site } from "../values/build";
import { aType, howUsed, nameOf } from "../values/describe";
import { choose, type Draft, makeSupply, sitesOf } from "../values/supply";
import { hasTrait, isInvented, type Trait } from "../values/types";
import type { Suspect } from "./incident";
import type { Patch, Situation } from "./rule";

// What rules share: adding a supply, and changing a part of one.

export const spanOfNode = ({ line, column, endLine, endColumn }: Node): Span => ({ line, column, endLine, endColumn });

export function adding(
  { source, context }: Pick<Situation, "source" | "context">,
  draft: Draft,
): Pick<Patch, "context" | "subject" | "fills"> {
  return { context: withSupply(context, makeSupply(source, draft)), subject: idOf(draft), fills: true };
}

export function changed(
  { source, context }: Pick<Situation, "source" | "context">,
  { supply, site }: Pick<Suspect, "supply" | "site">,
  change: Choice,
): Context {
  const current = context.supplies.find((other) => idOf(other) === idOf(supply)) ?? supply;
  return withSupply(context, choose(source, current, site.path, change));
}

/** The suspects that a rule may change. */
export function changeable({ incident }: Situation, ...args: Parameters<Situation["incident"]["suspects"]>): Suspect[] {
  return incident.suspects(...args).filter(({ supply }) => !supply.pinned);
}

export const called = ({ supply, site }: Suspect): string => nameOf(supply, site);
export const choiceAt = ({ supply, site }: Suspect): Choice => supply.choices[site.path] ?? {};

export function changing(situation: Situation, suspect: Suspect, change: Choice, title: string, reason: string): Patch {
  const trust = isInvented(change.type ?? suspect.site.type) ? "stand-in" : "guessed";
  return { context: changed(situation, suspect, change), subject: idOf(suspect.supply), title, reason, trust };
}

/** Where the run showed a supply in an operand that the syntax did not connect to it, the link that says so. */
function linkFor({ incident }: Situation, suspect: Suspect): Choice {
  const { site, operand } = suspect;
  const live = incident.valueOf(operand);
  const same = suspect.exact || !live || (isInvented(site.type) ? incident.isStandIn(live) : live.type === site.type);
  return same && !site.nodes.has(operand) ? { links: [...(choiceAt(suspect).links ?? []), spanOfNode(operand)] } : {};
}

const PACKAGE_TYPE = /^(numpy|pandas|matplotlib|PIL|bs4)\./;

export interface Retyping {
  /** Why the present type will not do: "has no length". */
  problem: string;
  trait?: Trait;
  /** Types to try before the ranked ones, where the uses allow them. */
  first?: string[];
  /** For an invented class: the members that would do instead of a new type. */
  members?: string[];
  suspects?: Suspect[];
}

/** Patches that give each suspect another type, nearest suspect and likeliest type first. */
export function* retypings(
  situation: Situation,
  { problem, trait, first = [], members, suspects = changeable(situation) }: Retyping,
): Generator<Patch> {
  const { source, ranker } = situation;
  const usesPackages = situation.outcome.packages.length > 0;
  const plans = suspects
    .filter(({ site }) => !site.fixed)
    .slice(0, 4)
    .map((suspect) => {
      const { supply, site } = suspect;
      const link = linkFor(situation, suspect);
      const linked = sitesOf(source, choose(source, supply, site.path, link)).find(
        ({ path }) => path === site.path,
      ) as Site;
      const ranked = (
        supply.role === "name" && !site.path ? ranker.rank(supply.name, linked.ranked) : linked.ranked
      ).map(({ type }) => type);
      const capable = ranked.filter((type) => !trait || isInvented(type) || hasTrait(type, trait));
      // A package is a large download, so its types are tried only as the likeliest, or where the snippet uses one.
      const able = capable.filter((type, i) => i === 0 || usesPackages || !PACKAGE_TYPE.test(type));
      const real = [...first.filter((type) => able.includes(type)), ...able].filter(
        (type) => type !== site.type || link.links,
      );
      const extended = members && site.type === "object" ? ["object"] : [];
      // An invented class can do anything, so it is always worth a try, if only after the likeliest real types.
      const types = [...new Set([...real.slice(0, 3), ...extended, ...real.filter(isInvented), ...real.slice(3, 5)])];
      return { suspect, link, linked, types };
    });
  // An instance of a stand-in class has no type of its own to change, so its class learns the trick.
  for (const suspect of members ? situation.incident.namedStandIns().filter(({ supply }) => !supply.pinned) : []) {
    const known = choiceAt(suspect).members ?? [];
    if (suspect.site.type !== "class" && plans.some((plan) => plan.suspect.site === suspect.site)) continue;
    const reason = `${called(suspect)} is a stand-in, which ${problem}.`;
    yield {
      ...changing(
        situation,
        suspect,
        { members: [...known, ...(members ?? [])] },
        `Gave ${called(suspect)} \`${members?.[0]}\``,
        reason,
      ),
      fills: true,
    };
  }
  for (let round = 0; round < 6; round++) {
    for (const { suspect, link, linked, types } of plans) {
      const type = types[round];
      if (type === undefined) continue;
      const same = type === suspect.site.type;
      const extra = members && isInvented(type) ? { members: [...(choiceAt(suspect).members ?? []), ...members] } : {};
      const title = same ? `Reshaped ${called(suspect)} to fit this use` : `Made ${called(suspect)} ${aType(type)}`;
      const uses = howUsed(linked);
      const reason = `We made up ${called(suspect)} as ${aType(suspect.site.type)}, which ${problem}.${uses ? ` It ${uses}.` : ""}`;
      yield {
        ...changing(situation, suspect, { ...link, ...extra, ...(same && !link.links ? {} : { type }) }, title, reason),
        retypes: !same,
      };
    }
  }
}

/** The text that an expression holds: a literal, a supplied string, or what the run showed. */
export function knownText({ source, incident }: Situation, node: Node | undefined): string | undefined {
  const shape = node && incident.at(node)?.site.shape;
  const live = incident.valueOf(node)?.literal;
  const value = source.constant(node) ?? (shape?.kind === "scalar" ? shape.value : live);
  return typeof value === "string" ? value : undefined;
}
