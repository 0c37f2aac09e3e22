import type { Answers, Result } from "../engine/result";
import type { Fix } from "../fix/report";

/** What came of asking the assistant. */
export interface Assistance {
  /** A better completion, with the model's steps marked. */
  result: Result | null;
  fix: Fix | null;
  /** As `Options.answers`, these give the better completion again. */
  answers: Answers;
  questions: number;
  /** What happened, in a sentence. */
  summary: string;
}

export const hasBrokenLines = ({ verdict, steps, run, asides }: Result): boolean =>
  asides.some(({ kind }) => kind === "broken") || (verdict === "stuck" && !run && !steps.length);

/** Names that got an invented function, class or object, where a library may have the real one. */
export const unknownNames = ({ standIns }: Result): string[] =>
  standIns
    .filter(
      ({ name, type, source }) => source !== "pinned" && name !== "self" && (type === null || type === "function"),
    )
    .map(({ name }) => name);

/** Whether there is anything to ask about, other than a fix. */
export const mayNeedAssistant = (result: Result): boolean =>
  (result.verdict === "stuck" && !result.waiting) ||
  hasBrokenLines(result) ||
  (result.verdict === "runs" && unknownNames(result).length > 0);
