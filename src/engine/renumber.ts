// Python writes the program's line numbers into tracebacks and warnings. A reader knows only their own.

import type { ShownRun } from "./result";
import type { Outcome, OutputItem } from "./runner";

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

/** What a run did on each line, without what it did on supplied ones. */
export function renumberRun(outcome: Outcome, lineOf: LineOf): ShownRun {
  const lines = (all: number[]) => [...new Set(all.flatMap((line) => lineOf(line) ?? []))];
  const lined = <T extends { line: number }>(items: T[]) =>
    items.flatMap((item) => lines([item.line]).map((line) => ({ ...item, line })));
  return {
    output: renumberOutput(outcome.output, lineOf),
    stdout: outcome.stdout,
    statements: lines(outcome.statements),
    reached: lines(outcome.reached),
    branches: lined(outcome.branches),
    values: lined(outcome.values),
    variables: outcome.variables,
  };
}
