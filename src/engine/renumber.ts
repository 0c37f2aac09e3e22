// Python writes the program's line numbers into tracebacks and warnings. A reader knows only their own.

import type { OutputItem } from "./runner";

/** A line's number in the reader's text; null for a line that we supplied. */
export type LineOf = (line: number) => number | null;

const FRAME = /^([ |]*File )"(?:\/home\/user\/)?main\.py", line (\d+)/gm;
const WARNING = /^(?:\/home\/user\/)?main\.py:(\d+):(?= \w+: )/gm;

/** Restates the places in a traceback or a warning. A supplied line keeps its number in the completed program. */
export function renumberText(text: string, lineOf: LineOf): string {
  return text
    .replace(FRAME, (_, head: string, line: string) => {
      const own = lineOf(Number(line));
      return own === null ? `${head}"<supplied>", line ${line}` : `${head}"main.py", line ${own}`;
    })
    .replace(WARNING, (_, line: string) => {
      const own = lineOf(Number(line));
      return own === null ? `<supplied>:${line}:` : `main.py:${own}:`;
    });
}

/** Standard output stays exactly as it was printed. What a supplied line showed gets line 0. */
export function renumberOutput(output: OutputItem[], lineOf: LineOf): OutputItem[] {
  return output.map((item) => {
    if (item.kind === "stderr") return { ...item, text: renumberText(item.text, lineOf) };
    return "line" in item && item.line ? { ...item, line: lineOf(item.line) ?? 0 } : item;
  });
}
