import type { Exploration, Scenario } from "../explore/exploration";
import type { Program } from "../program/program";
import { errorRow, type Row, type ScenarioRow } from "./row";

type Portable = (program: Program) => Pick<Row, "program" | "files" | "stdin" | "argv">;

/** The fields that `--explore` adds to a row. */
export function explorationRow({ scenarios, risks, reading, unreached }: Exploration, portable: Portable) {
  const rowOf = ({ label, lines, run, error, ...program }: Scenario): ScenarioRow => ({
    ...portable(program),
    label,
    lines,
    stdout: run.stdout,
    error: error && errorRow(error),
  });
  return { scenarios: scenarios.map(rowOf), risks: risks.map(rowOf), reading, unreached };
}

const numbered = (lines: number[]) => `line${lines.length === 1 ? "" : "s"} ${lines.join(", ")}`;

/** The same for a reader; empty without `--explore`. */
export function explorationReport({ scenarios, risks = [], reading, unreached = [] }: Row): string {
  const lines = [
    ...scenarios.map(({ label, lines }) => `Scenario: ${label} (${numbered(lines)})`),
    ...(unreached.length ? [`Not reached: ${numbered(unreached)}`] : []),
    ...risks.map(({ label, error }) => `Risk: ${error?.type} on line ${error?.line}, ${label}`),
    ...(reading?.misfit ? [`The input was not tried as the docstring has it. ${reading.misfit}`] : []),
    ...(reading?.notUnderstood ?? []).map((part) => `Not understood in the docstring: ${part}`),
  ];
  return lines.map((line) => `${line}\n`).join("");
}
