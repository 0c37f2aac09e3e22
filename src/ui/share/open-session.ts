import type { Step } from "../../engine/result";
import { sameProgram } from "../../session/change";
import { newDocument, optionsOf, type UserDocument } from "../../session/document";
import { replayResult, replayScenario, replayStep } from "../../session/replay";
import { hasResult, type Session, type Shared } from "../../session/session";
import { getService } from "../service";
import { type Recorded, useApp } from "../store";
import { replace } from "../store/document";
import { run as runAfresh, supersede } from "../store/run";
import { asSent } from "../store/sent-pins";
import { notifyUntilChange } from "../store/view";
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
      replayed = await replayStep(step, session.result, (job, options) => service.run(job, options), {
        signal,
        timeLimitMs: session.settings?.timeLimitMs,
        seed: session.settings?.seed,
      });
    } catch {
      return; // The step stays as recorded, and the run of the whole program reports what is wrong.
    }
    if (!signal.aborted) setState(({ steps }) => ({ steps: steps.with(selected, replayed) }));
  }
  signal.addEventListener("abort", useApp.subscribe(replaySelected));
  void replaySelected();
}

async function replay(session: Session, doc: UserDocument, signal: AbortSignal): Promise<void> {
  const service = await getService();
  const run: typeof service.run = (job, options) => service.run(job, options);
  const options = { signal, timeLimitMs: doc.timeLimitMs, seed: doc.seed };
  const { result, difference } = await replayResult(session, run, options);
  signal.throwIfAborted();
  setState({ result });
  if (session.scenario) {
    const { label, program } = session.scenario;
    const replayed = await replayScenario(program, result, run, options);
    signal.throwIfAborted();
    setState(({ alternative }) => ({ alternative: alternative && { ...replayed, label } }));
  }
  update({ difference, replaying: false });
  const own = await service.complete(doc.text, optionsOf(doc), { signal });
  signal.throwIfAborted();
  const ours = sameProgram(own, session.result);
  update({ ours });
  if (!ours) return;
  // A record leaves out what can be worked out again.
  const { steps, verdict, summary, run: shownRun } = result;
  setState({ result: own.verdict === verdict ? { ...own, steps, summary, run: shownRun } : result });
}

/** Shows the recorded timeline at once; the output follows when Python has run the recorded program. */
export function openSession(session: Session | Shared, from: Recorded["from"]): void {
  const { paste, pins, settings, leftOut = [] } = session;
  const doc = newDocument({ ...settings, text: paste, pins: from === "sender" ? asSent(pins) : pins });
  const sent = from === "sender" ? { sent: doc } : {};
  if (!hasResult(session)) {
    replace(doc, sent);
    for (const path of leftOut) {
      notifyUntilChange(
        `The sender's \`${path}\` was too large to send, so it is made up here. Ask for it, and drop it on the page.`,
      );
    }
    return void runAfresh();
  }
  const { result, selected, moment, scenario } = session;
  const signal = supersede();
  replace(doc, {
    ...sent,
    ran: doc,
    phase: "done",
    problem: null,
    result,
    steps: result.steps,
    live: [],
    selected,
    moment: moment ?? null,
    resultTab: moment === undefined ? "timeline" : "stepper",
    alternative: scenario ? { ...scenario.program, label: scenario.label, lineMap: [], run: null, error: null } : null,
    recorded: { from, session, replaying: true, difference: null, ours: null },
  });
  replayStepsOnDemand(session, signal);
  replay(session, doc, signal).catch((error) => {
    if (!signal.aborted) update({ replaying: false, difference: `It could not be run here. ${messageOf(error)}` });
  });
}
