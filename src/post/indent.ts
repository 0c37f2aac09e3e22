import { indentOf, type Line, type Listing, withText } from "./listing";
import { NOTHING_OPEN, scanLine } from "./scan";
import type { Statement } from "./statements";

/** Gives new indents to the lines of a run of statements and its comments, but never to a line inside a string. */
export function reindent(listing: Listing, run: Statement[], change: (indent: string) => string): Listing {
  const lines = [...listing];
  let open = NOTHING_OPEN;
  const starts = new Set(run.map((statement) => statement.start));
  for (let i = run[0]?.start ?? 0; i < (run.at(-1)?.end ?? 0); i++) {
    const line = lines[i] as Line;
    if (line.aside) continue;
    if (starts.has(i)) open = NOTHING_OPEN;
    const indent = indentOf(line.text);
    if (!open.quote && line.text.trim()) lines[i] = withText(line, change(indent) + line.text.slice(indent.length));
    open = scanLine(line.text, open);
  }
  return lines;
}

/** Moves a run of statements so that the first has the indent. */
export function moveTo(listing: Listing, run: Statement[], indent: string): Listing {
  const from = run[0]?.indent.length ?? 0;
  return reindent(listing, run, (old) => indent + old.slice(from));
}

export function deeper(indent: string): string {
  return indent + (indent.includes("\t") ? "\t" : "    ");
}
