import { type Edit, insert } from "./edits";
import { isBytes, stringOf } from "./nodes";
import type { Source } from "./source";

/** `import module`, or with a member `from module import member`. */
export interface WantedImport {
  module: string;
  member?: string | null;
  alias?: string | null;
}

export function importLine({ module, member, alias }: WantedImport): string {
  const renamed = alias && alias !== (member ?? module) ? ` as ${alias}` : "";
  return member ? `from ${module} import ${member}${renamed}` : `import ${module}${renamed}`;
}

/** The import that binds `name` to a dotted target: `np` to "numpy", `Path` to "pathlib.Path". */
export function importAs(name: string, target: string): WantedImport {
  const dot = target.lastIndexOf(".");
  const isLastPart = dot > 0 && target.slice(dot + 1) === name;
  return isLastPart ? { module: target.slice(0, dot), member: name } : { module: target, alias: name };
}

/** How many lines must stay first: a shebang, the docstring and `from __future__`. Whatever we add goes below them. */
export function headerLines({ code, tree }: Pick<Source, "code" | "tree">): number {
  const [first, second] = tree.children;
  const text = first?.type === "expression_statement" && first.children.length === 1 ? first.children[0] : undefined;
  const isDocstring = stringOf(text) !== undefined && !isBytes(text) && second?.line !== first?.endLine;
  const future = tree.children.findLast(({ type }) => type === "future_import_statement");
  return (future ?? (isDocstring ? first : undefined))?.endLine ?? Number(code.startsWith("#!"));
}

/** No edit when the module has the import already, at its top level and above every use. */
export function addImport(source: Source, wanted: WantedImport): Edit[] {
  const line = importLine(wanted);
  const isThere = source.imports.some(({ node, module, member }) => {
    const variable = node && source.scopes.variableOf(node);
    if (!node || variable?.scope !== source.tree || source.freeReads(node.text).some(isEarlierThan(node))) return false;
    return importLine({ module, member, alias: node.field === "alias" ? node.text : null }) === line;
  });
  if (isThere) return [];
  const header = source.code.split("\n").slice(0, headerLines(source));
  const at = header.reduce((length, text) => length + text.length + 1, 0);
  return [at > source.code.length ? insert(source.code.length, `\n${line}`) : insert(at, `${line}\n`)];
}

const isEarlierThan = (later: { start: number }) => (node: { start: number }) => node.start < later.start;

/** How the snippet can write a library's dotted name. Any import that this takes is added to `imports`. */
export function spell(source: Source, name: string, imports: Edit[]): string {
  const has = source.imports
    .filter(({ node, target }) => node && `${name}.`.startsWith(`${target}.`))
    .filter(({ node }) => source.scopes.global(node?.text ?? "")?.bindings.length === 1)
    .sort((a, b) => b.target.length - a.target.length)[0];
  if (has?.node) return has.node.text + name.slice(has.target.length);

  const [module = "", member = "", ...rest] = name.split(".");
  const alias = [...source.known.aliases].find(([, target]) => target === module)?.[0];
  // The module's own name may stand for something else here, as `datetime` often does.
  const isTaken = !alias && source.all("identifier").some(({ text }) => text === module);
  for (const edit of addImport(source, isTaken ? { module, member } : { module, alias }))
    if (!imports.some(({ text }) => text === edit.text)) imports.push(edit);
  return [...(isTaken ? [] : [alias ?? module]), member, ...rest].join(".");
}

/** The same imports, with one line for each module. */
export function mergedImports(lines: string[]): string[] {
  const parts = [...new Set(lines)].sort().map((line) => line.split(" import "));
  const heads = [...new Set(parts.map(([head]) => head))];
  return heads.map((head) => {
    const members = parts.flatMap(([one, member]) => (one === head && member) || []);
    return members.length ? `${head} import ${members.join(", ")}` : `${head}`;
  });
}
