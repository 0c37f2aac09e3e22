import type { Result } from "../../engine/result";
import type { Exploration, Scenario } from "../../explore/exploration";
import { optionsOf } from "../../session/document";
import { getService } from "../service";
import { type AppState, useApp } from "../store";
import { isStale, unreachedLines } from "../store/shown";
import { dismiss, notify, showAlternative } from "../store/view";
import { messageOf } from "../text";

const { getState, setState } = useApp;

export const mayExplore = (state: AppState): boolean =>
  state.phase === "done" && Boolean(state.result?.run) && !isStale(state);

let search = new AbortController();

/** Resolves to null when it was stopped, or failed. */
async function ask(request: { line?: number; timeLimitMs?: number }, onFound?: (found: Exploration) => void) {
  search.abort();
  search = new AbortController();
  const { signal } = search;
  const { ran, doc } = getState();
  setState({ exploring: "searching" });
  try {
    const service = await getService();
    const watching = { signal, onFound: onFound && ((found: Exploration) => signal.aborted || onFound(found)) };
    const described = { ...request, description: doc.description };
    const { exploration } = await service.explore(ran.text, optionsOf(ran), described, watching);
    return signal.aborted ? null : exploration;
  } catch (error) {
    if (signal.aborted) return null;
    setState({ exploring: "stopped" });
    notify(`The search for scenarios failed. ${messageOf(error)}`);
    return null;
  }
}

/** Looks for scenarios and risks. With `showCalls`, the first added call takes the main run's place. */
export async function explore({ timeLimitMs, showCalls }: { timeLimitMs?: number; showCalls?: boolean } = {}) {
  let waitsForCall = showCalls;
  function take(exploration: Exploration): void {
    const call = exploration.scenarios.find(({ calls, error }) => calls.length && !error);
    const { selected, alternative } = getState();
    setState({ exploration });
    if (waitsForCall && call && selected === null && !alternative) showAlternative(call);
    waitsForCall &&= !call;
  }
  const exploration = await ask({ timeLimitMs }, take);
  if (!exploration) return;
  take(exploration);
  setState({ exploring: "done" });
}

/** Looks for a scenario that reaches one line, and shows it. */
export async function exploreLine(line: number): Promise<void> {
  const before = getState().exploring;
  const notice = notify(`Looking for values that reach line ${line}…`);
  const found = await ask({ line });
  dismiss(notice);
  if (!found) return;
  const scenario = found.scenarios.find(({ lines }) => lines.includes(line));
  setState({
    exploration: withScenario(getState().exploration ?? { ...found, scenarios: [] }, scenario),
    exploring: before === "searching" ? "stopped" : before,
  });
  if (scenario) showAlternative(scenario);
  else notify(`No values that we tried reach line ${line}. It may be that none can.`);
}

export function stopExploring(): void {
  search.abort();
  setState({ exploring: "stopped" });
}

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
  if (state.ran !== before.ran || (state.phase === "running" && before.phase !== "running")) {
    search.abort();
    setState({ exploration: null, exploring: "no" });
  }
  const finished = state.phase === "done" && before.phase !== "done" && !state.recorded && !state.ran.strict;
  if (finished && state.result && showsNothing(state.result) && /\bdef\s/.test(state.ran.text))
    void explore({ showCalls: true });
}
