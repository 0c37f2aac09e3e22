import type { Intake, Repair } from "../post/snippet";
import { programAlone } from "../program/program";
import type { SyntaxProblem } from "../python/syntax-problem";
import { PIN_TYPES } from "./pins";
import type { Options, Result, ShownError, Step } from "./result";

// What reading the paste came to, as steps and results. No program is run for any of it.

export const UNRUN = { stage: "intake", error: null, run: null, dropped: [], ms: 0 } satisfies Partial<Step>;

function syntaxError({ type, message, span }: SyntaxProblem, explanation: string): ShownError {
  return { type, message, span, subject: "", traceback: `${type}: ${message}`, explanation, operands: [] };
}

export function repairStep({ rule, title, reason, problem, before, after }: Repair): Step {
  const error =
    problem && syntaxError(problem, `Python cannot read line ${problem.span.line} as it stands: ${problem.message}.`);
  return {
    ...UNRUN,
    rule,
    title,
    reason,
    trust: "real",
    error,
    before: programAlone(before),
    after: programAlone(after),
  };
}

/** The result for a paste that is not Python, is too large, or cannot be read. */
export function turnedAway(
  intake: Exclude<Intake, { kind: "python" }>,
  paste: string,
  { strict }: Options,
  ms: number,
): Result {
  const broken = intake.kind === "broken";
  return {
    ...programAlone(broken ? paste : ""),
    lineMap: broken ? paste.split("\n").map((_, i) => i + 1) : [],
    verdict: broken ? (strict ? "bug" : "stuck") : intake.kind === "too-large" ? "limit" : "not-python",
    basis: "real",
    summary: intake.message,
    error: broken ? syntaxError(intake.problem, intake.message) : null,
    limit: intake.kind === "too-large" ? { kind: "size", line: null } : null,
    blame: null,
    misspelt: null,
    skippable: null,
    run: null,
    steps: [],
    standIns: [],
    pinTypes: PIN_TYPES,
    supplied: [],
    asides: [],
    authorOutput: [],
    packages: [],
    notices: [],
    ms: Math.round(ms),
  };
}
