import type { Step } from "../../engine/result";
import { newDocument } from "../../session/document";
import { replayResult, replayScenario, replayStep, sameProgram } from "../../session/replay";
import type { Session } from "../../session/session";
import { getService } from "../service";
import { type Recorded, useApp } from "../store";
import { replace } from "../store/document";
import { supersede } from "../store/run";
import { asSent } from "../store/sent-pins";
import { messageOf } from "../text";

const { getState, setState } = useApp;

function update(change: Partial<Recorded>): void {
  setState(({ recorded }) => ({ recorded: recorded && { ...recorded, ...change } }));
}

/** A record holds no output, so each step's program is run when the step is first selected. */
function replayStepsOnDemand(session: Session, signal: AbortSignal): void {
  const asked = new Set<number>();
  async function replaySelected(): Promise<void> {
    const { selected } = getState();
    const step = selected === null ? undefined : session.result.steps[selected];
    if (selected === null || !step || asked.has(selected)) return;
    asked.add(selected);
    let replayed: Step;
    try {
      const service = await getService();
      replayed = await replayStep(step, session.result, (job, options) => service.run(job, options), { signal });
    } catch {
      return; // The step stays as recorded, and the run of the whole program reports what is wrong.
    }
    if (!signal.aborted) setState(({ steps }) => ({ steps: steps.with(selected, replayed) }));
  }
  signal.addEventListener("abort", useApp.subscribe(replaySelected));
  void replaySelected();
}

async function replay(session: Session, signal: AbortSignal): Promise<void> {
  const service = await getService();
  const run: typeof service.run = (job, options) => service.run(job, options);
  const { result, difference } = await replayResult(session, run, { signal });
  signal.throwIfAborted();
  setState({ result });
  if (session.scenario) {
    const { label, program } = session.scenario;
    const replayed = await replayScenario(program, result, run, { signal });
    signal.throwIfAborted();
    setState(({ alternative }) => ({ alternative: alternative && { ...replayed, label } }));
  }
  update({ difference, replaying: false });
  const own = await service.complete(session.paste, { pins: session.pins, display: true }, { signal });
  signal.throwIfAborted();
  const ours = sameProgram(own, session.result);
  update({ ours });
  if (!ours) return;
  // A record leaves out what can be worked out again.
  const { standIns, pinTypes, supplied, asides, authorOutput, misspelt, skippable } = own;
  setState({ result: { ...result, standIns, pinTypes, supplied, asides, authorOutput, misspelt, skippable } });
}

/** Shows the recorded timeline at once; the output follows when Python has run the recorded program. */
export function openSession(session: Session, from: Recorded["from"]): void {
  const { paste, pins, result, selected, scenario } = session;
  const signal = supersede();
  const doc = newDocument({ text: paste, pins: from === "sender" ? asSent(pins) : pins });
  replace(doc, {
    ran: doc,
    phase: "done",
    problem: null,
    result,
    steps: result.steps,
    live: [],
    selected,
    alternative: scenario ? { ...scenario.program, label: scenario.label, lineMap: [], run: null, error: null } : null,
    recorded: { from, session, replaying: true, difference: null, ours: null },
  });
  replayStepsOnDemand(session, signal);
  replay(session, signal).catch((error) => {
    if (!signal.aborted) update({ replaying: false, difference: `It could not be run here. ${messageOf(error)}` });
  });
}
