import type { Source } from "../python/source";
import { type Edit, insertAtTop } from "./edit";

const USUAL: Record<string, string> = { numpy: "np", pandas: "pd" };

/** How the snippet can write a library's dotted name. Any import that this takes is added to `imports`. */
export function spell(source: Source, name: string, imports: Edit[]): string {
  const has = source.imports
    .filter(({ node, target }) => node && `${name}.`.startsWith(`${target}.`))
    .filter(({ node }) => source.scopes.global(node?.text ?? "")?.bindings.length === 1)
    .sort((a, b) => b.target.length - a.target.length)[0];
  if (has?.node) return has.node.text + name.slice(has.target.length);

  const [module = "", member = "", ...rest] = name.split(".");
  const alias = USUAL[module];
  // The module's own name may stand for something else here, as `datetime` often does.
  const isTaken = !alias && source.all("identifier").some(({ text }) => text === module);
  const line = isTaken ? `from ${module} import ${member}` : `import ${module}${alias ? ` as ${alias}` : ""}`;
  const edit = insertAtTop(source, line);
  if (!imports.some(({ text }) => text === edit.text)) imports.push(edit);
  return [...(isTaken ? [] : [alias ?? module]), member, ...rest].join(".");
}
