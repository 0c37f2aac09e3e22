import { programOf } from "../../program/program";
import { settingsOf, type UserDocument } from "../../session/document";
import { encodeLink } from "../../session/link";
import type { Session, Shared } from "../../session/session";
import type { AppState } from "../store";
import { isStale } from "../store/shown";

const asShared = (doc: UserDocument): Shared => ({ paste: doc.text, pins: doc.pins, settings: settingsOf(doc) });

/** The result on screen, with the document that it belongs to. */
export function currentSession(state: AppState): Session | null {
  const { result, selected, alternative, recorded } = state;
  if (!result) return null;
  const session: Session = {
    ...asShared(isStale(state) ? state.ran : state.doc),
    result,
    selected,
    moment: state.resultTab === "stepper" ? (state.moment ?? undefined) : undefined,
    printed: recorded?.session.printed,
  };
  if (!alternative) return session;
  return { ...session, scenario: { label: alternative.label, program: programOf(alternative) } };
}

/** The document as it is now, with its result if it has one. */
export function currentWork(state: AppState): Session | Shared {
  const settled = !isStale(state) && state.phase !== "running" && !state.result?.waiting && !state.doc.exercise;
  return (settled && currentSession(state)) || asShared(state.doc);
}

export function urlOf(session: Shared, query = ""): string {
  return `${location.origin}${location.pathname}${query}${encodeLink(session)}`;
}
