import type { Result, Step } from "../../engine/result";
import type { OutputItem } from "../../engine/runner";
import type { Status } from "../../service/service";
import { sizeRefusal } from "../editor/size-limit";
import { getService } from "../service";
import { messageOf } from "../text";
import type { Slice } from ".";
import { liveOutput } from "./live-output";
import type { Alternative } from "./shown";

/** "provisional" has a result, which the type model may still refine. */
export type Phase = "empty" | "running" | "provisional" | "done" | "stopped" | "refused" | "failed";

export interface RunSlice {
  phase: Phase;
  /** Why the phase is "refused" or "failed". */
  problem: string | null;
  /** The text that `steps` and `result` belong to. */
  ranText: string;
  steps: Step[];
  result: Result | null;
  /** What the run in progress, or the one that was stopped, has printed. */
  live: OutputItem[];
  /** Shown in place of the result's own program; every run clears it. */
  alternative: Alternative | null;
  status: Status;
  run(): Promise<void>;
  stop(): void;
  /** Drops the work in progress. The signal aborts when it is stopped or replaced in its turn. */
  supersede(): AbortSignal;
  showAlternative(alternative: Alternative | null): void;
}

export const runSlice: Slice<RunSlice> = (set, get) => {
  let current = new AbortController();

  function finish(result: Result, phase: Phase): void {
    const { selected } = get();
    const kept = selected !== null && selected < result.steps.length ? selected : null;
    set({ phase, result, steps: result.steps, live: [], selected: kept });
  }

  return {
    phase: "running",
    problem: null,
    ranText: "",
    steps: [],
    result: null,
    live: [],
    alternative: null,
    status: { python: "starting", loading: null, model: "loading", problem: null },

    supersede() {
      current.abort();
      current = new AbortController();
      return current.signal;
    },

    async run() {
      const signal = get().supersede();
      const { text, pins, timeLimitMs, ranText } = get();
      // With the same text the old result stays up, so that a control which asked for this run keeps its focus.
      // A record's does not: it would lose its label and its warnings.
      const result = text === ranText && !get().recorded ? get().result : null;
      const cleared = { steps: [], live: [], selected: null, alternative: null, recorded: null, problem: null };
      set({ ...cleared, phase: "running", ranText: text, result });
      const refusal = sizeRefusal(new Blob([text]).size, "This text");
      if (refusal) return set({ phase: "refused", problem: `${refusal} It is still in the editor.` });
      if (text.trim() === "") return set({ phase: "empty" });

      const running = () => !signal.aborted && get().phase === "running";
      try {
        const service = await getService();
        const final = await service.complete(
          text,
          { pins, timeLimitMs, display: true },
          {
            signal,
            onSteps: (steps) => running() && set({ steps: [...steps] }),
            onOutput: liveOutput((live) => running() && set({ live })),
            onProvisional: (early) => running() && finish(early, "provisional"),
          },
        );
        if (!signal.aborted) finish(final, "done");
      } catch (error) {
        if (!signal.aborted) set({ phase: "failed", result: null, problem: messageOf(error) });
      }
    },

    stop() {
      if (get().phase !== "running") return;
      current.abort();
      set({ phase: "stopped", result: null });
    },

    showAlternative: (alternative) => set({ alternative, selected: null }),
  };
};
