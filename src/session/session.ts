import type { Pins, Result } from "../engine/result";
import type { Program } from "../program/program";

/** What a link, a session file and an entry of the history all hold. */
export interface Session {
  paste: string;
  pins: Pins;
  /** When read back, it has the verdict, program and timeline, and no runs: see replay.ts. */
  result: Result;
  /** An index into `result.steps`. */
  selected: number | null;
  scenario?: { label: string; program: Program };
  /** Set on a session that was read back: the checksum of what its program printed for the sender. */
  printed?: string;
}

export const MAX_SESSION_BYTES = 5 * 1024 * 1024;

export type SessionProblem = "cut" | "damaged" | "oversized" | "newer";

const MESSAGES: Record<SessionProblem, (source: string) => string> = {
  cut: (source) => `This ${source} is cut short. Ask the sender for all of it; chat apps often cut long links.`,
  damaged: (source) => `This ${source} is damaged, so it was not opened. Ask the sender for it again.`,
  oversized: (source) => `This ${source} holds more than the limit of 5 MB.`,
  newer: (source) => `This ${source} was made by a newer version of Understudy. Update the app, then open it again.`,
};

/** Its message is fit to show. */
export class SessionError extends Error {
  override readonly name = "SessionError";

  constructor(
    readonly problem: SessionProblem,
    source: string,
  ) {
    super(MESSAGES[problem](source));
  }
}
