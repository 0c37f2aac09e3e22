import { isLink } from "../../session/address";
import { openDrafts } from "../../session/draft";
import { openHistory } from "../../session/history";
import { EMBEDDED } from "../shell/media";
import { type AppState, useApp } from "../store";
import { load } from "../store/document";
import { isStale } from "../store/shown";
import { notify } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { currentSession } from "./current-session";
import { openLink } from "./open-link";

export const drafts = openDrafts(notify);
export const pastSessions = openHistory(notify);

/** Whether the editor holds a sender's snippet just as it came. */
function isSenders({ recorded, doc, ran }: AppState): boolean {
  return recorded?.from === "sender" && doc === ran;
}

function keepDraft(state: AppState, before: AppState): void {
  // Text that has no result is in no past session, so its draft must outlast whatever takes its place.
  const unfinished = before.doc.text.trim() !== "" && (isStale(before) || before.phase !== "done");
  if (state.doc.id !== before.doc.id && (unfinished || isSenders(state))) drafts.branch();
  const changed = state.doc.text !== before.doc.text || state.doc.pins !== before.doc.pins || isSenders(before);
  if (changed && !isSenders(state)) drafts.save({ paste: state.doc.text, pins: state.doc.pins });
}

function keepSession(state: AppState, before: AppState): void {
  const finished = state.result !== before.result && (state.phase === "done" || state.phase === "provisional");
  const session = finished && !state.recorded && state.ran.text !== WELCOME && currentSession(state);
  if (session) void pastSessions.save(session);
}

/** Once the page has moved on from a link, a reload must bring back the draft and not the link. */
function forgetLink(): void {
  if (isLink(location.hash) && !EMBEDDED) history.replaceState(null, "", location.pathname + location.search);
}

function openAddress(): boolean {
  if (!isLink(location.hash)) return false;
  const opened = openLink(location.hash);
  if (!opened) forgetLink();
  return opened;
}

export function openOwnWork(): void {
  const draft = EMBEDDED ? null : drafts.load();
  if (draft?.paste.trim()) load(draft.paste, { pins: draft.pins });
  else load(WELCOME);
}

/** Opens the link or the draft, and from then on keeps the draft and the past sessions. */
export function startKeeping(): void {
  const { text: early, pins } = useApp.getState().doc;
  if (!EMBEDDED) {
    // Someone who pasted before this code had loaded is not interrupted, and their last draft stays too.
    if (early !== "") {
      drafts.branch();
      drafts.save({ paste: early, pins });
    }
    useApp.subscribe((state, before) => {
      keepDraft(state, before);
      keepSession(state, before);
      if (isSenders(before) && !isSenders(state)) forgetLink();
    });
  }
  addEventListener("hashchange", openAddress);
  if (!openAddress() && early === "") openOwnWork();
}
