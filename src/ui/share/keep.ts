import { openDrafts } from "../../session/draft";
import { openHistory } from "../../session/history";
import { decodeLink, isLink } from "../../session/link";
import { EMBEDDED } from "../shell/media";
import { type AppState, useApp } from "../store";
import { isStale } from "../store/shown";
import { WELCOME } from "../teach/welcome";
import { messageOf } from "../text";
import { currentSession } from "./current-session";
import { openSession } from "./open-session";

const notify = (message: string) => useApp.getState().notify(message);

export const drafts = openDrafts(notify);
export const pastSessions = openHistory(notify);

/** Whether the editor holds a sender's snippet just as it came. */
function isSenders({ recorded, text, ranText }: AppState): boolean {
  return recorded?.from === "sender" && text === ranText;
}

function keepDraft(state: AppState, before: AppState): void {
  // Text that has no result is in no past session, so its draft must outlast whatever takes its place.
  const unfinished = before.text.trim() !== "" && (isStale(before) || before.phase !== "done");
  if (state.loads !== before.loads && (unfinished || isSenders(state))) drafts.branch();
  const changed = state.text !== before.text || state.pins !== before.pins || isSenders(before);
  if (changed && !isSenders(state)) drafts.save({ paste: state.text, pins: state.pins });
}

function keepSession(state: AppState, before: AppState): void {
  const finished = state.result !== before.result && (state.phase === "done" || state.phase === "provisional");
  const session = finished && !state.recorded && state.ranText !== WELCOME && currentSession(state);
  if (session) void pastSessions.save(session);
}

/** Once the page has moved on from a link, a reload must bring back the draft and not the link. */
function forgetLink(): void {
  if (isLink(location.hash) && !EMBEDDED) history.replaceState(null, "", location.pathname + location.search);
}

function openLink(): boolean {
  if (!isLink(location.hash)) return false;
  try {
    openSession(decodeLink(location.hash), "sender");
    return true;
  } catch (error) {
    notify(messageOf(error));
    forgetLink();
    return false;
  }
}

export function openOwnWork(): void {
  const draft = EMBEDDED ? null : drafts.load();
  if (draft?.paste.trim()) useApp.getState().load(draft.paste, draft.pins);
  else useApp.getState().load(WELCOME);
}

/** Opens the link or the draft, and from then on keeps the draft and the past sessions. */
export function startKeeping(): void {
  const { text: early, pins } = useApp.getState();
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
  addEventListener("hashchange", openLink);
  if (!openLink() && early === "") openOwnWork();
}
