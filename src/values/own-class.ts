import { lastName } from "../python/nodes";
import { methodsOf, type Source } from "../python/source";
import { descendants, field, type Node } from "../python/tree";
import type { Usage } from "../python/usage";
import type { Use } from "../python/uses";

/** The paper's D1: a top-level class of the snippet that has every attribute asked of the value. */
export function ownClassFor(usage: Usage): Node | undefined {
  const wanted = usage.all("attribute").filter((use) => !use.store);
  if (!wanted.length) return undefined;
  return ownClasses(usage.source).find((definition) => {
    const fields = descendants(definition)
      .filter((node) => node.field === "left")
      .map(lastName);
    const members = new Set([...fields, ...methodsOf(definition).map((method) => field(method, "name")?.text)]);
    // A class of the snippet may also just share a method's name with a list.
    const special = (kind: Use["kind"], ...methods: string[]) =>
      !usage.has(kind) || methods.some((name) => members.has(name));
    return (
      wanted.every((use) => members.has(use.name)) &&
      special("index", "__getitem__") &&
      special("iterate", "__iter__", "__getitem__")
    );
  });
}

export function ownClasses(source: Source): Node[] {
  return source
    .all("class_definition")
    .filter(({ parent }) => (parent?.type === "decorated_definition" ? parent.parent : parent) === source.tree);
}

/** The first top-level line at which a class of the snippet exists. */
export function lineAfter(source: Source, definition: Node): number | undefined {
  return source.tree.children.find(({ start }) => start >= definition.end)?.line;
}
