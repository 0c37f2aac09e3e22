import type { Result } from "../../engine/result";
import { withCredits } from "../address/credits";
import { useApp } from "../store";
import { mayTakeProgram } from "../store/recorded";
import { run } from "../store/run";
import { isStale } from "../store/shown";
import { notify } from "../store/view";

/** The program for Copy and Export, after a run if the snippet has changed. Null when there is none to take. */
export async function takeProgram(): Promise<Result | null> {
  if (isStale(useApp.getState())) await run();
  const state = useApp.getState();
  if (isStale(state) || state.phase === "running" || !state.result?.program) {
    notify("Nothing was taken, because the snippet as it is now has no completed program.");
    return null;
  }
  const shown = { ...state.result, ...state.alternative };
  return (await mayTakeProgram()) ? { ...shown, program: withCredits(shown.program, state.ran.text) } : null;
}
