import type { Node, Parse } from "./tree";

// A pattern is Python. A name in capitals stands for one node, and REST for any run of arguments, items or statements.

export type Holes = Map<string, Node[]>;

const parsed = new Map<string, Node>();

export function patternOf(text: string, parse: Parse): Node {
  let node = parsed.get(text) ?? parse(text);
  while (/^(module|expression_statement)$/.test(node.type) && node.children[0]) node = node.children[0];
  parsed.set(text, node);
  return node;
}

const punctuationOf = ({ tokens }: Node) => tokens.flatMap(({ type }) => (type === "," ? [] : type)).join(" ");

/** After a dot only a single letter is one, so that `logging.INFO` means itself. */
const isHole = ({ text, field }: Node) => /^[A-Z]+\d?$/.test(text) && (text.length === 1 || field !== "attribute");

function fits(pattern: Node, node: Node, holes: Holes): boolean {
  if (isHole(pattern)) {
    const [earlier = node] = holes.get(pattern.text) ?? [];
    holes.set(pattern.text, [earlier]);
    return earlier.text === node.text && !/^(keyword_argument|list_splat|dictionary_splat)$/.test(node.type);
  }
  if (pattern.type !== node.type || punctuationOf(pattern) !== punctuationOf(node)) return false;
  if (!pattern.children.length && !pattern.tokens.length) return pattern.text === node.text;
  const wanted = pattern.children.filter((one) => one.text !== "REST" || one.type === "block");
  // A keyword that the pattern has last may stand anywhere among the others.
  const isLast = (one: Node) =>
    one.type === "keyword_argument" && one.children[0]?.text === pattern.children.at(-1)?.children[0]?.text;
  const given = node.children.toSorted((a, b) => Number(isLast(a)) - Number(isLast(b)));
  if (wanted.length < pattern.children.length) {
    const at = pattern.children.findIndex(({ text }) => text === "REST");
    holes.set("REST", given.splice(at, Math.max(0, given.length - wanted.length)));
  }
  return given.length === wanted.length && wanted.every((one, i) => fits(one, given[i] as Node, holes));
}

/** What the pattern's holes stand for in the node; null when it does not fit. */
export function match(pattern: Node, node: Node): Holes | null {
  const holes: Holes = new Map();
  return fits(pattern, node, holes) ? holes : null;
}
