import type { Job, Limit, Outcome, OutputItem, Write } from "../engine/runner";

/** The version that worker/internals.ts was checked against. */
export const PYODIDE_VERSION = "314.0.8";
export const RUNTIME_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"] as const;
export type RuntimeFiles = Record<(typeof RUNTIME_FILES)[number], Blob>;

export interface Wheel {
  name: string;
  fileName: string;
  installDir: string;
  imports: string[];
  bytes: ArrayBuffer;
}

/** An interpreter with some packages imported; see worker/image.ts. */
export interface Image {
  bytes: Blob;
  /** Modules that its libraries looked for, and went on without. */
  missed: string[];
}

export interface StartRequest {
  type: "start";
  files: RuntimeFiles;
  /** Our own Python files, by path. */
  probe: Record<string, string>;
  snapshot: Blob | null;
}

/** What a run needs in its checkpoint. Packages come after those that they depend on. */
export interface Needs {
  packages: string[];
  modules: readonly string[];
}

export interface RunRequest {
  type: "run";
  job: Job;
  needs: Needs;
  /** Someone is listening to the output. */
  live: boolean;
}

export type Request =
  | { type: "ping" }
  | StartRequest
  // The reply is false when only a new worker can make use of the wheels.
  | { type: "install"; wheels: Wheel[]; needs: Needs }
  | RunRequest
  | { type: "saveImage" }
  | { type: "adoptImage"; image: Image }
  | { type: "standardModules" }
  | { type: "parse" | "imports"; sources: string[] };

/** The part of an outcome that is known inside the sandbox. */
export interface Report extends Omit<Outcome, "packages" | "unavailable" | "writes"> {
  /** Modules that the run failed to import. */
  wanted: string[];
  /** Modules that did some work, of packages that the run did not ask for. */
  used: string[];
  /** The worker is not fit for another run. */
  spent: boolean;
}

/** Sent during a run, so that the page has something to show if it must kill the worker. */
export type Notice =
  | { type: "begin"; statements: number[] }
  | { type: "deadline"; inMs: number }
  | { type: "line"; line: number | null }
  | { type: "write"; write: Write }
  | { type: "output"; items: OutputItem[] };

export type Message = Notice | { type: "reply"; value: unknown } | { type: "failed"; message: string };

/** The report of a run that Python could not describe. */
export function lostReport(limit: Limit): Report {
  return {
    end: "limit",
    failure: null,
    limit,
    caught: [],
    statements: [],
    reached: [],
    branches: [],
    output: [],
    stdout: "",
    reads: [],
    values: [],
    variables: [],
    recording: null,
    notices: [],
    ms: 0,
    loadMs: 0,
    wanted: [],
    used: [],
    spent: true,
  };
}
