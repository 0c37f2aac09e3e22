import type { Outcome, Variable } from "../../engine/runner";
import type { MappedProgram } from "../../program/program";

/** The state before a pasted line runs, or with no line, after the last one. */
export interface Moment {
  line: number | null;
  /** Innermost first. A frame's line is null while it is in supplied code. */
  stack: { function: string; line: number | null; variables: Variable[] }[];
  /** How much of `stdout` had been printed. */
  printed: number;
}

export function momentsOf({ lineMap }: MappedProgram, outcome: Outcome): Moment[] {
  const pasted = (line: number) => lineMap[line - 1] ?? null;
  const moments = outcome.trace
    .filter((point) => pasted(point.line) !== null)
    .map(({ line, stack, printed }) => ({
      line: pasted(line),
      stack: stack.map((frame) => ({ ...frame, line: pasted(frame.line) })).reverse(),
      printed,
    }));
  const globals = { function: "<module>", line: null, variables: outcome.variables };
  return [...moments, { line: null, stack: [globals], printed: outcome.stdout.length }];
}
