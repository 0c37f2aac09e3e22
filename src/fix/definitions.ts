import { isStore, nameOf } from "../python/nodes";
import { isMethod, methodsOf, type Source } from "../python/source";
import { docstringOf } from "../python/tests";
import { ancestor, descendants, field, type Node } from "../python/tree";
import { quoted } from "./words";

/** The first statement of a function or class, past its docstring. */
export function firstStatement(definition: Node): Node | undefined {
  return field(definition, "body")?.children.find((one) => one.start !== docstringOf(definition)?.start);
}

/** The snippet's `def` or `class` of a name, which may be qualified as in "Shape.area". */
export function definitionNamed(source: Source, qualified = ""): Node | undefined {
  const [name, owner] = qualified.split(".").reverse();
  const all = source.all("class_definition", "function_definition").filter((one) => nameOf(one) === name);
  if (!owner || owner === "<locals>") return all.findLast((one) => !isMethod(one));
  return all.findLast((one) => nameOf(ancestor(one, "class_definition")) === owner);
}

export const classNamed = (source: Source, name: string | undefined): Node | undefined =>
  source.all("class_definition").findLast((one) => nameOf(one) === name);

export const methodNamed = (owner: Node | undefined, name: string): Node | undefined =>
  owner && methodsOf(owner).find((one) => nameOf(one) === name);

export const takesSelf = (definition: Node | undefined): boolean =>
  field(definition, "parameters")?.children[0]?.text === "self";

/** A function's own nodes, without those of the functions inside it. */
export const ownNodes = (definition: Node): Node[] =>
  descendants(definition).filter((one) => ancestor(one, "function_definition") === definition);

export const returnsOf = (definition: Node): Node[] =>
  ownNodes(definition).filter(({ type }) => type === "return_statement");

/** "`area(w, h)`, defined on line 2,", or just the name of a function that the snippet does not define. */
export function signatureOf(source: Source, qualified = "the function"): string {
  const parameters = field(definitionNamed(source, qualified), "parameters");
  const name = qualified.split("<locals>.").at(-1);
  return parameters ? `${quoted(name + parameters.text)}, defined on line ${parameters.line},` : quoted(`${name}()`);
}

/** Every `something.name` that is assigned to. */
export const storesOf = (source: Source, name: string): Node[] => source.attributes(name).filter(isStore);
