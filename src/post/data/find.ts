import { NOTHING_OPEN, scanLine } from "../scan";
import { endsIn } from "../words";
import { type Content, contentOf } from "./content";

/** Indexes of lines; the end is exclusive. */
export interface Stretch {
  start: number;
  end: number;
}

/** How many lines of a paragraph may be words about its data, above it and below it. */
const TRIMS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [2, 0],
  [1, 1],
] as const;

const SAMPLE = 40;
const FOOT = 3;

/**
 * Finds the tables, values, CSV and markup among lines. Null stands for a line that is known to be something else.
 * `isEcho` tells a first line that asks for the data below it from one that is a part of it.
 */
export function findData(lines: (string | null)[], isEcho: (line: string) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (let start = 0; start < lines.length; start++) {
    const first = lines[start];
    if (!first?.trim()) continue;
    const end = paragraphEnd(lines, start);
    const stretches = TRIMS.slice(isEcho(first) ? 1 : 0).map(([above, below]) => ({
      start: start + above,
      end: end - below,
    }));
    const data = stretches.find((stretch) => isData(contentOf(sampleOf(lines.slice(stretch.start, stretch.end)))));
    if (data) found.push(data);
    start = end - 1;
  }
  return found;
}

/** A long table shows what it is by its top and its foot. Brackets have to be read to their end. */
function sampleOf(lines: (string | null)[]): string {
  const isNested = ["[", "{", "array("].some((start) => lines[0]?.trimStart().startsWith(start));
  const isWhole = isNested || lines.length <= SAMPLE + FOOT || endsIn(lines[0] ?? "", "\\");
  return (isWhole ? lines : [...lines.slice(0, SAMPLE), ...lines.slice(-FOOT)]).join("\n");
}

/** A lone number or call could as well be code. */
function isData(content: Content): boolean {
  if (content.kind !== "value") return content.kind !== "text" && content.kind !== "ini";
  const { type, code } = content.literal;
  return "[{".includes(code.charAt(0)) || type.startsWith("pandas.") || type === "numpy.ndarray";
}

/** Blank lines do not end an array, an element or a wrapped table. */
export function paragraphEnd(lines: (string | null)[], start: number): number {
  let open = NOTHING_OPEN;
  let isWrapped = false;
  let end = start;
  const isMarkup = lines[start]?.trimStart().startsWith("<");
  for (let at = start; at < lines.length; at++) {
    const line = lines[at];
    if (line === null || line === undefined) break;
    if (!line.trim()) continue;
    const next = line.trimStart();
    const goesOn =
      (open.brackets && "[]{}\"'".includes(next.charAt(0))) || isWrapped || (isMarkup && next.startsWith("<"));
    if (at > end && !goesOn && !next.endsWith(" columns]")) break;
    if (at === start || at > end) isWrapped = endsIn(line, "\\");
    open = { ...scanLine(line, open), quote: null };
    end = at + 1;
  }
  return end;
}
