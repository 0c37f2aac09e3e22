import type { Call } from "../../../engine/recording";
import { CHARACTER, callLabel, largest } from "./boxes";

export const NODE_HEIGHT = 42;
const LEVEL_HEIGHT = 66;
const GAP = 10;
const MARGIN = 14;
/** A tree with more calls than this shows only the calls in progress, and those that they make. */
const MOST_CALLS = 80;
/** Of such a tree, one call's calls are shown this many at a time. */
const PAGE = 12;
const MOST_LABEL_LENGTH = 34;

export interface CallNode {
  index: number;
  call: Call;
  label: string;
  level: number;
  /** The middle of its top edge. */
  x: number;
  y: number;
  width: number;
  parent: CallNode | null;
  /** How many calls beneath it are not drawn. */
  folded: number;
  /** How many of its own calls came before those that are drawn. */
  earlier: number;
}

/** The calls as a tree from the top down, each before those that it makes. */
export function callTree(calls: Call[], active: ReadonlySet<number>, step: number) {
  const children = calls.map((): number[] => []);
  const beneath = calls.map(() => 0);
  for (const [index, { parent }] of [...calls.entries()].reverse()) {
    if (parent === null || parent >= index) continue;
    children[parent]?.unshift(index);
    beneath[parent] = (beneath[parent] ?? 0) + (beneath[index] ?? 0) + 1;
  }

  const nodes: CallNode[] = [];
  /** Lays out a subtree from `left` on, and returns where it ends. */
  function add(index: number, parent: CallNode | null, left: number): number {
    const call = calls[index] as Call;
    const label = callLabel(call, MOST_LABEL_LENGTH);
    const all = children[index] ?? [];
    const large = calls.length > MOST_CALLS;
    const open = !large || active.has(index) || index === 0;
    const folded = open ? 0 : (beneath[index] ?? 0);
    const latest = all.findLastIndex((child) => (calls[child]?.first ?? 0) <= step);
    const earlier = large && open && latest > 0 ? latest - (latest % PAGE) : 0;
    const level = parent ? parent.level + 1 : 0;
    const width = Math.ceil(Math.max(label.length, call.result.length + 2, folded ? 9 : 0) * CHARACTER) + 16;
    const node = { index, call, label, level, x: 0, y: MARGIN + level * LEVEL_HEIGHT, width, parent, folded, earlier };
    const first = nodes.push(node);
    let end = left;
    for (const child of open ? all.slice(earlier, large ? earlier + PAGE : undefined) : []) end = add(child, node, end);
    // A call that is wider than all that it calls stands over their middle.
    const spare = Math.max(0, left + width + GAP - end);
    if (spare > 0) for (const below of nodes.slice(first)) below.x += spare / 2;
    node.x = (left + end + spare - GAP) / 2;
    return end + spare;
  }
  const width = calls.length > 0 ? add(0, null, 0) : 0;
  return { nodes, width, height: largest(nodes.map(({ y }) => y + LEVEL_HEIGHT)) };
}
