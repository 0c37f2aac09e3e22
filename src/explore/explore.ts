import { type Attempt, inSnippet } from "../engine/attempt";
import type { Completion } from "../engine/complete";
import { programOf } from "../engine/report";
import type { Options } from "../engine/result";
import { loadParser } from "../python/tree";
import { ScenarioBench } from "./bench";
import { EXPLORE_LIMIT_MS, RunBudget } from "./budget";
import { tryDescribed } from "./described";
import { tryEdges } from "./edges";
import type { Exploration, ExploreRequest, Reading, Risk, Scenario, Watching } from "./exploration";
import { Reach } from "./reach";
import { mishapOf, Risks } from "./risks";
import { labelOf, type Trial, trialOf } from "./trial";

/** How much of the budget may be gone at the end of each phase, so that the next has some left. */
const SHARES = { input: 0.5, lines: 0.85, edges: 1 };

const NOTHING: Exploration = { scenarios: [], risks: [], reading: null, unreached: [], runs: 0, cutShort: false };

/** Looks for scenarios and risks around a completion, which it leaves as it is. */
export async function explore(
  { work }: Completion,
  options: Options = {},
  request: ExploreRequest = {},
  watching: Watching = {},
): Promise<Exploration> {
  return work ? exploreFrom(work, options, request, watching) : NOTHING;
}

async function exploreFrom(
  { bench: completed, attempt, report }: NonNullable<Completion["work"]>,
  { display, seed }: Options,
  request: ExploreRequest,
  { signal, onFound }: Watching,
): Promise<Exploration> {
  const budget = new RunBudget(request.timeLimitMs ?? EXPLORE_LIMIT_MS, attempt.outcome.limit ? 0 : attempt.outcome.ms);
  const bench = new ScenarioBench(completed.source, {
    tools: completed.tools,
    pins: completed.pins,
    seed,
    parse: await loadParser(),
    budget,
    signal,
  });
  // Lines that ran before a limit did run, though no scenario that hits one is kept.
  const ran = new Set(attempt.outcome.reached);
  const main = { ...trialOf(bench, attempt), ...(attempt.outcome.limit && { started: ran, finished: ran }) };
  const pasted = (lines: number[]) => [...new Set(lines.flatMap((line) => report.line(line) ?? []))];
  const shown = new Map<Trial, Scenario>();
  let reading: Reading | null = null;
  let cutShort = false;

  /** The search runs without figures and values, so what is kept runs once more for them. */
  async function displayed({ rendered, outcome, timeLimitMs }: Attempt): Promise<Attempt["outcome"]> {
    if (!display || outcome.limit) return outcome;
    const job = { ...programOf(rendered), timeLimitMs: Math.max(timeLimitMs, completed.timeLimitMs), display, seed };
    return inSnippet(await completed.tools.runner.run(job, { signal }), rendered);
  }

  async function show(trial: Trial): Promise<Scenario> {
    const known = shown.get(trial);
    if (known) return known;
    const { rendered } = trial.attempt;
    const outcome = trial.bench.restate({ ...trial.attempt, outcome: await displayed(trial.attempt) });
    const mishap = mishapOf({ ...trial.attempt, outcome });
    const scenario = {
      ...programOf(rendered),
      lineMap: rendered.lineMap.map((line) => report.line(trial.bench.origins[(line ?? 0) - 1] ?? null)),
      label: labelOf(trial),
      lines: pasted([...trial.finished].filter((line) => !main.finished.has(line))),
      calls: trial.calls,
      run: report.run({ ...trial.attempt, outcome }),
      error: mishap && report.error(mishap),
    };
    shown.set(trial, scenario);
    return scenario;
  }

  async function snapshot(): Promise<Exploration> {
    const scenarios: Scenario[] = [];
    const found: Risk[] = [];
    for (const trial of reach.cover()) scenarios.push(await show(trial));
    for (const { trial, from } of risks.found) {
      const { error, ...scenario } = await show(trial);
      if (error) found.push({ ...scenario, error, from });
    }
    return { scenarios, risks: found, reading, unreached: pasted(reach.unreached), runs: budget.runs, cutShort };
  }

  const announce = async () => onFound?.(await snapshot());
  const reach = new Reach(main, announce);
  const risks = new Risks(announce);
  async function phase(share: number, work: () => Promise<void>): Promise<void> {
    budget.share = share;
    await work();
    signal?.throwIfAborted();
    cutShort ||= budget.spent;
  }

  if (request.line !== undefined) {
    await phase(1, () => reach.seek(reach.unreached.filter((line) => report.line(line) === request.line)));
    return snapshot();
  }
  await phase(SHARES.input, async () => {
    await reach.callAll();
    reading = await tryDescribed(reach.trials, risks, request.description);
  });
  await phase(SHARES.lines, () => reach.seek(reach.unreached));
  await phase(SHARES.edges, async () => {
    await tryEdges(reach.trials, risks, Boolean(reading?.understood.length));
    await risks.ofScenarios(reach.trials);
  });
  return snapshot();
}
