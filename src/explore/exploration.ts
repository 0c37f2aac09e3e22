import type { ShownError, ShownRun } from "../engine/result";
import type { MappedProgram } from "../program/program";

// Every line here refers to the paste. In sentences, `backticks` mark code.

/** Another whole program for the same snippet. */
export interface Scenario extends MappedProgram {
  /** "when `items` is empty". */
  label: string;
  /** The lines that it runs and the main program does not. */
  lines: number[];
  /** The functions that it adds a call to. */
  calls: string[];
  run: ShownRun;
  error: ShownError | null;
}

/** A failure that an ordinary input or value leads to. */
export interface Risk extends Scenario {
  error: ShownError;
  from: "input" | "stand-in";
}

/** What we made of a description of the input. */
export interface Reading {
  from: "description" | "docstring" | "sample";
  /** A sentence for each part of the input, with the bounds that were used. */
  understood: string[];
  notUnderstood: string[];
  /** An ordinary input of that form. */
  sample: string;
  /** Set when the code cannot read even the sample, so that no input was tried. */
  misfit: string | null;
  /** How many inputs were run. */
  tried: number;
}

export interface Exploration {
  scenarios: Scenario[];
  risks: Risk[];
  reading: Reading | null;
  /** The lines that neither the main program nor a scenario ran to their end. */
  unreached: number[];
  runs: number;
  /** The search ran out of time or runs before it ran out of ideas. */
  cutShort: boolean;
}

export interface ExploreRequest {
  /** Look only for this line. */
  line?: number;
  /** The input, in words or as a sample. Without it, a docstring or the pinned input is read. */
  description?: string;
  timeLimitMs?: number;
}

export interface Watching {
  signal?: AbortSignal;
  /** All that has been found so far. */
  onFound?: (exploration: Exploration) => void;
}
