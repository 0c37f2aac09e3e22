import type { Pins, Result } from "../engine/result";
import type { Program } from "../program/program";
import type { Settings } from "./document";

/** The version of links and session files that is written. Every earlier one is read. */
export const FORMAT = 2;

/** A document as it travels. With no result, it is run when it is opened. */
export interface Shared {
  paste: string;
  pins: Pins;
  settings?: Partial<Settings>;
  /** The paths of the pinned files that were too large to send. */
  leftOut?: string[];
}

/** A document with its result: what an entry of the history holds, and most links and session files. */
export interface Session extends Shared {
  /** When read back, it has the verdict, program and timeline, and no runs: see replay.ts. */
  result: Result;
  /** An index into `result.steps`. */
  selected: number | null;
  /** The step of Line by line to open on, from 0. */
  moment?: number;
  scenario?: { label: string; program: Program };
  /** Set on a session that was read back: the checksum of what its program printed for the sender. */
  printed?: string;
}

export const hasResult = (shared: Shared): shared is Session => "result" in shared;

/** The assistant's answers are trusted as code, so a link or a file neither gives nor takes them. */
export function withoutAnswers<T extends Shared>(shared: T): T {
  if (!shared.settings) return shared;
  const { answers: _, ...settings } = shared.settings;
  return { ...shared, settings };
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
