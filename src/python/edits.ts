import type { Node } from "./tree";

/** Replaces a range of offsets in the snippet. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Of edits that overlap, only the outer one is made. */
export function applyEdits(code: string, edits: Edit[]): string {
  let [done, from] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < from) continue;
    done += code.slice(from, start) + text;
    from = end;
  }
  return done + code.slice(from);
}

export const replace = ({ start, end }: Pick<Node, "start" | "end">, text: string): Edit => ({ start, end, text });
export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
