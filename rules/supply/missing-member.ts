import type { Suspect } from "../../src/engine/blame";
import { called, changeable, changing, choiceAt, retypings } from "../../src/engine/refine";
import type { Patch, Situation } from "../../src/engine/rule";

/** The stand-ins that could be given the missing member. */
function ownersOf(situation: Situation): Suspect[] {
  const { failure, blame, source } = situation;
  const { name = "", obj } = failure;
  if (obj?.type === "module") return [blame.module(obj.name ?? "") ?? []].flat();
  if (!obj || !(blame.isStandIn(obj) || obj.type === "super")) return [];
  // The snippet's own class sets it somewhere, so it is not the base class's to give.
  const assigned = source.attributes(name).filter((node) => node.field === "left" && node.text.startsWith("self."));
  if (!blame.isInvented(obj) && assigned.length && assigned.every(({ parent }) => parent?.type === "assignment"))
    return [];
  const traced = changeable(situation, "types").filter(({ site }) => /^(object|class)$/.test(site.type));
  return [blame.holding(obj) ?? [], traced].flat().filter(({ supply }) => !supply.pinned);
}

/** Patches for an AttributeError on something that we supplied. */
export function* memberPatches(situation: Situation): Generator<Patch> {
  const { failure, blame } = situation;
  const { name, obj } = failure;
  if (failure.type !== "AttributeError" || !name) return;
  const problem = `has no \`${name}\``;
  const inLibrary = failure.frames.at(-1)?.file !== "main.py";
  const retypable = obj?.type !== "module" && obj?.type !== "NoneType";
  // A library that asks for an attribute wants a real value, not one more member.
  if (inLibrary && retypable) {
    const live = [blame.holding(obj) ?? []].flat().filter(({ supply }) => !supply.pinned);
    yield* retypings(situation, { problem, suspects: [...live, ...changeable(situation)] });
  }
  for (const owner of ownersOf(situation).slice(0, 2)) {
    const members = [...(choiceAt(owner).members ?? []), name];
    const reason = `${called(owner)} is a stand-in, so the missing \`${name}\` is our gap and not the snippet's.`;
    yield {
      ...changing(situation, owner, { members }, `Gave ${called(owner)} the member \`${name}\``, reason),
      fills: true,
    };
  }
  if (!inLibrary && retypable) yield* retypings(situation, { problem });
}
