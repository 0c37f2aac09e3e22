import type { Job, Outcome, Runner } from "../engine/runner";
import type { Exercise, UserDocument } from "../session/document";
import RUN_TESTS from "./run_tests.py?raw";

export interface Check {
  label: string;
  /** Why it fails; null when it passes. */
  problem: string | null;
}

const UNFINISHED = "It did not finish within the limits.";

function jobOf({ text, pins, timeLimitMs, seed }: UserDocument, { input }: Exercise): Job {
  return {
    program: text,
    files: pins.files,
    stdin: input,
    argv: [],
    timeLimitMs,
    seed,
    waits: !text.includes("EOFError"),
  };
}

/** The student's code can write to the same stream, so a line may be anything. */
function parsed(line: string | undefined): unknown {
  try {
    return JSON.parse(line ?? "");
  } catch {
    return undefined;
  }
}

function testsIn({ stdout, failure, limit }: Outcome): Check[] {
  const [labels, ...problems] = stdout.split("\n").map(parsed);
  if (!Array.isArray(labels))
    return [{ label: "The tests", problem: `They could not be read. ${failure?.message ?? ""}`.trim() }];
  if (labels.length === 0) return [{ label: "The tests", problem: "They hold no `assert` and no `test_` function." }];
  const stopped = problems.indexOf(undefined);
  const unrun = (index: number) =>
    index > stopped ? "It was not reached." : limit ? UNFINISHED : "The program ended before it did.";
  return labels.map((label, index) => {
    const problem = problems[index];
    return { label: String(label), problem: problem === null || typeof problem === "string" ? problem : unrun(index) };
  });
}

/** Spaces at the ends of lines, and blank lines at the end, cannot be seen and do not count. */
function linesOf(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  return text.trim() === "" ? [] : lines.map((line) => line.trimEnd());
}

function differenceFrom(expected: string, { stdout, end, failure, limit }: Outcome): string | null {
  if (limit) return UNFINISHED;
  if (end === "error") return `The program failed with ${failure?.type}.`;
  const [wanted, got] = [linesOf(expected), linesOf(stdout)];
  const at = (wanted.length > got.length ? wanted : got).findIndex((_, index) => wanted[index] !== got[index]);
  if (at < 0) return null;
  const shown = (line: string | undefined) => (line === undefined ? "nothing" : JSON.stringify(line.slice(0, 200)));
  return `Line ${at + 1} should be ${shown(wanted[at])}, and is ${shown(got[at])}.`;
}

/** Runs the text in the editor, and never a recorded program, so that a link cannot claim a pass. */
export async function checkExercise(doc: UserDocument, exercise: Exercise, run: Runner["run"]): Promise<Check[]> {
  const job = jobOf(doc, exercise);
  const checks: Check[] = [];
  if (exercise.tests.trim()) {
    const code = [
      { path: "_exercise/solution.py", text: doc.text },
      { path: "_exercise/tests.py", text: exercise.tests },
    ];
    checks.push(...testsIn(await run({ ...job, program: RUN_TESTS, files: [...job.files, ...code], waits: false })));
  }
  if (exercise.output.trim()) {
    checks.push({ label: "The expected output", problem: differenceFrom(exercise.output, await run(job)) });
  }
  return checks;
}
