import { applyEdits, type Edit, replace } from "../python/edits";
import { descendants, field, isA, type Node } from "../python/tree";

/** Like pieces of something, any of which might be left out. */
export interface Pieces<T> {
  count: number;
  /** So many must stay: an empty list or table shows a reader nothing. */
  least: number;
  keeping(kept: number[]): T;
}

export function piecesOfList<Item, T>(items: Item[], least: number, join: (kept: Item[]) => T): Pieces<T> {
  return { count: items.length, least, keeping: (kept) => join(kept.map((index) => items[index] as Item)) };
}

export const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];

const lineStart = ({ start, column }: Node) => start - column;
const marginOf = (code: string, node: Node) => code.slice(lineStart(node), node.start);
const leftOut = (nodes: Node[], kept: number[]) => {
  const staying = new Set(kept);
  return nodes.filter((_, index) => !staying.has(index));
};

/** Takes out a statement or clause with its line, or just itself where it shares the line. */
function removal(code: string, node: Node): Edit {
  const lineEnd = code.indexOf("\n", node.end - 1) + 1 || code.length;
  const rest = code.slice(node.end, lineEnd).trim();
  const isAlone = !marginOf(code, node).trim() && !rest.startsWith(";");
  return isAlone ? replace({ start: lineStart(node), end: lineEnd }, "") : replace(node, "pass");
}

function statements(code: string, block: Node): Pieces<string> {
  const all = block.children;
  const [first] = all;
  const isEmpty = all.length === 1 && first?.type === "pass_statement";
  return {
    count: isEmpty ? 0 : all.length,
    least: 0,
    keeping(kept) {
      const filler = (node: Node) => !kept.length && node === first;
      const edits = leftOut(all, kept).map((node) => (filler(node) ? replace(node, "pass") : removal(code, node)));
      return applyEdits(code, edits);
    },
  };
}

function clauses(code: string, nodes: Node[]): Pieces<string> {
  const keeping = (kept: number[]) =>
    applyEdits(
      code,
      leftOut(nodes, kept).map((node) => removal(code, node)),
    );
  return { count: nodes.length, least: 0, keeping };
}

/** The one piece is what stands around a block: its `if`, `try`, `with` or loop. */
function surroundings(code: string, statement: Node, block: Node): Pieces<string> {
  const body = block.text.replaceAll(`\n${marginOf(code, block)}`, `\n${marginOf(code, statement)}`);
  return { count: 1, least: 0, keeping: () => applyEdits(code, [replace(statement, body)]) };
}

function withItems(code: string, all: Node[], kept: number[]): Edit {
  const [first, second] = all as [Node, Node?];
  const between = second && second.line > first.endLine ? `,\n${marginOf(code, second).replace(/\S/g, " ")}` : ", ";
  const isSingle = kept.length === 1 && first.parent?.type === "tuple" && first.parent.tokens.length <= all.length + 1;
  const text = kept.map((index) => all[index]?.text).join(between) + (isSingle ? "," : "");
  return replace({ start: first.start, end: (all.at(-1) ?? first).end }, text);
}

/** The items of several lists at once, so that the columns of a table stay of one length. */
function items(code: string, lists: Node[][]): Pieces<string> {
  const keeping = (kept: number[]) =>
    applyEdits(
      code,
      lists.map((list) => withItems(code, list, kept)),
    );
  return { count: lists[0]?.length ?? 0, least: 1, keeping };
}

/** The lists of one length that a dict, a list or a call holds side by side. */
function parallelLists(node: Node): Node[][] {
  const values = node.children.map((child) => field(child, "value") ?? child);
  const lists = values.filter((value) => isA(value, "list", "tuple")).map(({ children }) => children);
  const alike = lists.filter(({ length }) => length === lists[0]?.length);
  return alike.length > 1 ? alike : [];
}

function piecesAt(code: string, node: Node): Pieces<string>[] {
  if (isA(node, "module", "block")) return [statements(code, node)];
  if (isA(node, "if_statement", "try_statement", "with_statement", "for_statement", "while_statement")) {
    const branches = node.children.filter((child) => child.type.endsWith("_clause") && child.type !== "with_clause");
    const blocks = [node, ...branches].flatMap(({ children }) => children.filter(({ type }) => type === "block"));
    return [...blocks.map((block) => surroundings(code, node, block)), clauses(code, branches)];
  }
  if (isA(node, "list", "tuple", "set", "dictionary"))
    return [items(code, parallelLists(node)), items(code, [node.children])];
  if (isA(node, "import_statement", "import_from_statement"))
    return [items(code, [node.children.filter((child) => child.field === "name")])];
  if (node.type === "argument_list") {
    // Which arguments a call has is often the very point, so only its options and its data are cut.
    const options = node.children.filter(({ type }, index) => type === "keyword_argument" && index > 0);
    const before = node.children[node.children.length - options.length - 1];
    const keeping = (kept: number[]) => {
      const text = kept.map((index) => `, ${options[index]?.text}`).join("");
      return applyEdits(code, [replace({ start: before?.end ?? 0, end: node.children.at(-1)?.end ?? 0 }, text)]);
    };
    return [items(code, parallelLists(node)), { count: options.length, least: 0, keeping }];
  }
  if (node.type === "string_content" && node.endLine > node.line + 1) {
    const [opening = "", ...lines] = linesOf(node.text);
    return [piecesOfList(lines, 1, (kept) => applyEdits(code, [replace(node, opening + kept.join(""))]))];
  }
  return [];
}

/** All that might be left out of Python or JSON, the largest pieces first. */
export function piecesOfCode(code: string, tree: Node): Pieces<string>[] {
  return descendants(tree)
    .flatMap((node) => piecesAt(code, node))
    .filter(({ count, least }) => count > least);
}

/** The code without its lines of comment, and with no more than one blank line in a row. */
export function withoutComments(code: string, tree: Node): string {
  const strings = descendants(tree).filter(({ type, line, endLine }) => type === "string" && endLine > line);
  const isInString = (line: number) => strings.some((string) => string.line < line && line <= string.endLine);
  const kept: string[] = [];
  for (const [index, text] of code.split("\n").entries()) {
    const isNoise = text.trimStart().startsWith("#") || (!text.trim() && !kept.at(-1)?.trim());
    if (!isNoise || isInString(index + 1)) kept.push(text);
  }
  return `${kept.join("\n").trimEnd()}\n`;
}
