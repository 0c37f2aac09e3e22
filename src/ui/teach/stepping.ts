// The recording of the shown program, and the place in it. The tab and Present share both.

import { useEffect, useMemo } from "react";
import { create } from "zustand";
import type { Drawing } from "../../engine/drawing";
import { innermostFrame, type Recording } from "../../engine/recording";
import { type LineOf, renumberOutput } from "../../engine/renumber";
import type { Outcome, OutputItem } from "../../engine/runner";
import type { MappedProgram } from "../../program/program";
import { getService } from "../service";
import { type AppState, useApp } from "../store";
import { shownProgram } from "../store/shown";
import { messageOf } from "../text";

export type View = "memory" | "calls" | "drawing";

interface Tape {
  /** The `jobKeyOf` the program that was recorded. */
  key: string | null;
  outcome: Outcome | null;
  problem: string | null;
  busy: boolean;
  /** The picture that the user chose. */
  view: View | null;
}

export const useTape = create<Tape>(() => ({ key: null, outcome: null, problem: null, busy: false, view: null }));

/** One step of a recording, with all that is needed to show it. */
export interface Stepping {
  outcome: Outcome;
  recording: Recording;
  /** Into `recording.steps`. */
  index: number;
  /** In the paste; null at the end. */
  line: number | null;
  lineOf: LineOf;
  /** Whether the run goes on past the last recorded step. */
  isCut: boolean;
}

const programToStep = (state: AppState) => (state.phase === "running" ? null : shownProgram(state));

/** All that decides the steps. It is the same for an equal result, as when a link's output arrives. */
function jobOf({ program, files, stdin, argv, lineMap }: MappedProgram) {
  const { ran, result, alternative } = useApp.getState();
  const skip = lineMap.flatMap((line, index) => (line === null ? index + 1 : []));
  return {
    program,
    files,
    stdin,
    argv,
    skip,
    seed: ran.seed,
    timeLimitMs: ran.timeLimitMs,
    waits: !alternative && Boolean(result?.waiting),
  };
}

const keys = new WeakMap<MappedProgram, string>();
function jobKeyOf(shown: MappedProgram): string {
  if (!keys.has(shown)) keys.set(shown, JSON.stringify(jobOf(shown)));
  return keys.get(shown) as string;
}

let current = new AbortController();

/** Records from step `from` on, and again from nearer if that falls short of step `wanted`. */
async function record(shown: MappedProgram, from: number, wanted: number): Promise<void> {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const key = jobKeyOf(shown);
  useTape.setState((tape) => ({
    key,
    busy: true,
    problem: null,
    ...(tape.key !== key && { outcome: null, view: null }),
  }));
  const { skip, ...job } = jobOf(shown);
  try {
    const outcome = await (await getService()).run({ ...job, display: true, record: { from, skip } }, { signal });
    if (signal.aborted) return;
    const { recording } = outcome;
    if (!recording?.steps.length) throw new Error("Python was stopped before it could hand over its steps.");
    const last = recording.first + recording.steps.length - 1;
    if (wanted > last && isCut(recording) && from < wanted - 1) return record(shown, wanted - 1, wanted);
    useTape.setState({ outcome, busy: false });
    const now = programToStep(useApp.getState());
    if (now && jobKeyOf(now) === key) useApp.setState({ moment: Math.min(wanted, last) });
  } catch (error) {
    if (!signal.aborted)
      useTape.setState({ busy: false, problem: `The run could not be recorded. ${messageOf(error)}` });
  }
}

const isCut = ({ steps }: Recording) => steps.at(-1)?.event !== "end";

/** Goes to a step of the whole run, recording it first if need be. */
export function goTo(step: number): void {
  const shown = programToStep(useApp.getState());
  const { outcome, busy } = useTape.getState();
  const recording = outcome?.recording;
  if (!shown || !recording || busy) return;
  const { first, steps, total } = recording;
  const last = first + steps.length - 1;
  const wanted = Math.max(0, Math.min(step, (total ?? Number.POSITIVE_INFINITY) - 1));
  if (wanted >= first && wanted <= last) useApp.setState({ moment: wanted });
  // Each part shares a step with its neighbour, so that what changed can always be shown.
  else if (wanted === last + 1) void record(shown, last, wanted);
  else void record(shown, Math.max(0, wanted + 2 - steps.length), wanted);
}

/** The current step, or null until there is a recording. It makes none. */
export function useStep(): Stepping | null {
  const shown = useApp(programToStep);
  const moment = useApp((state) => state.moment ?? 0);
  const outcome = useTape((tape) => (shown && tape.key === jobKeyOf(shown) ? tape.outcome : null));
  const lineOf = useMemo(() => (line: number) => shown?.lineMap[line - 1] ?? null, [shown]);
  return useMemo(() => {
    const recording = outcome?.recording;
    if (!recording) return null;
    const index = Math.max(0, Math.min(recording.steps.length - 1, moment - recording.first));
    const line = lineOf(innermostFrame(recording, index)?.line ?? 0);
    return { outcome, recording, index, line, lineOf, isCut: isCut(recording) };
  }, [outcome, moment, lineOf]);
}

/** Records the shown program, and keeps the recording up with it. Gives the step, or else why there is none. */
export function useRecording(): Stepping | string {
  const shown = useApp(programToStep);
  useEffect(() => {
    const { key, problem } = useTape.getState();
    if (!shown?.program) {
      // A recording under way would hold up the run that replaces it.
      if (useTape.getState().busy) useTape.setState({ key: null, busy: false });
      return current.abort();
    }
    const moment = useApp.getState().moment ?? 0;
    if (key !== jobKeyOf(shown) || problem) void record(shown, 0, moment);
    else goTo(moment);
  }, [shown]);
  const problem = useTape((tape) => tape.problem);
  const step = useStep();
  if (!shown?.program) return "Once the snippet has run, step through it here, forwards and backwards.";
  return problem ?? step ?? "Recording the run…";
}

export const isTurtles = (item: OutputItem): item is Drawing => item.kind === "drawing" && item.of === "turtle";

/** The turtle's drawing is left out, as it grows in a picture of its own. */
export function outputSoFar({ outcome, recording, index, lineOf }: Stepping): OutputItem[] {
  let left = recording.steps[index]?.shown ?? 0;
  const items: OutputItem[] = [];
  for (const item of outcome.output) {
    if (left <= 0) break;
    const isText = item.kind === "stdout" || item.kind === "stderr" || item.kind === "input";
    if (!isTurtles(item)) items.push(isText ? { ...item, text: item.text.slice(0, left) } : item);
    left -= isText ? item.text.length : item.kind === "cut" ? item.omitted : 1;
  }
  return renumberOutput(items, lineOf);
}
