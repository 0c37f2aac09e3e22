import { diffArrays } from "diff";
import { renumberRun, renumberText } from "../engine/renumber";
import type { Result, ShownError, ShownRun, Step } from "../engine/result";
import type { Outcome, Runner, RunOptions } from "../engine/runner";
import type { MappedProgram, Program } from "../program/program";
import { checksum } from "./bytes";
import { MAX_EDIT_LENGTH, splitLines } from "./change";
import type { Session } from "./session";

// A record holds no output: it comes from running the recorded programs in the sandbox.

type LineMap = MappedProgram["lineMap"];
type ReplayOptions = RunOptions & { timeLimitMs?: number; seed?: number };

function runRecorded({ program, files, stdin, argv }: Program, run: Runner["run"], options: ReplayOptions) {
  const { timeLimitMs = 5000, seed, ...rest } = options;
  return run({ program, files, stdin, argv, timeLimitMs, seed, display: true }, rest);
}

const through = (lineMap: LineMap) => (line: number) => lineMap[line - 1] ?? null;

const show = (outcome: Outcome, lineMap: LineMap) => renumberRun(outcome, through(lineMap));

function withTraceback(error: ShownError | null, { failure }: Outcome, lineMap: LineMap): ShownError | null {
  if (!error || failure?.type !== error.type) return error;
  return { ...error, traceback: renumberText(failure.traceback, through(lineMap)) };
}

/** Carries the final program's line map over to another program, through the lines that they share. */
function lineMapOf(program: Program, final: MappedProgram): LineMap {
  const bare = (text: string) => splitLines(text).map((line) => line.trim());
  const parts = diffArrays(bare(final.program), bare(program.program), { maxEditLength: MAX_EDIT_LENGTH }) ?? [];
  let at = 0;
  return parts.flatMap(({ added, removed, count }) => {
    if (added) return new Array<null>(count).fill(null);
    at += count;
    return removed ? [] : Array.from({ length: count }, (_, index) => final.lineMap[at - count + index] ?? null);
  });
}

function differenceFrom({ result, printed }: Session, outcome: Outcome): string | null {
  const ending = (limited: boolean, error: string | undefined) =>
    limited ? "hit a limit" : error ? `failed with \`${error}\`` : "ran to the end";
  const recorded = ending(result.verdict === "limit", result.verdict === "runs" ? undefined : result.error?.type);
  const raised = outcome.end === "error" || (outcome.end === "exit" && result.verdict !== "runs");
  const now = ending(outcome.end === "limit", raised ? outcome.failure?.type : undefined);
  if (now !== recorded) return `The record says that the program ${recorded}, but here it ${now}.`;
  if (outcome.end === "limit" || printed === undefined || printed === checksum(outcome.stdout)) return null;
  return "The program printed something different here from what the record says.";
}

/** Runs the recorded program. `difference` is a sentence when it did not do what the record says. */
export async function replayResult(
  session: Session,
  run: Runner["run"],
  options: ReplayOptions = {},
): Promise<{ result: Result; difference: string | null }> {
  const { result } = session;
  if (result.verdict === "not-python" || !result.program) return { result, difference: null };
  const outcome = await runRecorded(result, run, options);
  return {
    result: {
      ...result,
      run: show(outcome, result.lineMap),
      error: withTraceback(result.error, outcome, result.lineMap),
    },
    difference: differenceFrom(session, outcome),
  };
}

/** A recorded scenario's program, with its line map, its run and the error that it ends on. */
export async function replayScenario(
  program: Program,
  result: Result,
  run: Runner["run"],
  options: ReplayOptions = {},
): Promise<MappedProgram & { run: ShownRun; error: ShownError | null }> {
  const outcome = await runRecorded(program, run, options);
  const lineMap = lineMapOf(program, result);
  const shown = { ...program, lineMap, run: show(outcome, lineMap) };
  if (outcome.end !== "error" || !outcome.failure) return { ...shown, error: null };
  const { type, message } = outcome.failure;
  const traceback = renumberText(outcome.failure.traceback, through(lineMap));
  return { ...shown, error: { type, message, traceback, subject: "", span: null, explanation: "", operands: [] } };
}

/** The recorded step, with the run that it stands for and that run's traceback. */
export async function replayStep(
  step: Step,
  result: Result,
  run: Runner["run"],
  options: ReplayOptions = {},
): Promise<Step> {
  if (step.stage === "intake") return step;
  const program = step.error ? step.before : step.after;
  const outcome = await runRecorded(program, run, options);
  const lineMap = lineMapOf(program, result);
  return { ...step, run: show(outcome, lineMap), error: withTraceback(step.error, outcome, lineMap) };
}
