import type { Result } from "../../engine/result";
import type { Exercise, UserDocument } from "../../session/document";
import type { Headline } from "../result/verdicts";
import { getService } from "../service";
import { type AppState, useApp } from "../store";
import { count, messageOf } from "../text";

let checking = new AbortController();

async function check(doc: UserDocument, exercise: Exercise, signal: AbortSignal): Promise<void> {
  try {
    const [service, { checkExercise }] = await Promise.all([getService(), import("../../exercise/check")]);
    const checks = await checkExercise(doc, exercise, (job) => service.run(job, { signal }));
    if (!signal.aborted) useApp.setState({ checks });
  } catch (error) {
    if (!signal.aborted) useApp.setState({ checks: [{ label: "The tests", problem: messageOf(error) }] });
  }
}

/** Checks the exercise after each run. */
export function followExercise({ ran, phase }: AppState, before: AppState): void {
  if (ran === before.ran && phase === before.phase) return;
  checking.abort();
  checking = new AbortController();
  useApp.setState({ checks: null });
  if (phase === "done" && ran.exercise) void check(ran, ran.exercise, checking.signal);
}

/** An error in the program itself comes before the tests, which it would only make fail. */
export function exerciseFinding({ verdict, waiting }: Result, { ran, checks }: AppState): Headline | undefined {
  if (!ran.exercise || checks?.length === 0 || (verdict !== "runs" && !waiting)) return undefined;
  if (!checks) return { title: "Checking…", tone: "plain", icon: null, sentence: "Running the exercise's tests." };
  const failing = checks.filter(({ problem }) => problem !== null);
  const [first] = failing;
  if (!first) {
    const title = checks.length === 1 ? "The test passes" : `All ${checks.length} tests pass`;
    return { title, tone: "good", icon: "check", sentence: "It is ready to hand in." };
  }
  const title = `${failing.length} of ${count(checks.length, "test")} ${failing.length === 1 ? "fails" : "fail"}`;
  return { title, tone: "bad", icon: "cross", sentence: "Change the code, and run it again." };
}
