import type { Snippet } from "../../post/snippet";
import type { Context } from "../../program/context";
import type { Source } from "../../python/source";
import type { Parse } from "../../python/tree";
import { isReal } from "../../values/constraint";
import type { Attempt } from "../attempt";
import { basisOf } from "../basis";
import type { Report } from "../report";
import type { Options, Progress, Result, Step } from "../result";
import type { Tools } from "../tools";
import type { Workbench } from "../workbench";

/** A result, with what later stages need in order to go on from it. */
export interface Completion {
  result: Result;
  /** Missing when the paste was turned away. */
  work?: Work;
}

export interface Work {
  bench: Workbench;
  attempt: Attempt;
  report: Report;
}

/** Something that the post gives, which the search starts with. */
export interface Given extends Pick<Step, "rule" | "title" | "reason" | "trust"> {
  addTo(context: Context): Context;
}

/** One way to read a post: its code, and what comes with it. */
export interface PostReading {
  snippet: Snippet;
  source: Source;
  given: Given[];
}

/** One paste. A post may be completed several times: once for each answer, and for each way to read its data. */
export interface PostTask {
  paste: string;
  tools: Tools;
  options: Options;
  progress: Progress;
  parse: Parse;
  /** The time taken so far, without the start of Python and downloads. */
  spentMs: number;
  complete(reading: PostReading, task: PostTask): Promise<Required<Completion>>;
}

/** Past this, no further completion is begun. */
const LIMIT_MS = 20_000;

export const hasTime = ({ spentMs }: PostTask): boolean => spentMs < LIMIT_MS;

/** Whether the run rests on anything but the post and the user's pins. */
export const hasMadeUp = ({ attempt: { context }, bench }: Work): boolean =>
  !context.supplies.every(isReal) || basisOf(context, bench.pins) === "guessed";

/** The same task with nobody watching it. */
export const quietly = (task: PostTask): PostTask => ({ ...task, progress: { signal: task.progress.signal } });
