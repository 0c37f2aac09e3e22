import { isStore } from "../../python/nodes";
import { words } from "../../python/table";
import { Usage } from "../../python/usage";
import { CLASS, type Kind } from "../kind";
import { unique } from "../lists";
import { needsOf } from "../needs";
import type { Member, ModuleShape } from "../shape";
import type { Slot } from "../slot";

/** Every module has these already. */
const INHERITED = words("__name__ __file__ __doc__ __dict__ __path__");

function likeliestMember(name: string, usage: Usage): string | undefined {
  if (/^[A-Z].*[a-z]/.test(name)) return CLASS;
  if (name === name.toUpperCase() && !usage.has("call", "attribute")) return "int";
  return usage.uses.every((use) => use.kind === "keep") ? "function" : undefined;
}

export function makeModule(slot: Slot): ModuleShape {
  const { usage } = slot;
  const submodules = usage.all("submodule").map((use) => use.name);
  const attributes = usage.all("attribute").filter((use) => !use.store && !INHERITED.includes(use.name));
  const members = unique([...submodules, ...attributes.map((use) => use.name), ...needsOf(slot).members]).map(
    (name): Member => {
      const step = `.${name}`;
      const part = usage.steps.includes(step)
        ? usage.part(step)
        : new Usage(
            usage.source,
            usage.source.attributes(name).filter((node) => !isStore(node)),
          );
      if (submodules.includes(name)) return [name, slot.part(step, part, { name, only: ["module"] })];
      const prefer = likeliestMember(name, part);
      return [
        name,
        slot.part(step, part, {
          name,
          prefer,
          index: prefer === "int" ? attributes.findIndex((use) => use.name === name) + 1 : 0,
        }),
      ];
    },
  );
  return { kind: "module", members };
}

export const modules: Kind[] = [{ type: "module", traits: [], make: makeModule, others: { vary: [] } }];
