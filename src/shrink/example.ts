import type { Program } from "../program/program";

/** A program cut down to the least that still raises its error. */
export interface MinimalExample extends Program {
  /** `line` is a line of this program. */
  error: { type: string; message: string; traceback: string; line: number };
  packages: string[];
  runs: number;
  /** The search ran out of time or runs, so more might be cut. */
  cutShort: boolean;
}
