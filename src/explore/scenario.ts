import { inSnippet } from "../engine/attempt";
import type { Work } from "../engine/complete";
import { programOf } from "../program/program";
import { loadParser } from "../python/tree";
import { ScenarioBench, type Shared } from "./bench";
import { RunBudget } from "./budget";
import type { Scenario } from "./exploration";
import { mishapOf } from "./risks";
import { type Trial, trialOf } from "./trial";

/** A completion's last run, as the start of a search with a budget of its own. */
export async function mainTrial(
  { bench: { source, tools, pins }, attempt }: Work,
  limitMs: number,
  rest: Pick<Shared, "seed" | "signal" | "onRun">,
): Promise<Trial> {
  const { limit, ms, reached } = attempt.outcome;
  const budget = new RunBudget(limitMs, limit ? 0 : ms);
  const bench = new ScenarioBench(source, { tools, pins, parse: await loadParser(), budget, ...rest });
  // Lines that ran before a limit did run, though no scenario that hits one is kept.
  return { ...trialOf(bench, attempt), ...(limit && { started: new Set(reached), finished: new Set(reached) }) };
}

/** A trial as the reader sees it, in the lines of the paste. */
export async function showTrial(
  { bench: completed, report }: Work,
  { bench, attempt }: Trial,
  display = false,
): Promise<Omit<Scenario, "label" | "lines" | "calls">> {
  const { rendered } = attempt;
  // The search runs without figures and values, so what is kept runs once more for them.
  const { seed, signal } = bench.shared;
  const timeLimitMs = Math.max(attempt.timeLimitMs, completed.timeLimitMs);
  const job = { ...programOf(rendered), timeLimitMs, display, seed };
  const again =
    display && !attempt.outcome.limit && inSnippet(await completed.tools.runner.run(job, { signal }), rendered);
  const outcome = bench.restate({ ...attempt, outcome: again || attempt.outcome });
  const mishap = mishapOf({ ...attempt, outcome });
  return {
    ...programOf(rendered),
    lineMap: rendered.lineMap.map((line) => report.line(bench.origins[(line ?? 0) - 1] ?? null)),
    run: report.run({ ...attempt, outcome }),
    error: mishap && report.error(mishap),
  };
}
