import { type Edit, insert } from "../python/edits";
import { statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";

export { applyEdits, type Edit, insert, replace } from "../python/edits";
export { addImport } from "../python/imports";

/** Adds to a list of arguments or parameters. */
export const putFirst = (list: Node, text: string): Edit =>
  insert(list.start + 1, list.children.length ? `${text}, ` : text);

const ATOM =
  /^(identifier|attribute|subscript|call|string|integer|float|true|false|none|list|tuple|set|dictionary|parenthesized_expression|\w+_comprehension)$/;

/** The node's text, fit to stand before a dot or beside any operator. */
export const tight = (node: Node): string => (ATOM.test(node.type) ? node.text : `(${node.text})`);

export function marginOf({ code }: Source, node: Node): string {
  const { start, column } = statementOf(node);
  return /^[ \t]*/.exec(code.slice(start - column, start))?.[0] ?? "";
}

export const insertAbove = (source: Source, node: Node, line: string): Edit =>
  insert(statementOf(node).start, `${line}\n${marginOf(source, node)}`);

export function insertBelow(source: Source, node: Node, line: string): Edit {
  const lineEnd = source.code.indexOf("\n", statementOf(node).end);
  return insert(lineEnd < 0 ? source.code.length : lineEnd, `\n${marginOf(source, node)}${line}`);
}

/** Code for a sentence: one short line, in backticks. */
export function quoted(code: Node | string): string {
  const text = (typeof code === "string" ? code : code.text).replace(/\s+/g, " ").replaceAll("`", "'").trim();
  return `\`${text.length > 60 ? `${text.slice(0, 59)}…` : text}\``;
}

/** Moves whole lines left or right, from the node's first to its last. */
export function reindent(node: Node, by: number): Edit {
  const text = (" ".repeat(node.column) + node.text).replace(/^[ \t]*(?=\S)/gm, (margin) =>
    " ".repeat(Math.max(0, margin.length + by)),
  );
  return { start: node.start - node.column, end: node.end, text };
}

/** Takes a statement out with the line break and margin before it. */
export function removal({ code }: Source, { start, end }: Node): Edit {
  return { start: code.slice(0, start).replace(/\n?[ \t]*$/, "").length, end, text: "" };
}
