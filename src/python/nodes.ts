import { field, isA, type Node } from "./tree";

type Literal = string | number | boolean | null;

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"', "\n": "" };

export function unwrap(node: Node): Node {
  return node.type === "parenthesized_expression" && node.children[0] ? unwrap(node.children[0]) : node;
}

export const isBytes = (node: Node | undefined): boolean => node?.type === "string" && /^r?b/i.test(node.text);

/** The value of a string or bytes literal that has no fields to fill. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === "concatenated_string") {
    const parts = node.children.map(stringOf);
    return parts.includes(undefined) ? undefined : parts.join("");
  }
  if (node?.type !== "string" || node.children.some((child) => child.type === "interpolation")) return undefined;
  const opening = node.children[0]?.text ?? "";
  const body = node.text.slice(opening.length, -(node.children.at(-1)?.text.length ?? 1));
  if (/r/i.test(opening)) return body;
  return body.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\s\S])/g,
    (whole, rest: string) =>
      rest.length > 1 ? String.fromCodePoint(Number.parseInt(rest.slice(1), 16)) : (ESCAPES[rest] ?? whole),
  );
}

/** Undefined where the node is not a plain literal. */
export function literalOf(wrapped: Node | undefined): Literal | undefined {
  const node = wrapped && unwrap(wrapped);
  switch (node?.type) {
    case "integer":
    case "float": {
      const value = Number(node.text.replaceAll("_", ""));
      return Number.isFinite(value) ? value : undefined;
    }
    case "unary_operator": {
      const value = literalOf(node.children[0]);
      return typeof value === "number" && node.text.startsWith("-") ? -value : undefined;
    }
    case "true":
    case "false":
      return node.type === "true";
    case "none":
      return null;
    default:
      return stringOf(node);
  }
}

export function numberOf(node: Node | undefined): number | undefined {
  const value = literalOf(node);
  return typeof value === "number" ? value : undefined;
}

export const isDisplay = (node: Node | undefined) => isA(node, "list", "tuple", "set", "expression_list");

/** The literal itself, or the literals in a list, tuple or set. */
export function literalsIn(node: Node | undefined): Literal[] {
  return (isDisplay(node) ? node.children : [node]).map(literalOf).filter((value) => value !== undefined);
}

export function argumentsOf(call: Node): Node[] {
  const list = field(call, "arguments");
  if (list?.type === "generator_expression") return [list];
  return list?.children.filter((child) => !isA(child, "keyword_argument", "list_splat", "dictionary_splat")) ?? [];
}

export function keywordsOf(call: Node): Map<string, Node> {
  const pairs = field(call, "arguments")?.children.filter((child) => child.type === "keyword_argument") ?? [];
  return new Map(pairs.map((pair) => [field(pair, "name")?.text ?? "", field(pair, "value") ?? pair]));
}

/** An argument by position, or else by one of the keywords. */
export function argument(call: Node, position: number, ...keywords: string[]): Node | undefined {
  const named = keywordsOf(call);
  return argumentsOf(call)[position] ?? keywords.map((keyword) => named.get(keyword)).find(Boolean);
}

/** The last name of `a.b.c` or `c`. */
export function lastName(node: Node | undefined): string {
  return (
    (node?.type === "attribute" ? field(node, "attribute")?.text : node?.type === "identifier" ? node.text : "") ?? ""
  );
}

export const nameOf = (definition: Node | undefined): string => field(definition, "name")?.text ?? "";
export const calledName = (call: Node): string => lastName(field(call, "function"));
export const receiverOf = (call: Node): Node | undefined => field(field(call, "function"), "object");

/** The call that has this node as its function. */
export function callOf(node: Node): Node | undefined {
  return node.field === "function" && node.parent?.type === "call" ? node.parent : undefined;
}

export function statementOf(node: Node): Node {
  let statement = node;
  while (statement.parent && !isA(statement.parent, "block", "module")) statement = statement.parent;
  return statement;
}

/** The identifier that a parameter of any form declares. */
export function parameterName(parameter: Node): Node | undefined {
  if (parameter.type === "identifier") return parameter;
  const inner = field(parameter, "name") ?? parameter.children[0];
  return inner && parameterName(inner);
}

export function isStore(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (isA(parent, "pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern")) return true;
  return node.field === "left" && isA(parent, "assignment", "for_statement", "for_in_clause");
}

export const decoratorsOf = (definition: Node): Node[] =>
  definition.parent?.children.filter(({ type }) => type === "decorator") ?? [];

export function operatorOf(node: Node): string {
  return node.tokens.map((token) => token.type).join(" ");
}
