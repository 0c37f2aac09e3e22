import { topOf } from "../libraries/imports";
import { hasMember } from "../libraries/members";
import { argumentsOf, calledName, statementOf } from "../python/nodes";
import type { Node } from "../python/tree";
import { members, type Requirement, types } from "../values/constraint";
import { aType, howUsed } from "../values/describe";
import { isTelling } from "../values/evidence";
import { isInvented, type Trait } from "../values/kind";
import { hasTrait } from "../values/kinds";
import type { Site } from "../values/solve";
import { constrain, siteAt } from "../values/supply";
import type { Suspect } from "./incident";
import { called, changeable, changing, isOurs, spanOfNode } from "./refine";
import type { Patch, Situation } from "./rule";

/** Where the run showed a supply in an operand that the syntax did not connect to it, the link that says so. */
function linkFor({ incident }: Situation, suspect: Suspect): Requirement[] {
  const { site, operand } = suspect;
  const live = incident.valueOf(operand);
  const same = suspect.exact || !live || (isInvented(site.type) ? incident.isStandIn(live) : live.type === site.type);
  return same && !site.nodes.has(operand) ? [{ kind: "seen-at", span: spanOfNode(operand) }] : [];
}

const PACKAGES = ["numpy", "pandas", "matplotlib", "PIL", "bs4"];

/** Whether an invented class in the site's place would only hide what a real value runs into. */
function staysReal({ incident, fault }: Situation, { type, usage }: Site): boolean {
  if (isInvented(type)) return false;
  // An invented class passes any test that it is written for.
  const isAsserted = usage.all("operator").some(({ node }) => statementOf(node).type === "assert_statement");
  if (fault.kind === "raise" || isAsserted) return true;
  const attributes = usage.all("attribute");
  if (incident.is("IndexError")) return attributes.length === 0 || hasTrait(type, "position");
  return isTabular(type) && attributes.some((use) => isTelling(use) && hasMember(type, use.name));
}

const isTabular = (type: string) => ["numpy", "pandas"].includes(topOf(type));

/** The supplied sequence that an index overran, where that index is worked out from the sequence's own length. */
export function overrunIn({ incident }: Situation): Suspect | undefined {
  const [sequence, index] = incident.is("IndexError") && incident.node.type === "subscript" ? incident.operands : [];
  const suspect = sequence && incident.at(sequence);
  const measures = (node: Node) =>
    calledName(node) === "len" && argumentsOf(node).some((one) => suspect?.site.nodes.has(one));
  return suspect && index && isOurs(suspect) && incident.trail([index]).some(measures) ? suspect : undefined;
}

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
  { problem, trait, first = [], members: names = [], suspects = changeable(situation) }: Retyping,
): Generator<Patch> {
  const { source, ranker } = situation;
  const usesPackages = situation.outcome.packages.length > 0;
  // A dict that has every key would hide that the index is off.
  const overrun = overrunIn(situation)?.supply;
  const plans = suspects
    .filter(({ site, supply }) => !site.fixed && supply !== overrun)
    .slice(0, 4)
    .map((suspect) => {
      const { supply, site } = suspect;
      const link = linkFor(situation, suspect);
      const linked = (link.length && siteAt(constrain(source, supply, site.path, link), site.path)) || site;
      const ranked = (
        supply.role === "name" && !site.path.length ? ranker.rank(supply.name, linked.ranked) : linked.ranked
      ).map(({ type }) => type);
      const canFake = !staysReal(situation, site);
      const capable = ranked.filter((type) => (isInvented(type) ? canFake : !trait || hasTrait(type, trait)));
      // A package is a large download, so its types are tried only as the likeliest, or where the snippet uses one.
      const able = capable.filter((type, i) => i === 0 || usesPackages || !PACKAGES.includes(topOf(type)));
      const real = [...first.filter((type) => able.includes(type)), ...able].filter(
        (type) => type !== site.type || link.length,
      );
      const extended = names.length && site.type === "object" ? ["object"] : [];
      // An invented class can do anything, so it is always worth a try, if only after the likeliest real types.
      const order = [...new Set([...real.slice(0, 3), ...extended, ...real.filter(isInvented), ...real.slice(3, 5)])];
      return { suspect, link, linked, order };
    });
  // An instance of a stand-in class has no type of its own to change, so its class learns the trick.
  for (const suspect of names.length ? situation.incident.namedStandIns().filter(isOurs) : []) {
    if (suspect.site.type !== "class" && plans.some((plan) => plan.suspect.site === suspect.site)) continue;
    const reason = `${called(suspect)} is a stand-in, which ${problem}.`;
    yield {
      ...changing(situation, suspect, members(...names), `Gave ${called(suspect)} \`${names[0]}\``, reason),
      fills: true,
    };
  }
  for (let round = 0; round < 6; round++) {
    for (const { suspect, link, linked, order } of plans) {
      const type = order[round];
      if (type === undefined) continue;
      const same = type === suspect.site.type;
      const earlier = suspect.site.constraints.filter(({ kind }) => kind === "member");
      const retyped = same && !link.length ? [] : types(type);
      const extra = names.length && isInvented(type) ? [...(retyped.length ? earlier : []), ...members(...names)] : [];
      const title = same ? `Reshaped ${called(suspect)} to fit this use` : `Made ${called(suspect)} ${aType(type)}`;
      const uses = howUsed(linked);
      const reason = `We made up ${called(suspect)} as ${aType(suspect.site.type)}, which ${problem}.${uses ? ` It ${uses}.` : ""}`;
      yield {
        ...changing(situation, suspect, [...retyped, ...link, ...extra], title, reason),
        retypes: !same,
      };
    }
  }
}
