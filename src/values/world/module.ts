import type { Import, Source } from "../../python/source";
import { Usage } from "../../python/usage";
import type { Seed } from "../../python/uses";

const dotsIn = (module: string) => module.length - module.replace(/^\.+/, "").length;

/** The package that the program takes itself to be in, deep enough for every relative import. */
export function packageFor(source: Source): string {
  const depth = Math.max(1, ...source.imports.map(({ module }) => dotsIn(module)));
  return ["project", "app", "part", "unit"].slice(0, depth).join(".");
}

export function absoluteName(source: Source, { module }: Pick<Import, "module">): string {
  const dots = dotsIn(module);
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
