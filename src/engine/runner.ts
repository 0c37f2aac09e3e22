import type { Program } from "../program/program";
import type { Fault } from "../python/fault";
import type { Span } from "../python/span";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { TestRunner } from "../python/tests";
import type { Value } from "../python/value";
import type { Drawing } from "./drawing";
import type { Recording, RecordingRequest } from "./recording";

export type { Value };

/** A part of a failing expression that could be read without calling anything: `a`, `a.b`, `a[0]`, `a[i]`. */
export interface Operand {
  span: Span;
  text: string;
  value: Value;
}

export interface Frame {
  /** "main.py", a supplied module's relative path, or a library's absolute path. */
  file: string;
  /** Whose code it is. "evaluated" is text that was handed to `eval` or `exec`. */
  owner: "snippet" | "supplied" | "library" | "evaluated";
  function: string;
  /** From `co_positions`. */
  span: Span;
  /** Empty outside main.py. */
  operands: Operand[];
}

export interface Failure {
  /** The exception's bare class name. */
  type: string;
  /** Bare names along its MRO, its own first. */
  classes: string[];
  /** At most 1,000 characters, with no memory address. */
  message: string;
  fault: Fault;
  /** Outermost first, without the sandbox's own. A SyntaxError has one frame, at the error. */
  frames: Frame[];
  traceback: string;
  /** Set when the code asked for something that the browser lacks. */
  lacks?: "network" | "socket" | "process" | "other";
  /** The exception that this one was raised from, or while handling. */
  cause?: Failure;
}

/** `line` is the line that produced the item. */
export type OutputItem =
  | { kind: "stdout" | "stderr" | "input"; text: string; standIn?: true }
  | { kind: "cut"; omitted: number }
  | { kind: "value"; line: number; text: string; standIn?: true }
  | { kind: "table"; line: number; columns: string[]; rows: string[][]; totalRows: number }
  /** A statement that SQLite ran, and for a query its first rows. */
  | { kind: "query"; line: number; sql: string; columns: string[]; rows: string[][]; hasMore: boolean }
  | { kind: "image"; line: number | null; png: string }
  | Drawing;

/** What a web framework's test client got back. */
export interface Reply {
  status: number;
  contentType: string;
  /** Where a redirect leads. */
  location: string;
  body: string;
  isCut: boolean;
}

export interface Variable {
  name: string;
  value: Value;
}

/** What a real runner made of one test, or of one example in a docstring. */
export interface TestResult {
  runner: TestRunner;
  name: string;
  line: number | null;
  /** "miswritten" is an example that doctest fails, and that no code could pass as it is written. */
  status: "passed" | "failed" | "skipped" | "miswritten";
  /** The two sides of a comparison for equality that failed. */
  got?: string;
  expected?: string;
  /** The first line of what a failing test raised. */
  error?: string;
}

export interface Limit {
  kind: "time" | "memory" | "output" | "stack" | "crash" | "size" | "files";
  line: number | null;
}

/** A change to a file or folder, or a command. It is reported when it is attempted, whether or not it then works. */
export interface Write {
  /** A move is reported twice: for where it takes from, and for where it puts. */
  action: "write" | "move" | "delete" | "shell";
  /** As the program gave it; for "shell", the command. */
  path: string;
  line: number | null;
  /**
   * At home it would reach beyond the program's folder, as anything under `~` does, or would remove the folder itself.
   * What `tempfile` makes is inside. A command is outside when an argument is absolute or has `~` or `..`.
   */
  outside: boolean;
}

export interface Job extends Program {
  timeLimitMs: number;
  /** Also collect what only a person looks at: bare values, line-end values, tables, figures, variables. */
  display?: boolean;
  /** With `display`: the lines whose SQL is shown. */
  queryLines?: number[];
  /** Where `random` and `numpy.random` start; 0 by default. */
  seed?: number;
  /** `input()` past the last line ends the run there, with an EOFError that nothing can catch. */
  waits?: boolean;
  /** Record the run step by step. Past the cut, the run may be ended early. */
  record?: RecordingRequest;
  /** Globals to describe in `variables`, as they are when the run ends, even without `display`. */
  inspect?: string[];
}

/** All lines are lines of main.py. */
export interface Outcome {
  /** "exit" is a SystemExit, whose place is in `failure`. */
  end: "done" | "exit" | "error" | "limit";
  failure: Failure | null;
  /** With "exit": the status that the process would have had. */
  exitStatus?: number;
  limit: Limit | null;
  /** The first few distinct exceptions that passed through main.py and were caught. */
  caught: Failure[];
  /** The first line of each statement, as coverage.py counts them; `reached` is those that started. */
  statements: number[];
  reached: number[];
  branches: { line: number; taken: number; total: number }[];
  output: OutputItem[];
  /** Exactly what `python main.py` would print: no echoed input, no bare values. */
  stdout: string;
  /** The line of each read from standard input, in order, up to a few hundred; the last may have found none left. */
  reads: number[];
  /** Where one has failed, the run ends in its failure, whatever the runner did next. */
  tests?: TestResult[];
  /** In order, without repeats. A line keeps its first 20 of each action inside the folder, and 20 outside. */
  writes: Write[];
  /** With `display`: the last value of each assignment and bare expression. */
  values: { line: number; summary: string }[];
  variables: Variable[];
  recording: Recording | null;
  /** The packages that the program imports, and the optional ones that they use for it, by their names on PyPI. */
  packages: string[];
  /** Modules that the package source lists and could not deliver. */
  unavailable: string[];
  /** What a reader must know to trust this run: what was cut, what differs at home, what could not be loaded. */
  notices: string[];
  /** With `display`: the last replies to test clients, in order. */
  replies?: Reply[];
  ms: number;
  /** Time spent starting Python or loading packages, which no limit counts. */
  loadMs: number;
}

export interface RunOptions {
  /** Aborting rejects the run with the signal's reason. */
  signal?: AbortSignal;
  onOutput?: (items: OutputItem[]) => void;
}

export interface Runner {
  /** Runs the job in a clean interpreter, first loading the packages that it imports. */
  run(job: Job, options?: RunOptions): Promise<Outcome>;
  /** What `ast.parse` says of each text: null when it parses. */
  parse(sources: string[]): Promise<(SyntaxProblem | null)[]>;
}
