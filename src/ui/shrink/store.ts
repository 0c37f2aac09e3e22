import { create } from "zustand";
import { type Program, programOf } from "../../program/program";
import { optionsOf } from "../../session/document";
import type { MinimalExample } from "../../shrink/example";
import { getService } from "../service";
import { type AppState, useApp } from "../store";
import { isStale } from "../store/shown";
import { notify } from "../store/view";
import { messageOf } from "../text";

/** The search for a minimal example of `of`, and then what it found. */
interface Shrinking {
  of: Program | null;
  example: MinimalExample | null;
}

const IDLE: Shrinking = { of: null, example: null };

export const useShrinking = create<Shrinking>(() => IDLE);

/** The program on the screen that really fails: a risk, the post's error, a bug, or the user's own data. */
export function failingProgram(state: AppState): Program | null {
  const { result, alternative, phase } = state;
  if (phase !== "done" || isStale(state) || !result) return null;
  if (alternative?.error && alternative.error.type !== "TimeLimit") return alternative;
  // A failure on a file or an input that the user gave is `stuck`, and as real as a bug.
  const { files, stdin } = state.ran.pins;
  const isReal = result.verdict === "bug" || (result.verdict === "stuck" && (files.length > 0 || stdin !== null));
  return isReal && result.error?.span && result.run ? result : (result.reproduction ?? null);
}

let search = new AbortController();

export function dropExample(): void {
  search.abort();
  useShrinking.setState(IDLE);
}

export async function shrinkShown(): Promise<void> {
  const state = useApp.getState();
  const failing = failingProgram(state);
  if (!failing) return;
  dropExample();
  search = new AbortController();
  const { signal } = search;
  const stopWatching = useApp.subscribe((now) => {
    if (now.ran !== state.ran || now.phase !== "done" || isStale(now)) dropExample();
  });
  signal.addEventListener("abort", stopWatching);
  const { timeLimitMs, seed } = optionsOf(state.ran);
  const of = programOf(failing);
  useShrinking.setState({ of });
  try {
    const example = await (await getService()).shrink(of, { timeLimitMs, seed }, signal);
    if (!signal.aborted) useShrinking.setState({ example });
  } catch (error) {
    if (signal.aborted) return;
    dropExample();
    notify(`It could not be shrunk. ${messageOf(error)}`);
  }
}
