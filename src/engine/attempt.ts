import type { Context } from "../program/context";
import type { Rendered } from "../program/render";
import type { Span } from "../python/span";
import { spanOf } from "./failure";
import { renumberRun, renumberText } from "./renumber";
import type { Patch } from "./rule";
import type { Failure, Outcome } from "./runner";

export interface Dropped {
  rule: string;
  patch: Patch;
  why: string;
  /** It failed the safety check. */
  unsafe?: boolean;
}

/** One program, its run, and how the search came to it. The outcome's lines and spans refer to the snippet. */
export interface Attempt {
  context: Context;
  rendered: Rendered;
  outcome: Outcome;
  /** The time that the run was allowed. */
  timeLimitMs: number;
  /** Why it may not be accepted, whatever its run was like. */
  danger?: string;
  /** Candidates that were tried from here and dropped. */
  dropped: Dropped[];
  origin?: { parent: Attempt; rule: string; patch: Patch; failure: Failure | null; stage: "mock" | "unmock" };
}

/** Whether the program ended by the snippet's own doing. */
export function ended({ outcome }: Attempt): boolean {
  if (outcome.end !== "exit") return outcome.end === "done";
  return outcome.failure?.frames.at(-1)?.owner === "snippet" || !outcome.exitStatus;
}

/** Restates a program's outcome in the lines and columns of the snippet. */
export function inSnippet(outcome: Outcome, { lineMap, shift }: Rendered): Outcome {
  const lineOf = (line: number | null) => (line === null ? null : (lineMap[line - 1] ?? null));
  const restated = ({ line, column, endLine, endColumn }: Span): Span => ({
    line: lineOf(line) ?? 0,
    column: Math.max(0, column - shift),
    endLine: lineOf(endLine) ?? lineOf(line) ?? 0,
    endColumn: Math.max(0, endColumn - shift),
  });
  const restate = (failure: Failure): Failure => ({
    ...failure,
    traceback: renumberText(failure.traceback, lineOf),
    cause: failure.cause && restate(failure.cause),
    frames: failure.frames.map((frame) => {
      if (frame.owner !== "snippet") return frame;
      if (lineOf(frame.span.line) === null) return { ...frame, owner: "supplied", file: "" };
      return {
        ...frame,
        span: restated(frame.span),
        operands: frame.operands.map((operand) => ({ ...operand, span: restated(operand.span) })),
      };
    }),
  });
  return {
    ...outcome,
    ...renumberRun(outcome, lineOf),
    failure: outcome.failure && restate(outcome.failure),
    caught: outcome.caught.map(restate),
    limit: outcome.limit && { ...outcome.limit, line: lineOf(outcome.limit.line) },
    reads: outcome.reads.map((line) => lineOf(line) ?? 0),
    writes: outcome.writes.map((write) => ({ ...write, line: write.line && (lineOf(write.line) ?? 0) })),
    tests: outcome.tests?.map((test) => ({ ...test, line: lineOf(test.line) })),
  };
}

/** Equal for two runs that failed in the same way. */
export function signature({ outcome }: Attempt): string {
  const { failure, limit, reads } = outcome;
  return JSON.stringify([
    failure?.type,
    failure?.message,
    // An exit's own message is only its status.
    failure?.fault.kind === "exit" && failure.cause?.message,
    spanOf(failure),
    limit?.kind,
    failure?.fault.kind === "input" && reads.length,
  ]);
}

export function linesLost(from: Attempt, to: Attempt): boolean {
  const reached = new Set(to.outcome.reached);
  return from.outcome.reached.some((line) => !reached.has(line));
}

/** The attempts that led to this one, from the first. */
export function lineage(attempt: Attempt): Attempt[] {
  const chain = [attempt];
  for (let { origin } = attempt; origin; { origin } = origin.parent) chain.push(origin.parent);
  return chain.reverse();
}
