import { called, changeable, changing, choiceAt, retypings } from "../../src/engine/refine";
import type { Patch, Situation } from "../../src/engine/rule";

/** Patches for an AttributeError on something that we supplied. */
export function* memberPatches(situation: Situation): Generator<Patch> {
  const { failure, blame, context, source } = situation;
  const { name, obj } = failure;
  if (failure.type !== "AttributeError" || !name) return;
  const suspects = changeable(situation, "types");
  const standIn = blame.isStandIn(obj) || obj?.type === "super";
  const module =
    obj?.type === "module" &&
    context.supplies.some(({ role, name }) => role === "module" && name === obj.name?.split(".")[0]);
  const live = blame.holding(obj);
  const inLibrary = failure.frames.at(-1)?.file !== "main.py";
  const owners = [...(live ? [live] : []), ...suspects].filter(
    ({ site, supply }) =>
      !supply.pinned &&
      (module
        ? site.type === "module" || (!site.path && supply.role === "module")
        : standIn && /^(object|class)$/.test(site.type)),
  );
  // A library that asks for an attribute wants a real value, not one more member.
  if (inLibrary)
    yield* retypings(situation, {
      problem: `has no \`${name}\``,
      suspects: [...(live && !live.supply.pinned ? [live] : []), ...changeable(situation)],
    });
  // An object of the snippet's own class lacks what its own code should have set.
  const own = source
    .attributes(name)
    .some((node) => node.field === "left" && node.text.startsWith("self.") && obj && !blame.isInvented(obj));
  for (const owner of own && !source.attributes(name).some((node) => node.parent?.type === "augmented_assignment")
    ? []
    : owners.slice(0, 2)) {
    const members = [...(choiceAt(owner).members ?? []), name];
    const reason = `${called(owner)} is a stand-in, so the missing \`${name}\` is our gap and not the snippet's.`;
    yield {
      ...changing(situation, owner, { members }, `Gave ${called(owner)} the member \`${name}\``, reason),
      fills: true,
    };
  }
  if (!inLibrary && !module && obj?.type !== "NoneType") yield* retypings(situation, { problem: `has no \`${name}\`` });
}
