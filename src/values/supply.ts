import { type Choice, idOf, type Role, type Supply } from "../program/context";
import type { Source } from "../python/source";
import { nodeAt } from "../python/tree";
import { Usage } from "../python/usage";
import { build, type Site } from "./build";
import { makeClass } from "./make/object";
import { makeItems } from "./make/sequence";
import { list, scalar } from "./shape";
import type { Hints, Make } from "./spot";
import { makeFile } from "./world/file";
import { makeAnswers } from "./world/input";
import { makeModule, moduleUsage } from "./world/module";
import { makeReplacement, makeReply, replyUsage } from "./world/outside";

export type Draft = Omit<Supply, "shape" | "choices"> & Partial<Pick<Supply, "choices">>;
type Plan = (source: Source, draft: Draft, anchored: Usage) => { usage: Usage; hints?: Hints; make?: Make };

const mentions = (source: Source, name: string) =>
  [...source.attributes(name.slice(name.lastIndexOf(".") + 1)), ...source.all("identifier")].filter(
    (node) => source.qualified(node) === name,
  );

/** For each role: where the snippet sees the supply, and how it is made. */
const PLANS: Record<Role, Plan> = {
  name: (source, { name }, anchored) => {
    const [local] = anchored.nodes;
    const variable = local && source.scopes.variableOf(local);
    const usage = new Usage(source, variable ? source.scopes.readsOf(variable, null) : source.freeReads(name));
    // The second of a pair, such as `b`, `y` or `list2`, holds other values than the first.
    const second = /(^|_)[by]s?$|B$|^(other|extra|second|right)/.test(name);
    return { usage, hints: { salt: Number(/\D([1-9])$/.exec(name)?.[1] ?? (second ? 2 : 1)) - 1 } };
  },
  base: (source) => {
    const instances = [...source.calls(/^super$/), ...source.freeReads("self")];
    return {
      usage: new Usage(source, [{ use: { kind: "base", node: source.tree }, step: "()", seeds: instances }]),
      make: makeClass,
    };
  },
  module: (source, { name, statements }) => ({ usage: moduleUsage(source, name, statements), make: makeModule }),
  file: (_, { name }, usage) => ({ usage, hints: { name: "data" }, make: (spot) => makeFile(spot, name) }),
  input: (_, __, usage) => ({ usage, make: makeAnswers }),
  arguments: (source) => ({
    usage: new Usage(source, mentions(source, "sys.argv")),
    hints: { name: "argument" },
    // The first item of `sys.argv` is the program itself.
    make: (spot) => list(spot.choice.keys ? spot.choice.keys.map(scalar) : makeItems(spot, { only: ["str"] }).slice(1)),
  }),
  environment: (_, __, usage) => ({ usage, hints: { only: ["str"] } }),
  reply: (source, { name }) => ({ usage: replyUsage(source, name), hints: { name: "data" }, make: makeReply }),
  replacement: (source, { name }) => ({
    usage: new Usage(source, mentions(source, name)),
    hints: { name: name.slice(name.lastIndexOf(".") + 1) },
    make: (spot) => makeReplacement(spot, name),
  }),
};

const sites = new WeakMap<Supply, Site[]>();

/** Gives a supply the shape that its uses and choices call for. */
export function makeSupply(source: Source, draft: Draft): Supply {
  const choices = draft.choices ?? {};
  const anchored = new Usage(
    source,
    (draft.anchors ?? []).map((span) => nodeAt(source.tree, span)),
  );
  const { usage, hints, make } = PLANS[draft.role](source, draft, anchored);
  const built = build(idOf(draft), usage, choices, { name: draft.name, ...hints }, make);
  const supply = { ...draft, choices, shape: built.shape };
  sites.set(supply, built.sites);
  return supply;
}

/** The parts of a supply, the whole first. */
export function sitesOf(source: Source, supply: Supply): Site[] {
  return sites.get(supply) ?? sitesOf(source, makeSupply(source, supply));
}

/** The supply with one part changed. A new type sweeps away what was settled for the old one. */
export function choose(source: Source, supply: Supply, path: string, change: Choice): Supply {
  const earlier = supply.choices[path] ?? {};
  const replaced = ["type", "value", "code"].some((key) => key in change);
  const kept = Object.entries(supply.choices).filter(([other]) => !replaced || !other.startsWith(path));
  const choice = { ...(replaced ? { links: earlier.links } : earlier), ...change };
  return makeSupply(source, { ...supply, choices: { ...Object.fromEntries(kept), [path]: choice } });
}
