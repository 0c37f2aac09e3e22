import { calledName, decoratorsOf, lastName, stringOf } from "../../python/nodes";
import { scopeOf } from "../../python/scopes";
import type { Source } from "../../python/source";
import { field, isA, type Node } from "../../python/tree";

// The questions that every framework asks of a snippet.

/** A name that the snippet uses and does not define. */
export interface Outside {
  name: string;
  /** Where it is imported from, as written. */
  module?: string;
  reads: Node[];
}

/** Free names, and what is taken from modules that we do not know: `from shop import Item` or `shop.Item`. */
export function outsideNames(source: Source): Outside[] {
  const { exportsOf } = source.known;
  const free = source.scopes
    .all()
    .filter(({ name, bindings }) => !bindings.length && !exportsOf("builtins")?.has(name))
    .map(({ name, reads }): Outside => ({ name, reads }));
  const imported = source.imports.flatMap(({ node, module, member, target }): Outside[] => {
    const variable = node && source.scopes.variableOf(node);
    const isDefinedHere = variable?.bindings.some(({ kind }) => kind !== "import");
    if (!variable || isDefinedHere || exportsOf(module.split(".")[0] ?? "")) return [];
    const attributes = variable.reads.flatMap(({ parent }) => (isA(parent, "attribute") ? [parent] : []));
    const isPackage = !member || member === member.toLowerCase();
    const inner = [...new Set(isPackage ? attributes.map(lastName) : [])].map((name) => ({
      name,
      module: member && module.endsWith(".") ? module + member : target,
      reads: attributes.filter((read) => lastName(read) === name),
    }));
    const own = member ? [{ name: member, module, reads: variable.reads }] : [];
    return [...own, ...inner.filter(({ name }) => !member || isCapitalised(name))];
  });
  return [...free, ...imported];
}

export const isCapitalised = (name: string): boolean => /^[A-Z]/.test(name) && name !== name.toUpperCase();

export const importsAny = (source: Source, ...tops: string[]): boolean =>
  source.imports.some(({ module }) => tops.includes(module.split(".")[0] ?? ""));

export const mentions = (source: Source, ...names: string[]): boolean =>
  source.all("identifier").some(({ text }) => names.includes(text));

export const callsNamed = (source: Source, ...names: string[]): Node[] =>
  source.all("call").filter((call) => names.includes(calledName(call)));

/** The name of the attribute that is read from the node. */
export const attributeOf = ({ parent, field: role }: Node): string =>
  role === "object" && parent ? lastName(parent) : "";

/** The call that has the node as an argument. */
export const callTaking = ({ parent }: Node): Node | undefined =>
  isA(parent, "argument_list") && isA(parent.parent, "call") ? parent.parent : undefined;

export const basesOf = (definition: Node): Node[] =>
  field(definition, "superclasses")?.children.filter(({ type }) => type !== "keyword_argument") ?? [];
export const decoratorCalls = (definition: Node): Node[] =>
  decoratorsOf(definition).flatMap(({ children }) => children.filter((child) => isA(child, "call")));

export const topLevel = (source: Source, type: "class_definition" | "function_definition"): Node[] =>
  source.all(type).filter((definition) => scopeOf(definition) === source.tree);

/** The assignments and annotations directly in a class's body, by name. */
export function membersIn(definition: Node | undefined): Map<string, Node> {
  const assignments = (field(definition, "body")?.children ?? [])
    .flatMap(({ children }) => children)
    .filter((node) => isA(node, "assignment"));
  return new Map(assignments.map((node) => [field(node, "left")?.text ?? "", node]));
}

/** A class's members after those that it inherits from the snippet's other classes. */
export function allMembersIn(source: Source, definition: Node): Map<string, Node> {
  const parents = basesOf(definition).flatMap((base) => source.definitionOf(base) ?? []);
  const inherited = parents.filter(({ end }) => end <= definition.start).map((one) => allMembersIn(source, one));
  return new Map([...inherited, membersIn(definition)].flatMap((members) => [...members]));
}

/** The strings in a list or tuple. */
export const stringsIn = (node: Node | undefined): string[] =>
  node?.children.flatMap((one) => stringOf(one) ?? []) ?? [];

/** The top-level statement that holds the node. */
export function outermost(node: Node): Node {
  return node.parent?.parent ? outermost(node.parent) : node;
}
