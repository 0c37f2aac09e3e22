import type { Alternative } from "../../engine/result";
import type { Runner } from "../../engine/runner";
import harness from "../../post/timing.py?raw";

export const SIZES = [100, 1000, 10_000, 100_000];

/** Seconds, or why there are none. */
export type Timing = number | "slow" | "fails" | "no-data";

const LIMIT_MS = 4000;
/** Ten times the data would take past the limit. */
const SLOW_SECONDS = 0.4;

/** The answer's time at each size, until one is too slow or fails. */
export async function* timesOf(answer: Alternative, run: Runner["run"], signal: AbortSignal): AsyncGenerator<Timing> {
  const lines = answer.program.split("\n");
  const files = [
    ...answer.files,
    { path: "set_up.py", text: lines.slice(0, answer.startsAt - 1).join("\n") },
    { path: "answer.py", text: lines.slice(answer.startsAt - 1).join("\n") },
  ];
  for (const size of SIZES) {
    const job = { program: harness, files, stdin: answer.stdin, argv: [String(size)], timeLimitMs: LIMIT_MS };
    const { end, stdout } = await run(job, { signal });
    const seconds = Number.parseFloat(stdout);
    if (end !== "done") return yield end === "limit" ? "slow" : "fails";
    if (Number.isNaN(seconds)) return yield "no-data";
    yield seconds;
    if (seconds > SLOW_SECONDS) return;
  }
}
