import { type Fault, isKind } from "../python/fault";
import type { Span } from "../python/span";
import type { Failure, Frame, Limit } from "./runner";

/** The snippet's own frames, outermost first. */
export const snippetFrames = (failure: Failure | null | undefined): Frame[] =>
  failure?.frames.filter(({ owner }) => owner === "snippet") ?? [];

/** Where the snippet was when it failed. */
export const spanOf = (failure: Failure | null): Span | undefined => snippetFrames(failure).at(-1)?.span;

/** Whether the failure is for want of something, and not from a wrong use of it. */
export const isMissing = ({ fault, lacks }: Failure): boolean =>
  lacks !== undefined || isKind(fault, "module", "file", "input") || (fault.kind === "name" && fault.scope !== "local");

/** Whether another type or value for something could have made a difference. */
export const isAboutValues = ({ fault, classes, lacks }: Failure): boolean =>
  !lacks && !isKind(fault, "name", "input", "exit", "timeout") && !classes.includes("ImportError");

/** The exceptions that led to this one, nearest first. */
export const causesOf = ({ cause }: Failure): Failure[] => (cause ? [cause, ...causesOf(cause)] : []);

function unraised(type: string, message: string, fault: Fault, line: number | null): Failure {
  const span = { line: line ?? 0, column: 0, endLine: line ?? 0, endColumn: 0 };
  const frames = line ? [{ file: "main.py", owner: "snippet" as const, function: "", span, operands: [] }] : [];
  return { type, classes: [type], message, fault, traceback: "", frames };
}

/** A run that was stopped for going on too long, as a failure that rules can answer. */
export const timeout = ({ line }: Limit): Failure =>
  unraised("TimeLimit", "The loop does not end", { kind: "timeout" }, line);

/** A run that ended without an error, though it may have found nothing to work on. */
export const QUIET_END = unraised("QuietEnd", "Nothing was found", { kind: "none" }, null);

/** Whether a test ran to its check, and that failed. `Failed` is pytest's, for an exception that did not come. */
export const isWrongAnswer = (failure: Failure | null): boolean =>
  ["AssertionError", "DocTestFailure", "Failed"].includes(failure?.type ?? "");
