import { isStore } from "../../python/nodes";
import type { Import, Source } from "../../python/source";
import { Usage } from "../../python/usage";
import type { Seed } from "../../python/uses";
import type { Member, ModuleShape } from "../shape";
import { type Spot, unique } from "../spot";

/** The package that the program takes itself to be in, deep enough for every relative import. */
export function packageFor(source: Source): string {
  const depth = Math.max(1, ...source.imports.map(({ module }) => /^\.*/.exec(module)?.[0].length ?? 0));
  return ["project", "app", "part", "unit"].slice(0, depth).join(".");
}

function absoluteName(source: Source, { module }: Import): string {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  if (!dots) return module;
  const parents = packageFor(source).split(".");
  return [...parents.slice(0, parents.length - dots + 1), module.slice(dots)].filter(Boolean).join(".");
}

/** All that the snippet takes from a top-level module, through every form of import. */
export function moduleUsage(source: Source, top: string, added: string[] = []): Usage {
  const node = source.tree;
  const under = (path: string[], seeds: Seed[]): Seed[] =>
    path.reduceRight<Seed[]>(
      (inner, name) => [{ use: { kind: "submodule", node, name }, step: `.${name}`, seeds: inner }],
      seeds,
    );
  const ours = added.map((statement) => {
    const [, from, what = "", alias] = /^(?:from (\S+) )?import (\S+)(?: as (\w+))?/.exec(statement) ?? [];
    const name = alias ?? what.split(".")[0] ?? "";
    const entry = { node: null, module: from ?? what, member: from ? what : null, target: alias ? what : name };
    return { entry, bound: source.freeReads(name) };
  });
  const theirs = source.imports.map((entry) => ({ entry, bound: entry.node ? [{ target: entry.node }] : [] }));
  const seeds = [...theirs, ...ours].flatMap(({ entry, bound }): Seed[] => {
    const [first, ...path] = absoluteName(source, entry).split(".");
    if (first !== top) return [];

    const { member: name } = entry;
    if (name)
      return under(path, [
        { use: { kind: "attribute", node, name, store: false, called: false }, step: `.${name}`, seeds: bound },
      ]);
    return entry.target === entry.module ? under(path, bound) : [...under(path, []), ...bound];
  });
  return new Usage(source, [...seeds, ...source.freeReads(top)]);
}

export function makeModule(spot: Spot): ModuleShape {
  const { usage, choice } = spot;
  const submodules = usage.all("submodule").map((use) => use.name);
  const attributes = usage
    .all("attribute")
    .filter((use) => !use.store && !/^__(name|file|doc|dict|path)__$/.test(use.name));
  const members = unique([...submodules, ...attributes.map((use) => use.name), ...(choice.members ?? [])]).map(
    (name): Member => {
      const step = `.${name}`;
      const part = usage.steps.includes(step)
        ? usage.part(step)
        : new Usage(
            usage.source,
            usage.source.attributes(name).filter((node) => !isStore(node)),
          );
      if (submodules.includes(name)) return [name, spot.part(step, part, { name, only: ["module"] })];
      const unused = part.uses.every((use) => use.kind === "keep");
      const prefer = /^[A-Z].*[a-z]/.test(name)
        ? "class"
        : /^[A-Z_\d]+$/.test(name) && !part.has("call", "attribute")
          ? "int"
          : unused
            ? "function"
            : undefined;
      return [
        name,
        spot.part(step, part, {
          name,
          prefer,
          index: prefer === "int" ? attributes.findIndex((use) => use.name === name) + 1 : 0,
        }),
      ];
    },
  );
  return { kind: "module", members };
}
