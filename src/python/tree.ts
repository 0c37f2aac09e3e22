import grammarUrl from "tree-sitter-python/tree-sitter-python.wasm?url";
import { Language, Parser, type Range } from "web-tree-sitter";
import runtimeUrl from "web-tree-sitter/web-tree-sitter.wasm?url";
import type nodeTypes from "./node-types.generated.json";
import type { Span } from "./span";

/** The named nodes of the grammar. */
export type NodeType = keyof typeof nodeTypes;

/** A keyword, operator or punctuation mark. Its type is its text. */
export type Token = Omit<Node, "type"> & { readonly type: string };

/** A tree-sitter node copied into plain data, which is much faster to walk and needs no freeing. */
export interface Node extends Readonly<Span> {
  readonly type: NodeType;
  readonly text: string;
  /** Offsets into the source. */
  readonly start: number;
  readonly end: number;
  /** The node's role in its parent: "left", "body", "arguments". */
  readonly field: string | null;
  readonly parent: Node | null;
  /** Named nodes, without comments. */
  readonly children: Node[];
  readonly tokens: Token[];
}

export type Parse = (source: string) => Node;

let loading: Promise<Parse> | undefined;

export function loadParser(): Promise<Parse> {
  loading ??= (async () => {
    await Parser.init({ locateFile: () => runtimeUrl });
    const parser = new Parser().setLanguage(await Language.load(grammarUrl));
    return (source) => copyTree(parser, source);
  })();
  return loading;
}

const STRING_OR_GAP = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|(^(?:[ \t]*(?:#[^\n]*)?\n){8,})|#[^\n]*/gms;

/** The text without its long runs of comments and blank lines. At each such line, tree-sitter reads ahead over the rest. */
function rangesToRead(source: string): Range[] {
  const ranges: Range[] = [];
  let from = { index: 0, row: 0 };
  const advance = (start: typeof from, index: number) => ({
    index,
    row: start.row + source.slice(start.index, index).split("\n").length - 1,
  });
  const readTo = (index: number) => {
    const to = advance(from, index);
    ranges.push({
      startIndex: from.index,
      startPosition: { row: from.row, column: 0 },
      endIndex: index,
      endPosition: { row: to.row, column: index - source.slice(0, index).lastIndexOf("\n") - 1 },
    });
    return to;
  };
  for (const { index, 3: gap } of source.matchAll(STRING_OR_GAP))
    if (gap) from = advance(readTo(index), index + gap.length);
  readTo(source.length);
  return ranges;
}

function copyTree(parser: Parser, source: string): Node {
  const tree = parser.parse(source, null, { includedRanges: rangesToRead(source) });
  if (!tree) throw new Error("tree-sitter gave no tree");
  const cursor = tree.walk();
  const copy = (parent: Node | null): Node => {
    const { startIndex: start, endIndex: end, startPosition: from, endPosition: to, nodeType: type } = cursor;
    const node: Node = {
      type: type as NodeType,
      text: source.slice(start, end),
      start,
      end,
      line: from.row + 1,
      column: from.column,
      endLine: to.row + 1,
      endColumn: to.column,
      field: cursor.currentFieldName,
      parent,
      children: [],
      tokens: [],
    };
    if (type !== "comment" && type !== "line_continuation") {
      (cursor.nodeIsNamed ? parent?.children : parent?.tokens)?.push(node);
    }
    return node;
  };
  const root = copy(null);
  let node = root;
  for (;;) {
    if (cursor.gotoFirstChild()) {
      node = copy(node);
      continue;
    }
    while (node.parent && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      node = node.parent;
    }
    if (!node.parent) break;
    node = copy(node.parent);
  }
  cursor.delete();
  tree.delete();
  return root;
}

export function isA<Type extends NodeType>(
  node: Node | null | undefined,
  ...types: readonly Type[]
): node is Node & { type: Type } {
  return Boolean(node && types.includes(node.type as Type));
}

export const COMPREHENSIONS = [
  "list_comprehension",
  "set_comprehension",
  "dictionary_comprehension",
  "generator_expression",
] as const;

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.children.find((child) => child.field === name);
}

export function fields(node: Node, name: string): Node[] {
  return node.children.filter((child) => child.field === name);
}

/** The node and all below it, in source order. */
export function descendants(node: Node): Node[] {
  const found: Node[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    found.push(next);
    for (let i = next.children.length - 1; i >= 0; i--) pending.push(next.children[i] as Node);
  }
  return found;
}

/** The nearest node above that has one of the types. */
export function ancestor(node: Node, ...types: NodeType[]): Node | undefined {
  for (let above = node.parent; above; above = above.parent) if (types.includes(above.type)) return above;
  return undefined;
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The smallest node that covers the range. */
export function nodeAt(root: Node, range: Span): Node {
  const covers = (node: Node) =>
    (node.line - range.line || node.column - range.column) <= 0 &&
    (node.endLine - range.endLine || node.endColumn - range.endColumn) >= 0;
  let node = root;
  for (let child = node.children.find(covers); child; child = node.children.find(covers)) node = child;
  return node;
}
