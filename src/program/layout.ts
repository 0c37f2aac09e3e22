import { headerLines, importLine } from "../python/imports";
import type { Source } from "../python/source";

/** What rendering needs to know of a snippet. */
export function layoutOf(source: Source) {
  const insideStrings = new Set<number>();
  for (const node of source.all("string"))
    for (let line = node.line + 1; line <= node.endLine; line++) insideStrings.add(line);
  const globals = source.scopes.all().filter(({ scope }) => scope === source.tree);
  const declared = source
    .all("global_statement")
    .concat(source.all("nonlocal_statement"))
    .filter(({ parent }) => parent === source.tree)
    .flatMap(({ children }) => children.map(({ text }) => text));
  const deleted = source.all("delete_statement").flatMap(({ children }) => children.map(({ text }) => text));
  const imported = new Map<string, string>();
  for (const { node, module, member, target } of source.imports) {
    if (!node || source.scopes.global(node.text)?.bindings.some(({ kind }) => kind !== "import")) continue;
    const statement = importLine({ module: member ? module : target, member, alias: node.text });
    imported.set(node.text, imported.has(node.text) && imported.get(node.text) !== statement ? "several" : statement);
  }
  return {
    lines: source.code.replace(/\n+$/, "").split("\n"),
    insideStrings,
    header: headerLines(source),
    names: new Set(globals.map(({ name }) => name)),
    assigned: new Set([
      ...globals.filter(({ name, bindings }) => bindings.length && !declared.includes(name)).map(({ name }) => name),
      ...deleted,
    ]),
    imported,
  };
}
