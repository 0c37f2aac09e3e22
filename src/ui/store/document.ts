// Every change to the user's document is made here, so that each is a step of the one undo history.

import type { Pins, Result } from "../../engine/result";
import { type Contents, newDocument, newId, type UserDocument, withUnixLineEnds } from "../../session/document";
import { type AppState, useApp, type Version } from ".";
import { run } from "./run";
import { keepingMarks } from "./sent-pins";
import { isStale } from "./shown";
import { notifyUntilChange } from "./view";

const { getState, setState } = useApp;

const MOST_STEPS = 1000;
const TYPING_PAUSE_MS = 1000;

/** Keys that follow one another in one field make one step. */
let typing: { field: string; at: number } | null = null;

function show(doc: UserDocument, rest: Partial<AppState>): void {
  typing = null;
  setState({ ...rest, doc, notices: getState().notices.filter(({ about }) => !about) });
}

function stepTo(doc: UserDocument, typed: boolean, rest?: Partial<AppState>): void {
  const { doc: before, past } = getState();
  show(doc, { ...rest, past: [...past, { doc: before, typed }].slice(-MOST_STEPS), future: [] });
}

function changed(doc: UserDocument, contents: Contents): UserDocument {
  const text = withUnixLineEnds(contents.text ?? doc.text);
  const pins = contents.pins ? keepingMarks(doc.pins, contents.pins) : doc.pins;
  // Skipped statements go by line number, which an edit may have moved.
  const moved = text !== doc.text && pins.skip.length > 0;
  // Typing over the whole text leaves none of it, so under a new id the old one stays saved.
  const wiped = text.trim().length <= 1 && doc.text.trim().length > 2;
  return { ...doc, ...contents, id: wiped ? newId() : doc.id, text, pins: moved ? { ...pins, skip: [] } : pins };
}

/** What the user types into a field. The result goes stale, and nothing runs. */
export function typeInto(field: string, contents: Contents): void {
  const { doc } = getState();
  const next = changed(doc, contents);
  const now = performance.now();
  if (typing?.field === field && now - typing.at < TYPING_PAUSE_MS && next.id === doc.id) show(next, {});
  else stepTo(next, true);
  typing = { field, at: now };
}

export function typeText(text: string): void {
  if (withUnixLineEnds(text) !== getState().doc.text) typeInto("text", { text });
}

export function typePins(field: string, pins: Partial<Pins>): void {
  typeInto(field, { pins: { ...getState().doc.pins, ...pins } });
}

/** Changes the document in one step, and runs it. `message` makes a notice that offers to undo the step. */
export function change(contents: Contents, message?: string): Promise<void> {
  stepTo(changed(getState().doc, contents), false);
  if (message) notifyUntilChange(message, { label: "Undo", run: undo });
  return run();
}

/** Finishes the last step, and runs the document that this gives. Undo takes both back as one. */
export function amend(contents: Contents): UserDocument {
  const doc = changed(getState().doc, contents);
  show(doc, {});
  void run();
  return doc;
}

/** A step whose result has been worked out already. */
export function changeWithResult(contents: Contents, result: Result): void {
  const doc = changed(getState().doc, contents);
  stepTo(doc, false, { ran: doc, result, steps: result.steps, selected: null, alternative: null, recorded: null });
}

export function pin(pins: Partial<Pins>): void {
  void change({ pins: { ...getState().doc.pins, ...pins } });
}

/** Whether this is what the page holds before it has opened anything. */
export const isFirstBlank = (doc: UserDocument): boolean => doc === useApp.getInitialState().doc;

/** The one way to another document. The old one is an undo away, and stays saved. `shown` is set along with it. */
export function replace(doc: UserDocument, shown?: Partial<AppState>): void {
  const view = { resultTab: "timeline", outputTab: "output", ...shown };
  if (isFirstBlank(getState().doc)) show(doc, view);
  else stepTo(doc, false, view);
}

/** Starts on another snippet, and runs it. */
export function load(text: string, contents?: Contents): void {
  replace(newDocument({ ...contents, text }));
  void run();
}

function goTo({ doc, typed }: Version, history: Pick<AppState, "past" | "future">): void {
  show(doc, history);
  if (!typed && isStale(getState())) void run();
}

export function undo(): void {
  const { doc, past, future } = getState();
  const version = past.at(-1);
  if (version) goTo(version, { past: past.slice(0, -1), future: [...future, { ...version, doc }] });
}

export function redo(): void {
  const { doc, past, future } = getState();
  const version = future.at(-1);
  if (version) goTo(version, { past: [...past, { ...version, doc }], future: future.slice(0, -1) });
}
