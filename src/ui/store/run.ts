import type { Result } from "../../engine/result";
import { optionsOf } from "../../session/document";
import { sizeRefusal } from "../editor/size-limit";
import { failingRun } from "../reproduce/reproduction";
import { getService } from "../service";
import { messageOf } from "../text";
import { type Phase, useApp } from ".";
import { liveOutput } from "./live-output";

const { getState, setState } = useApp;

let current = new AbortController();

/** Drops the work in progress. The signal aborts when it is stopped or replaced in its turn. */
export function supersede(): AbortSignal {
  current.abort();
  current = new AbortController();
  return current.signal;
}

function finish(result: Result, phase: Phase): void {
  const { selected } = getState();
  const kept = selected !== null && selected < result.steps.length ? selected : null;
  setState({ phase, result, steps: result.steps, live: [], selected: kept, alternative: failingRun(result) });
}

export async function run(): Promise<void> {
  const signal = supersede();
  const { doc, ran, recorded, result } = getState();
  setState({
    phase: "running",
    problem: null,
    ran: doc,
    // With the same text the old result stays up, so that a control which asked for this run keeps its focus.
    // A record's does not: it would lose its label and its warnings.
    result: doc.text === ran.text && !recorded ? result : null,
    steps: [],
    live: [],
    selected: null,
    moment: null,
    alternative: null,
    recorded: null,
  });
  const refusal = sizeRefusal(new Blob([doc.text]).size, "This text");
  if (refusal) return setState({ phase: "refused", problem: `${refusal} It is still in the editor.` });
  if (doc.text.trim() === "") return setState({ phase: "empty" });

  const running = () => !signal.aborted && getState().phase === "running";
  try {
    const service = await getService();
    const final = await service.complete(doc.text, optionsOf(doc), {
      signal,
      onSteps: (steps) => running() && setState({ steps: [...steps] }),
      onOutput: liveOutput((live) => running() && setState({ live })),
      onProvisional: (early) => running() && finish(early, "provisional"),
    });
    if (!signal.aborted) finish(final, "done");
  } catch (error) {
    if (!signal.aborted) setState({ phase: "failed", result: null, problem: messageOf(error) });
  }
}

export function stop(): void {
  if (getState().phase !== "running") return;
  current.abort();
  setState({ phase: "stopped", result: null });
}

/** Resolves once no run is in progress. */
export function settled(): Promise<void> {
  return new Promise((resolve) => {
    if (getState().phase !== "running") return resolve();
    const unsubscribe = useApp.subscribe(({ phase }) => {
      if (phase === "running") return;
      unsubscribe();
      resolve();
    });
  });
}
