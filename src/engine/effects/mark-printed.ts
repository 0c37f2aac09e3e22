import type { OutputItem } from "../runner";

/** The output, with what came from a stand-in marked: ranges of the printed text, and the values of some lines. */
export function markPrinted(
  output: OutputItem[],
  ranges: [start: number, end: number][],
  lines: number[],
): OutputItem[] {
  const edges = ranges.flat();
  let offset = 0;
  return output.flatMap((item): OutputItem[] => {
    if (item.kind === "value") return [lines.includes(item.line) ? { ...item, standIn: true } : item];
    if (item.kind !== "stdout" || !ranges.length) return [item];
    // Python counts code points.
    const characters = [...item.text];
    const [from, to] = [offset, offset + characters.length];
    offset = to;
    const cuts = [...new Set([from, to, ...edges.filter((edge) => from < edge && edge < to)])].sort((a, b) => a - b);
    return cuts.slice(1).map((end, i) => {
      const start = cuts[i] ?? from;
      const text = characters.slice(start - from, end - from).join("");
      return ranges.some(([first, last]) => first <= start && end <= last)
        ? { ...item, text, standIn: true }
        : { ...item, text };
    });
  });
}
