// What differs from the step before.

import type { Cell, Entry, HeapObject, Recording } from "../../../engine/recording";
import { isReference } from "./boxes";

export interface Changes {
  /** By `slotKey`, what the slot held before: null if it is new. */
  slots: Map<string, Cell | null>;
  /** The ids of objects that were not there. */
  made: Set<number>;
  /** The first object that was made or changed. */
  object?: number;
  /** Each change as a clause, with `backticks` round code. */
  clauses: string[];
}

export const frameKey = (call: number): string => `call ${call}`;
export const slotKey = (owner: string | number, name: string): string => `${owner} ${name}`;
export const gridName = (row: number, column: number): string => `${row},${column}`;

function partName(owner: string, { kind }: HeapObject, name: string): string {
  return kind === "fields" ? `${owner}.${name}` : `${owner}[${name}]`;
}

function stateAt({ steps, frames, objects }: Recording, index: number) {
  const { stack = [], heap = [] } = steps[index] ?? {};
  return {
    frames: new Map(stack.flatMap((at) => frames[at] ?? []).map((frame) => [frame.call, frame])),
    objects: new Map(heap.flatMap((at) => objects[at] ?? []).map((object) => [object.id, object])),
  };
}

/** The shortest way to write each object, by a name in `code` if there is one, and else from the innermost frame. */
function namesIn({ frames, objects }: ReturnType<typeof stateAt>, code: string): Map<number, string> {
  const names = new Map<number, string>();
  const words: string[] = code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const rank = ([name]: Entry) => (words.includes(name) ? words.indexOf(name) : words.length);
  const waiting = [...frames.values()]
    .reverse()
    .flatMap(({ variables }) => variables.toSorted((a, b) => rank(a) - rank(b)));
  for (const [name, value] of waiting) {
    const object = isReference(value) && !names.has(value) && objects.get(value);
    if (!object) continue;
    names.set(object.id, name);
    waiting.push(...object.entries.map(([part, held]): Entry => [partName(name, object, part), held]));
  }
  return names;
}

const cellsOf = ({ grid }: HeapObject): Entry[] =>
  grid.flatMap((row, at) => row.map((text, column): Entry => [gridName(at, column), text]));

/** `code` is the line that ran in between. */
export function changesAt(recording: Recording, index: number, code: string): Changes {
  const changes: Changes = { slots: new Map(), made: new Set(), clauses: [] };
  if (index === 0) return changes;
  const [before, now] = [stateAt(recording, index - 1), stateAt(recording, index)];
  const names = namesIn(now, code);

  function compare(owner: string | number, old: Entry[], entries: Entry[]) {
    const held = new Map(old);
    const changed = entries.filter(([name, value]) => held.get(name) !== value);
    for (const [name] of changed) changes.slots.set(slotKey(owner, name), held.get(name) ?? null);
    const kept = new Set(entries.map(([name]) => name));
    return { changed, gone: old.filter(([name]) => !kept.has(name)) };
  }

  function becomes(name: string, value: Cell): string {
    if (!isReference(value)) return `\`${name}\` is now \`${value}\``;
    const title = now.objects.get(value)?.title;
    return `\`${name}\` now points to ${before.objects.has(value) ? "" : "the new "}${title} #${value}`;
  }

  for (const [call, { variables, defined }] of now.frames) {
    const old = before.frames.get(call);
    // A frame can also come into view from deep in the stack.
    if (!old) {
      if (recording.calls[call]?.first === index) compare(frameKey(call), [], variables);
      continue;
    }
    const { changed, gone } = compare(frameKey(call), old.variables, variables);
    changes.clauses.push(
      ...changed.map(([name, value]) => becomes(name, value)),
      ...gone.map(([name]) => `\`${name}\` is gone`),
      ...defined.filter((name) => !old.defined.includes(name)).map((name) => `\`${name}\` is now defined`),
    );
  }

  for (const [id, object] of now.objects) {
    const old = before.objects.get(id);
    if (old !== object) changes.object ??= id;
    if (!old) changes.made.add(id);
    if (!old || old === object) continue;
    const name = names.get(id) ?? `#${id}`;
    const { changed, gone } = compare(id, old.entries, object.entries);
    if (object.kind === "table") {
      if (compare(id, cellsOf(old), cellsOf(object)).changed.length > 0 || old.note !== object.note) {
        changes.clauses.push(`\`${name}\` has changed`);
      }
    } else if (old.note !== object.note) changes.clauses.push(`\`${name}\` is now ${object.note}`);
    else if (object.length < old.length || object.kind === "set" || (changed.length > 2 && gone.length === 0)) {
      const size = `now has ${object.length} ${object.length === 1 ? "item" : "items"}`;
      changes.clauses.push(`\`${name}\` ${object.length === old.length ? "has changed" : size}`);
    } else changes.clauses.push(...changed.map(([part, value]) => becomes(partName(name, object, part), value)));
  }
  return changes;
}
