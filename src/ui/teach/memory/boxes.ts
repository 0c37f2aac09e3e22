// What each object and frame shows, and how large that is. All text is monospaced, so sizes need no measuring.

import type { Call, Cell, HeapObject, Recording, StackFrame } from "../../../engine/recording";

// In pixels at a zoom of 1. memory.css is told of them by the diagram.
export const ROW = 24;
export const HEAD = 26;
/** A strip's cell has its index above it. */
export const STRIP_ROW = 38;
export const CHARACTER = 8;
const PADDING = 14;
/** For the dot that an arrow starts from. */
const DOT = 14;
const LINE_NOTE = 58;
const FOLD_BUTTON = 18;
const MOST_CHARACTERS = { name: 18, value: 30, cell: 16 };
const MOST_STRIP_WIDTH = 400;
/** Entries of a folded object. */
const MOST = { strip: 24, rows: 10, grid: 9 };
const KEPT_AT_END = 2;
/** As `HEAD` in probe/heap.py. */
const RECORDED_AT_START = 80;

export interface Slot {
  name: string;
  value: Cell;
}

/** Entries that are not shown. Those that were recorded can be unfolded. */
export interface Gap {
  missing: number;
  folded: Slot[];
}

export interface Box {
  object: HeapObject;
  /** A strip is a row of cells, for a sequence or set that never holds a reference. */
  form: "strip" | "rows" | "grid";
  slots: (Slot | Gap)[];
  grid: string[][];
  /** Of the names, a strip's cells, or each of a grid's columns. */
  columns: number[];
  width: number;
  height: number;
  foldable: boolean;
}

export const isGap = (slot: Slot | Gap): slot is Gap => "missing" in slot;
export const isReference = (cell: Cell | null): cell is number => typeof cell === "number";
export const largest = (sizes: number[]): number => sizes.reduce((a, b) => Math.max(a, b), 0);

/** The longest call that a frame's heading shows in full. */
export const FRAME_LABEL = 14;

/** "fib(3)", or "merge(…)" when it would be longer than `most`. */
export function callLabel(call: Call | undefined, most: number): string {
  if (!call?.name) return "Top level";
  if (call.name.startsWith("import ")) return call.name;
  return `${call.name}(${call.arguments.length > 3 && call.name.length + call.arguments.length > most ? "…" : call.arguments})`;
}

/** East Asian characters and emoji take about two places. */
function textWidth(text: string, most = Number.POSITIVE_INFINITY): number {
  const places = text.length + (text.match(/[\u1100-\ud7ff\uf900-\uffef]/g)?.length ?? 0);
  return Math.ceil(Math.min(most, places) * CHARACTER) + PADDING;
}

const valueWidth = (cell: Cell) =>
  isReference(cell) ? textWidth(`#${cell}`) + DOT : textWidth(cell, MOST_CHARACTERS.value);

function headingWidth({ title, note, line, id, entries, grid }: HeapObject, most: number): number {
  const words = [title, note, line && "at line 00", `#${id}`].filter(Boolean).join(" ");
  return textWidth(words, 50) + 4 + (Math.max(entries.length, grid.length) > most ? FOLD_BUTTON : 0);
}

function slotsOf({ entries, length, kind }: HeapObject, most: number): (Slot | Gap)[] {
  const slots = entries.map(([name, value]) => ({ name, value }));
  const unrecorded = kind === "table" ? 0 : length - slots.length;
  if (slots.length > most) {
    const folded = slots.slice(most - KEPT_AT_END - 1, -KEPT_AT_END);
    const gap = { missing: folded.length + unrecorded, folded };
    return [...slots.slice(0, most - KEPT_AT_END - 1), gap, ...slots.slice(-KEPT_AT_END)];
  }
  if (unrecorded <= 0) return slots;
  return [...slots.slice(0, RECORDED_AT_START), { missing: unrecorded, folded: [] }, ...slots.slice(RECORDED_AT_START)];
}

/** The boxes of one object's states. They share their columns, so that nothing in the box moves. */
function boxesOfObject(states: HeapObject[], unfolded: boolean): Box[] {
  const entries = states.flatMap((state) => state.entries);
  const { kind } = states[0] as HeapObject;
  const flat = (kind === "sequence" || kind === "set") && !entries.some(([, value]) => isReference(value));
  const form = kind === "table" ? "grid" : flat ? "strip" : "rows";
  const most = unfolded ? Number.POSITIVE_INFINITY : MOST[form];
  const names = kind === "set" ? 0 : largest(entries.map(([name]) => textWidth(name, MOST_CHARACTERS.name)));
  const values = largest(entries.map(([, value]) => valueWidth(value)));
  const heading = largest(states.map((state) => headingWidth(state, MOST[form])));
  const cell = Math.max(30, values);

  return states.map((object): Box => {
    const slots = slotsOf(object, most);
    const box = { object, form, slots, grid: [], foldable: object.entries.length > MOST[form] } satisfies Partial<Box>;
    if (form === "rows") {
      const width = Math.max(heading, names + values, slots.some(isGap) ? 130 : 0);
      return { ...box, columns: [names], width, height: HEAD + slots.length * ROW };
    }
    if (form === "strip") {
      const across = Math.max(1, Math.floor(MOST_STRIP_WIDTH / cell));
      const places = slots.length;
      const width = Math.max(heading, Math.min(across, places) * cell);
      const lines = Math.max(1, Math.ceil(places / across));
      return { ...box, columns: [cell], width, height: HEAD + lines * (kind === "set" ? ROW : STRIP_ROW) };
    }
    const grid = object.grid.slice(0, most);
    const columns = (grid[0] ?? []).map((_, at) =>
      largest(grid.map((row) => (row[at] ? textWidth(row[at], MOST_CHARACTERS.cell) : 0))),
    );
    const rest = object.length > grid.length - 1 ? 1 : 0;
    return {
      ...box,
      grid,
      columns,
      foldable: object.grid.length > MOST.grid,
      width: Math.max(
        heading,
        names + values,
        columns.reduce((a, b) => a + b, 0),
      ),
      height: HEAD + (grid.length + slots.length + rest) * ROW,
    };
  });
}

/** A box for each of `recording.objects`. */
export function boxesOf({ objects }: Recording, unfolded: ReadonlySet<number>): Box[] {
  const states = new Map<number, HeapObject[]>();
  for (const object of objects) states.get(object.id)?.push(object) ?? states.set(object.id, [object]);
  const boxes = [...states].flatMap(([id, all]) => boxesOfObject(all, unfolded.has(id)));
  const byState = new Map(boxes.map((box) => [box.object, box]));
  return objects.map((object) => byState.get(object) as Box);
}

/** All frames are as wide as the widest needs to be. */
export function frameColumns({ frames, steps, calls }: Recording): { names: number; width: number } {
  const entries = frames.flatMap((frame: StackFrame) => frame.variables);
  const results = steps.flatMap(({ event, value }) =>
    value !== null && (event === "return" || event === "yield") ? [value] : [],
  );
  const names = largest([
    textWidth(results.length > 0 ? "returns" : ""),
    ...entries.map(([name]) => textWidth(name, MOST_CHARACTERS.name)),
  ]);
  const values = largest([...entries.map(([, value]) => value), ...results].map(valueWidth));
  const heading = largest(calls.map((call) => textWidth(callLabel(call, FRAME_LABEL), 24) + LINE_NOTE));
  return { names, width: Math.max(160, heading, names + values) };
}
