// Saves the document and its finished runs as they come, and opens what the page's address asks for.

import { isLink } from "../../session/address";
import { hasPins, type UserDocument } from "../../session/document";
import { openDrafts } from "../../session/draft";
import { openHistory } from "../../session/history";
import { isLarge } from "../../session/large-files";
import { EMBEDDED } from "../shell/media";
import { type AppState, useApp } from "../store";
import { isFirstBlank, load, replace } from "../store/document";
import { run } from "../store/run";
import { notify } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { currentSession } from "./current-session";
import { openLink } from "./open-link";

/** A blank page and the untouched example are nobody's work. */
function isWork({ text, pins, description, exercise }: UserDocument): boolean {
  return (text.trim() !== "" && text !== WELCOME) || hasPins(pins) || description !== "" || Boolean(exercise);
}

export const drafts = openDrafts(notify, { isWork });
export const pastRuns = openHistory(notify);

/** The document that was on screen before a sender's took its place. */
let ownWork: Promise<UserDocument | null> = Promise.resolve(null);
/** The fragment of the address, while the document that it holds is on screen. */
let openedFragment: string | null = null;

function keepDocument({ doc, sent }: AppState, before: AppState): void {
  if (doc === before.doc) return;
  if (doc !== sent) void drafts.save(doc);
  else if (before.doc !== before.sent && !isFirstBlank(before.doc)) ownWork = Promise.resolve(before.doc);
  if (location.hash === openedFragment) forgetLink();
}

function keepRun(state: AppState, before: AppState): void {
  const finished = state.result !== before.result && (state.phase === "done" || state.phase === "provisional");
  const session = finished && !state.recorded && isWork(state.ran) && currentSession(state);
  // Each turn of a game would be a past session of its own.
  if (!session || session.result.waiting) return;
  // A record would hold a large file once more for each run.
  if (session.pins.files.some(isLarge)) void drafts.saveCopy(state.ran);
  else void pastRuns.save(session);
}

/** Once the page has moved on from a link, a reload must bring back the draft and not the link. */
function forgetLink(): void {
  openedFragment = null;
  if (!EMBEDDED) history.replaceState(null, "", location.pathname + location.search);
}

function openAddress(): boolean {
  openedFragment = null;
  if (!isLink(location.hash)) return false;
  if (openLink(location.hash)) openedFragment = location.hash;
  else forgetLink();
  return openedFragment !== null;
}

function onAddressChange(): void {
  const leftLink = openedFragment !== null && !isLink(location.hash);
  openAddress();
  if (leftLink) void openOwnWork();
}

/** Someone who goes on to something else while the draft is being read is not interrupted. */
export async function openOwnWork(): Promise<void> {
  const shown = useApp.getState().doc;
  const own = await ownWork;
  if (useApp.getState().doc !== shown) return;
  if (!own || !isWork(own)) return load(WELCOME);
  replace(own);
  void run();
}

/** Opens the link or the draft, and from then on keeps the user's work. Resolves to a function that stops that. */
export async function startKeeping(): Promise<() => void> {
  const early = useApp.getState();
  const listening = new AbortController();
  if (!EMBEDDED) {
    ownWork = drafts.load();
    if (!isFirstBlank(early.doc) && early.doc !== early.sent) void drafts.save(early.doc);
    const unsubscribe = useApp.subscribe((state, before) => {
      keepDocument(state, before);
      keepRun(state, before);
    });
    listening.signal.addEventListener("abort", unsubscribe);
    void ownWork.then(drafts.tidy);
  }
  addEventListener("hashchange", onAddressChange, listening);
  if (!openAddress() && isFirstBlank(early.doc)) await openOwnWork();
  return () => listening.abort();
}
