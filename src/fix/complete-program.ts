import { completion } from "../engine/complete";
import type { Options, Result, Step } from "../engine/result";
import type { Tools } from "../engine/tools";
import { programOf } from "../program/program";
import { findFix } from "./find";
import { type Fix, type FixReport, NO_FIX } from "./report";
import type { FixRules } from "./rule";

const mends = ({ stage, rule }: Step) => stage === "intake" || rule === "add-import";

/** The repairs and imports that a completion would have made by itself, where they are all that the code lacks. */
function fixBySteps(paste: string, result: Result): Fix | null {
  const made = result.steps.filter(mends);
  const lacksMore = result.steps.some((step) => !mends(step) && step.before.program !== step.after.program);
  if (made.length === 0 || result.verdict !== "runs" || lacksMore || result.asides.length > 0) return null;
  const changes = made.map(({ rule, title, reason }) => ({ rule, title, reason }));
  return {
    ...programOf(result),
    before: paste,
    code: result.program,
    changes,
    tests: 0,
    stdout: result.run?.stdout ?? "",
    usedStandIn: false,
  };
}

/** A fix for a program that is taken as complete, in which a missing colon or import is a bug like any other. */
export async function findFixOfComplete(
  paste: string,
  tools: Tools & FixRules,
  options: Options,
  signal?: AbortSignal,
): Promise<FixReport> {
  const lenient = { ...options, strict: false };
  // A fix is checked by a run to the end, for which the answers typed so far may be too few.
  const madeUpInput = options.pins?.stdin ? [{ ...lenient, pins: { ...options.pins, stdin: null } }] : [];
  for (const tried of [lenient, ...madeUpInput]) {
    const { result } = await completion(paste, tools, tried, { signal });
    const report = result.verdict === "bug" ? await findFix(paste, "bug", tools, tried, signal) : NO_FIX;
    const fix = report.fix ? { ...report.fix, before: paste } : fixBySteps(paste, result);
    if (fix) return { ...report, fix };
  }
  return NO_FIX;
}
