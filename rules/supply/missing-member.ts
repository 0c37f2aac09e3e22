import type { Suspect } from "../../src/engine/incident";
import { called, changeable, changing, isOurs } from "../../src/engine/refine";
import { retypings } from "../../src/engine/retype";
import type { Patch, Situation } from "../../src/engine/rule";
import type { FaultOf } from "../../src/python/fault";
import { members } from "../../src/values/constraint";
import { isInvented } from "../../src/values/kind";

/** The stand-ins that could be given the missing member. */
function ownersOf(situation: Situation, { name, owner }: FaultOf<"attribute">): Suspect[] {
  const { incident, source } = situation;
  if (owner.type === "module") return [incident.module(owner.name ?? "") ?? []].flat();
  if (!incident.isStandIn(owner) && owner.type !== "super") return [];
  // The snippet's own class sets it somewhere, so it is not the base class's to give.
  const assigned = source.attributes(name).filter((node) => node.field === "left" && node.text.startsWith("self."));
  if (
    !incident.isStandIn(owner, false) &&
    assigned.length &&
    assigned.every(({ parent }) => parent?.type === "assignment")
  )
    return [];
  const traced = changeable(situation, "types").filter(({ site }) => isInvented(site.type));
  return [incident.holding(owner) ?? [], traced].flat().filter(isOurs);
}

/** Patches for an AttributeError on something that we supplied. */
export function* memberPatches(situation: Situation): Generator<Patch> {
  const { fault, incident } = situation;
  if (fault.kind !== "attribute") return;
  const { name, owner } = fault;
  const problem = `has no \`${name}\``;
  const inLibrary = !incident.isInSnippet;
  const retypable = owner.type !== "module" && owner.type !== "NoneType";
  // A library that asks for an attribute wants a real value, not one more member.
  if (inLibrary && retypable) {
    const live = [incident.holding(owner) ?? []].flat().filter(isOurs);
    yield* retypings(situation, { problem, suspects: [...live, ...changeable(situation)] });
  }
  for (const standIn of ownersOf(situation, fault).slice(0, 2)) {
    const reason = `${called(standIn)} is a stand-in, so the missing \`${name}\` is our gap and not the snippet's.`;
    yield {
      ...changing(situation, standIn, members(name), `Gave ${called(standIn)} the member \`${name}\``, reason),
      fills: true,
    };
  }
  if (!inLibrary && retypable) yield* retypings(situation, { problem });
}
