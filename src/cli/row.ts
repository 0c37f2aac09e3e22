import type { Endpoint } from "../assistant/endpoint";
import type { Alternative, Basis, Options, OutputCheck, Result, ShownError, Verdict } from "../engine/result";
import type { Reading } from "../explore/exploration";
import type { Change } from "../fix/report";

export type TaskOptions = Options & { fix?: boolean; assistant?: Endpoint };

/** The input of one completion. */
export interface Task {
  code: string;
  options: TaskOptions;
  explore?: boolean;
}

interface ErrorRow {
  type: string;
  message: string;
  line: number | null;
}

export const errorRow = ({ type, message, span }: ShownError): ErrorRow => ({
  type,
  message,
  line: span?.line ?? null,
});

export interface ScenarioRow extends Pick<Row, "program" | "files" | "stdin" | "argv" | "stdout" | "error"> {
  label: string;
  /** The lines of the paste that it runs and the main program does not. */
  lines: number[];
}

/** A line of `--json`, without its id. Fields may be added, and never change meaning. */
export interface Row {
  verdict: Verdict;
  basis: Basis;
  program: string;
  files: { path: string; base64?: string }[];
  stdin: string;
  argv: string[];
  stdout: string;
  error: ErrorRow | null;
  postedError: Result["postedError"] | null;
  reproduction:
    | (Pick<Row, "program" | "files" | "stdin" | "argv"> & { error: ErrorRow; cause: string; lastResort: boolean })
    | null;
  standIns: { name: string; type: string | null }[];
  steps: { rule: string; title: string; stage: Result["steps"][number]["stage"] }[];
  ms: number;
  link: string | null;
  /** For a thread: each answer, run afresh on the question's set-up. */
  alternatives: (Pick<Row, "program" | "files" | "stdin" | "argv" | "verdict" | "stdout"> &
    Pick<Alternative, "label" | "shown" | "isExpected" | "agreesWith">)[];
  /** The results that the post shows, each beside ours. */
  outputChecks: OutputCheck[];
  scenarios: ScenarioRow[];
  /** With `--explore`: failures that an ordinary value or a described input leads to. */
  risks?: ScenarioRow[];
  /** With `--explore`: what was made of a docstring that describes the input. */
  reading?: Reading | null;
  /** With `--explore`: the lines that no program ran to their end. */
  unreached?: number[];
  /** With --fix. `code` is the corrected snippet, and the rest is its completed program. */
  fix:
    | (Pick<Row, "program" | "files" | "stdin" | "argv"> & {
        code: string;
        changes: Change[];
        tests: number;
        stdout: string;
        usedStandIn: boolean;
        byAssistant?: true;
      })
    | null;
  /** Where --assistant was asked. `before` is the verdict without it; `questions` is null when the server failed. */
  assistant?: { before: Verdict; helped: boolean; questions: number | null; summary: string };
  /** Where pytest, unittest or doctest ran. */
  tests?: Result["tests"];
  summary: string;
  notices: string[];
  packages: string[];
  /** Of the paste's own lines, in the last run: how many were reached, and how many there are. */
  coverage: { statements: [number, number]; branches: [number, number] } | null;
}

/** What the headless page offers, as `window.understudy`. */
export interface Headless {
  /** Resolves once Python has started; rejects when it cannot. */
  ready(): Promise<void>;
  /** A Row as JSON, which crosses from the browser much faster than an object does. */
  complete(task: Task): Promise<string>;
}

declare global {
  interface Window {
    understudy: Headless;
  }
}

const FAILURES = { BadInput: "not-python", TooLarge: "limit", InternalError: "stuck" } as const;

/** The row of a snippet that never got a result. */
export function failedRow(type: keyof typeof FAILURES, message: string): Row {
  return {
    verdict: FAILURES[type],
    basis: "real",
    program: "",
    files: [],
    stdin: "",
    argv: [],
    stdout: "",
    error: { type, message, line: null },
    postedError: null,
    reproduction: null,
    standIns: [],
    steps: [],
    ms: 0,
    link: null,
    alternatives: [],
    outputChecks: [],
    scenarios: [],
    fix: null,
    summary: message,
    notices: [],
    packages: [],
    coverage: null,
  };
}
