import { type Edit, replace } from "../python/edits";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { firstStatement } from "./definitions";
import { insertAbove } from "./edit";
import { quoted } from "./words";

/** An edit that may mend a bug, and has yet to be run. */
export interface Proposal {
  edits: Edit[];
  title: string;
  reason: string;
  /** Where the code can be meant in two ways, the way that this takes it. Both are then offered. */
  reading?: string;
}

/** The two readings of `+` between text and a number. */
export const ADDED = "add them as numbers";
export const JOINED = "join them as text";

export const editing = (title: string, reason: string, ...edits: Edit[]): Proposal => ({ edits, title, reason });

export function changing(node: Node, text: string, reason: string, more: Edit[] = []): Proposal {
  return editing(`Changed ${quoted(node)} to ${quoted(text)}`, reason, replace(node, text), ...more);
}

/** The same change to several nodes at once. */
export function changingAll(nodes: (Node | undefined)[], write: (node: Node) => string, reason: string): Proposal[] {
  const [first, ...others] = new Set(nodes.filter((node) => node !== undefined));
  if (!first) return [];
  const more = others.map((node) => replace(node, write(node)));
  const one = changing(first, write(first), reason, more);
  return [others.length ? { ...one, title: `${one.title}, and ${others.length} more like it` } : one];
}

/** For `changingAll`: puts a call around each node. */
export const calling = (callee: string) => (node: Node) => `${callee}(${node.text})`;

export const addingAbove = (source: Source, node: Node, line: string, reason: string): Proposal =>
  editing(`Added ${quoted(line)}`, reason, insertAbove(source, node, line));

/** Adds a line at the top of a function's body. */
export function addingFirst(source: Source, definition: Node | undefined, line: string, reason: string): Proposal[] {
  const first = definition && firstStatement(definition);
  return first ? [addingAbove(source, first, line, reason)] : [];
}
