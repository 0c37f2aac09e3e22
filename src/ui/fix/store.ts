import { create } from "zustand";
import type { Step } from "../../engine/result";
import { type Fix, type FixReport, fixTarget, mayNeedFix, NO_FIX } from "../../fix/report";
import { programAlone } from "../../program/program";
import { optionsOf } from "../../session/document";
import { getService } from "../service";
import { type AppState, useApp } from "../store";
import { change, changeWithResult } from "../store/document";
import { isStale } from "../store/shown";
import { messageOf } from "../text";
import { useSettings } from "./settings";

interface FixState extends FixReport {
  searching: boolean;
  asking: boolean;
  /** What came of the last question to the assistant, or why the search broke down. */
  note: { text: string; failed: boolean } | null;
}

const IDLE: FixState = { ...NO_FIX, searching: false, asking: false, note: null };

/** The fix on offer and the assistant's progress, for the result on the screen. */
export const useFix = create<FixState>(() => IDLE);

let current = new AbortController();
let question = new AbortController();

const isSettled = (state: AppState) => state.phase === "done" && !isStale(state);

async function search({ ran, result }: AppState, signal: AbortSignal): Promise<void> {
  if (!result || !mayNeedFix(result) || ran.pins.skip.length) return;
  useFix.setState({ searching: true });
  try {
    const report = await (await getService()).fix(ran.text, ...fixTarget(result, optionsOf(ran)), signal);
    if (!signal.aborted) useFix.setState({ ...report, searching: false });
  } catch (error) {
    const note = { text: `The search for a fix broke down. ${messageOf(error)}`, failed: true };
    if (!signal.aborted) useFix.setState({ searching: false, note });
  }
}

/** Looks for a fix whenever a result settles, and drops all work when it no longer belongs to the editor's text. */
export function followResults(): () => void {
  function follow(state: AppState, before?: AppState): void {
    if (before && isSettled(state) === isSettled(before) && state.ran === before.ran) return;
    current.abort();
    current = new AbortController();
    useFix.setState(IDLE);
    // The reader of a complete program is meant to find the fix, and gets ours only by asking.
    if (isSettled(state) && !state.ran.strict) void search(state, current.signal);
  }
  follow(useApp.getState());
  return useApp.subscribe(follow);
}

export const askForFix = (): Promise<void> => search(useApp.getState(), current.signal);

export async function askAssistant(): Promise<void> {
  const { ran } = useApp.getState();
  const { on, ...endpoint } = useSettings.getState();
  if (!on) return;
  question = new AbortController();
  const signal = AbortSignal.any([current.signal, question.signal]);
  useFix.setState({ asking: true, note: null });
  try {
    const service = await getService();
    const { result, answers, fix, summary } = await service.assist(ran.text, endpoint, optionsOf(ran), signal);
    if (signal.aborted) return;
    if (result) changeWithResult({ answers }, result);
    useFix.setState({ asking: false, note: { text: summary, failed: false }, ...(fix && { fix, others: [] }) });
  } catch (error) {
    if (!signal.aborted) useFix.setState({ asking: false, note: { text: messageOf(error), failed: true } });
  }
}

export function stopAssistant(): void {
  question.abort();
  useFix.setState({ asking: false, note: { text: "The assistant was stopped. Nothing has changed.", failed: false } });
}

// Once the assistant is off or elsewhere, by the word of any tab, nothing more may be sent.
useSettings.subscribe(({ on, url }, before) => {
  if (useFix.getState().asking && (!on || url !== before.url)) stopAssistant();
});

export async function applyFix(fix: Fix): Promise<void> {
  const { doc, result: failed } = useApp.getState();
  const inThread =
    failed?.part !== undefined &&
    (await import("../post/fix-in-thread")).fixInThread(doc.text, failed.asides, fix.before, fix.code);
  const text = inThread || fix.code;
  await change({ text }, "The fix was applied.");
  const { result, ran, phase } = useApp.getState();
  if (!fix.byAssistant || !result || ran.text !== text || phase !== "done") return;
  // The model's work stays marked as such, on the timeline and in links.
  const step: Step = {
    stage: "intake",
    rule: "assistant-fix",
    trust: "guessed",
    byAssistant: true,
    run: null,
    dropped: [],
    ms: 0,
    title: fix.changes.map(({ title }) => title).join("; "),
    reason: "The language model proposed this change to your code, and you applied it.",
    error: failed?.error ? { ...failed.error, span: null, operands: [] } : null,
    before: programAlone(doc.text),
    after: programAlone(text),
  };
  const steps = [step, ...result.steps];
  useApp.setState({ result: { ...result, steps }, steps });
}
