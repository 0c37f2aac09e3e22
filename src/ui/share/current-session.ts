import { encodeLink } from "../../session/link";
import type { Session } from "../../session/session";
import type { AppState } from "../store";

/** The result on screen, with the text that it belongs to. */
export function currentSession({ ran, result, selected, alternative, recorded }: AppState): Session | null {
  if (!result) return null;
  const session: Session = { paste: ran.text, pins: ran.pins, result, selected, printed: recorded?.session.printed };
  if (!alternative) return session;
  const { label, program, files, stdin, argv } = alternative;
  return { ...session, scenario: { label, program: { program, files, stdin, argv } } };
}

export function urlOf(session: Session, query = ""): string {
  return `${location.origin}${location.pathname}${query}${encodeLink(session)}`;
}
