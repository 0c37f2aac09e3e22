import { diffArrays } from "diff";
import type { Aside } from "../../post/snippet";

/**
 * Makes a fix of one answer in the thread's own text, so that the other answers stay. `before` and `after` are the
 * answer as it was run. Null when a line that the fix changes is no longer as it was pasted.
 */
export function fixInThread(thread: string, asides: Aside[], before: string, after: string): string | null {
  const pasted = thread.split("\n");
  const isAside = (i: number) => asides.some(({ line, endLine }) => line <= i + 1 && i < endLine);
  const old = before.split("\n");
  let next = 0;
  const places = old.map((line) => {
    const at = line.trim() ? pasted.findIndex((text, i) => i >= next && !isAside(i) && text.endsWith(line)) : -1;
    next = Math.max(next, at + 1);
    return at;
  });
  /** What stands before the code on its line: a prompt, or Markdown's indent. */
  const marginOf = (i: number) => pasted[places[i] ?? -1]?.slice(0, -(old[i]?.length ?? 0)) ?? "";

  const lines = pasted.map((text) => [text]);
  let [at, anchor] = [0, places.findIndex((place) => place >= 0)];
  for (const { added, removed, value } of diffArrays(old, after.split("\n"))) {
    const home = lines[places[anchor] ?? -1];
    if (added && !home) return null;
    if (added) home?.splice(at > anchor ? home.length : 0, 0, ...value.map((line) => marginOf(anchor) + line));
    for (const line of added ? [] : value) {
      const place = places[at] ?? -1;
      if (removed && line.trim() && place < 0) return null;
      if (removed && place >= 0) lines[place] = [];
      if (place >= 0) anchor = at;
      at++;
    }
  }
  return lines.flat().join("\n");
}
