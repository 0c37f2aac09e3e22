// A run, step by step, for Line by line. Steps share the frames and objects that they have in common.

/** A value with no identity worth drawing, as text; or the `id` of an object. */
export type Cell = string | number;

/** A variable, field, key or index, and what it holds. */
export type Entry = [name: string, value: Cell];

/** One state of one object. */
export interface HeapObject {
  /** The same for as long as the object lives. */
  id: number;
  kind: "sequence" | "set" | "mapping" | "fields" | "table";
  /** "list", "Node", "function count". */
  title: string;
  /** An array's shape and type, or a generator's state. */
  note: string;
  /** Where a generator is paused. */
  line: number | null;
  /** Of a long container, the first and the last. A table has only what it is a view of. */
  entries: Entry[];
  /** How many entries there really are; of a table, rows. */
  length: number;
  /** A table's corner of cells, with its column labels as the first row and its row labels as the first column. */
  grid: string[][];
}

/** One state of one call, or of a module's top level. */
export interface StackFrame {
  /** An index into `Recording.calls`. */
  call: number;
  line: number;
  variables: Entry[];
  /** How many more variables there are. */
  omitted: number;
  /** The variables that belong to an enclosing function. */
  captured: string[];
  /** Functions and classes that hold no data, and so are only named. */
  defined: string[];
}

export interface Call {
  /** "fib", "Node.__init__"; empty for the program's top level. */
  name: string;
  arguments: string;
  parent: number | null;
  /** Indexes into `Recording.steps`. `last` is null while it has not ended. */
  first: number;
  last: number | null;
  ending: "return" | "yield" | "wait" | "raise" | null;
  /** The value, or the exception's class. */
  result: string;
}

export interface RecordedStep {
  /** "line" is just before the line runs, and "pass" is an exception arriving from a call. */
  event: "line" | "return" | "yield" | "wait" | "raise" | "pass" | "end";
  /** Indexes into `Recording.frames`: the outermost frame, and then the innermost ones. */
  stack: number[];
  /** How many frames there really are. */
  depth: number;
  /** Indexes into `Recording.objects`. */
  heap: number[];
  /** What is returned or yielded, or the exception as text. */
  value: Cell | null;
  /** How much output there was: characters of text, and one for each value, table or figure. */
  shown: number;
  /** How many strokes the turtle had drawn. */
  strokes: number;
}

export interface Recording {
  /** The place of `steps[0]` among all the steps of the run. */
  first: number;
  /** The steps of the whole run; null if there were too many to count. */
  total: number | null;
  steps: RecordedStep[];
  frames: StackFrame[];
  objects: HeapObject[];
  calls: Call[];
}

export interface RecordingRequest {
  /** The first step to record. The same program always has the same steps, so a recording can go on from a cut. */
  from: number;
  /** Lines of main.py to make no step for. */
  skip: number[];
}

export function innermostFrame({ steps, frames }: Recording, step: number): StackFrame | undefined {
  return frames[steps[step]?.stack.at(-1) ?? -1];
}
