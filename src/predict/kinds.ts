import { field, type Node } from "../python/tree";
import { type Outline, USUAL_ALIASES } from "./outline";

const MAX_DEPTH = 2;

/** `numpy.sort` for a module's function, `.sort` for a method, `own` for a function of the snippet. */
export function calleeName(call: Node, snippet: Outline): string {
  const callee = field(call, "function");
  if (callee?.type === "identifier") return snippet.functions.has(callee.text) ? "own" : callee.text;
  const module = moduleOf(callee, snippet);
  return `${module ?? ""}.${field(callee, "attribute")?.text ?? ""}`;
}

/** The imported name that a chain of attributes starts from. */
export function moduleOf(node: Node | undefined, snippet: Outline): string | undefined {
  let head = node;
  while (head?.type === "attribute") head = field(head, "object");
  return head?.type === "identifier" ? (snippet.imported.get(head.text) ?? USUAL_ALIASES.get(head.text)) : undefined;
}

export function operatorOf(node: Node): string {
  return node.tokens[0]?.type ?? "";
}

/** What an expression looks like, from the finest description to the coarsest; variables stand for their values. */
export function kinds(node: Node | undefined, snippet: Outline, depth = 0): string[] {
  if (!node) return ["none"];
  const inner = (child: Node | undefined) => (depth < MAX_DEPTH ? kinds(child, snippet, depth + 1) : ["deep"]);
  switch (node.type) {
    case "identifier": {
      const value = snippet.values.get(node.text);
      return value ? inner(value) : [snippet.functions.has(node.text) ? "function" : "variable"];
    }
    case "call": {
      const module = moduleOf(field(node, "function"), snippet);
      return [`${calleeName(node, snippet)}()`, ...(module ? [`${module}.*`] : [])];
    }
    case "attribute":
      return [`.${field(node, "attribute")?.text}`, "attribute"];
    case "parenthesized_expression":
    case "unary_operator":
      return inner(node.children[0]);
    case "binary_operator":
      return [`${inner(node.children[0]).at(-1)}${operatorOf(node)}`, operatorOf(node)];
    case "list":
    case "tuple":
    case "subscript":
      return [`${node.type} of ${inner(node.children[0]).at(-1)}`, node.type];
    default:
      return [node.type];
  }
}
