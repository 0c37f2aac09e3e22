import type { Result } from "../../engine/result";
import type { Exploration, Scenario } from "../../explore/exploration";
import { getService } from "../service";
import type { AppState, Slice } from "../store";
import { isStale, unreachedLines } from "../store/shown";
import { messageOf } from "../text";

export interface ExploreSlice {
  /** What has been found for the result on screen; every run clears it. */
  exploration: Exploration | null;
  exploring: "no" | "searching" | "stopped" | "done";
  /** The user's description of the input. */
  description: string;
  /** Looks for scenarios and risks. With `showCalls`, the first added call takes the main run's place. */
  explore(how?: { timeLimitMs?: number; showCalls?: boolean }): Promise<void>;
  /** Looks for a scenario that reaches one line, and shows it. */
  exploreLine(line: number): Promise<void>;
  stopExploring(): void;
  forgetExploration(andDescription: boolean): void;
}

export const mayExplore = (state: AppState): boolean =>
  state.phase === "done" && Boolean(state.result?.run) && !isStale(state);

let search = new AbortController();

export const exploreSlice: Slice<ExploreSlice> = (set, get) => {
  /** Resolves to null when it was stopped, or failed. */
  async function ask(quest: { line?: number; timeLimitMs?: number }, onFound?: (found: Exploration) => void) {
    search.abort();
    search = new AbortController();
    const { signal } = search;
    const { ranText, pins, timeLimitMs, description } = get();
    set({ exploring: "searching" });
    try {
      const service = await getService();
      const watching = { signal, onFound: onFound && ((found: Exploration) => signal.aborted || onFound(found)) };
      const { exploration } = await service.explore(
        ranText,
        { pins, timeLimitMs, display: true },
        { ...quest, description },
        watching,
      );
      return signal.aborted ? null : exploration;
    } catch (error) {
      if (signal.aborted) return null;
      set({ exploring: "stopped" });
      get().notify(`The search for scenarios failed. ${messageOf(error)}`);
      return null;
    }
  }

  return {
    exploration: null,
    exploring: "no",
    description: "",

    async explore({ timeLimitMs, showCalls } = {}) {
      let waitsForCall = showCalls;
      function take(exploration: Exploration): void {
        const call = exploration.scenarios.find(({ calls, error }) => calls.length && !error);
        const { selected, alternative } = get();
        set({ exploration });
        if (waitsForCall && call && selected === null && !alternative) get().showAlternative(call);
        waitsForCall &&= !call;
      }
      const exploration = await ask({ timeLimitMs }, take);
      if (!exploration) return;
      take(exploration);
      set({ exploring: "done" });
    },

    async exploreLine(line) {
      const before = get().exploring;
      get().notify(`Looking for values that reach line ${line}…`);
      const notice = get().notices.at(-1);
      const found = await ask({ line });
      if (notice) get().dismiss(notice);
      if (!found) return;
      const scenario = found.scenarios.find(({ lines }) => lines.includes(line));
      set({
        exploration: withScenario(get().exploration ?? { ...found, scenarios: [] }, scenario),
        exploring: before === "searching" ? "stopped" : before,
      });
      if (scenario) get().showAlternative(scenario);
      else get().notify(`No values that we tried reach line ${line}. It may be that none can.`);
    },

    stopExploring() {
      search.abort();
      set({ exploring: "stopped" });
    },

    forgetExploration(andDescription) {
      search.abort();
      set({ exploration: null, exploring: "no", ...(andDescription && { description: "" }) });
    },
  };
};

function withScenario(known: Exploration, scenario: Scenario | undefined): Exploration {
  if (!scenario) return known;
  return {
    ...known,
    scenarios: [...known.scenarios, scenario],
    unreached: known.unreached.filter((line) => !scenario.lines.includes(line)),
  };
}

function showsNothing({ verdict, run }: Result): boolean {
  return verdict === "runs" && run !== null && run.output.length === 0 && unreachedLines(run).length > 0;
}

/** Drops what was found for an earlier run, and tries the functions of a snippet that shows nothing. */
export function followResults(state: AppState, before: AppState): void {
  const loaded = state.loads !== before.loads;
  if (loaded || (state.phase === "running" && before.phase !== "running")) state.forgetExploration(loaded);
  const finished = state.phase === "done" && before.phase !== "done" && !state.recorded;
  if (finished && state.result && showsNothing(state.result) && /\bdef\s/.test(state.ranText))
    void state.explore({ showCalls: true });
}
