import type { Result, ShownError, ShownRun, Step } from "../../engine/result";
import { runsAlike } from "../../session/document";
import type { Alternative, AppState } from ".";

/** The program that Copy, Export, Share, the stepper and the output follow. */
export function shownProgram(state: AppState): Alternative | Result | null {
  return state.alternative ?? state.result;
}

/** The result, while what is shown is its own last run. */
export function finalResult({ result, selected, alternative, phase }: AppState): Result | null {
  return selected === null && !alternative && phase !== "running" ? result : null;
}

export function selectedStep(state: AppState): Step | null {
  return state.selected === null ? null : (state.steps[state.selected] ?? null);
}

export function shownRun(state: AppState): ShownRun | null {
  return (selectedStep(state) ?? shownProgram(state))?.run ?? null;
}

export function shownError(state: AppState): ShownError | null {
  return (selectedStep(state) ?? shownProgram(state))?.error ?? null;
}

export const showsMainRun = (state: AppState): boolean => state.selected === null && !state.alternative;

/** It holds through the next run too, so that the prompt keeps its focus and the keys typed ahead. */
export const isWaiting = (state: AppState): boolean => showsMainRun(state) && Boolean(state.result?.waiting);

export function isStale(state: AppState): boolean {
  return !runsAlike(state.doc, state.ran);
}

export function unreachedLines(run: ShownRun): number[] {
  const reached = new Set(run.reached);
  return run.statements.filter((line) => !reached.has(line));
}
