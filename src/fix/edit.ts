import { type Edit, insert } from "../python/edits";
import { statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import { isA, type Node } from "../python/tree";

/** Adds to a list of arguments or parameters. */
export const putFirst = (list: Node, text: string): Edit =>
  insert(list.start + 1, list.children.length ? `${text}, ` : text);

export const putLast = (list: Node, text: string): Edit =>
  insert(list.children.at(-1)?.end ?? list.start + 1, list.children.length ? `, ${text}` : text);

/** Takes an item out of a list of arguments or parameters, with its comma. */
export function withoutItem(item: Node): Edit {
  const items = item.parent?.children ?? [];
  const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
  return { start: after || !before ? item.start : before.end, end: after?.start ?? item.end, text: "" };
}

/** Whether the expression needs brackets to stand before a dot or beside any operator. */
export const isLoose = (node: Node): boolean =>
  node.type.endsWith("_operator") || isA(node, "conditional_expression", "lambda", "await", "expression_list");

export const tight = (node: Node): string => (isLoose(node) ? `(${node.text})` : node.text);

/** Whether a loose expression in this place would need them. */
export const bindsTightly = ({ parent, field }: Node): boolean =>
  isA(parent, "binary_operator", "unary_operator", "await") ||
  (isA(parent, "attribute", "subscript", "call") && ["object", "value", "function"].includes(field ?? ""));

export function marginOf({ code }: Source, node: Node): string {
  const { start, column } = statementOf(node);
  const before = code.slice(start - column, start);
  return before.slice(0, before.length - before.trimStart().length);
}

/** Further lines of the text take the statement's margin. */
export const insertAbove = (source: Source, node: Node, text: string): Edit =>
  insert(statementOf(node).start, `${text}\n`.replaceAll("\n", `\n${marginOf(source, node)}`));

export function insertBelow(source: Source, node: Node, line: string): Edit {
  const lineEnd = source.code.indexOf("\n", statementOf(node).end);
  return insert(lineEnd < 0 ? source.code.length : lineEnd, `\n${marginOf(source, node)}${line}`);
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
