import type { Completion, Work } from "../engine/complete";
import type { Options } from "../engine/result";
import { EXPLORE_LIMIT_MS } from "./budget";
import { tryDescribed } from "./described";
import { tryEdges } from "./edges";
import type { Exploration, ExploreRequest, Reading, Risk, Scenario, Watching } from "./exploration";
import { Reach } from "./reach";
import { Risks } from "./risks";
import { mainTrial, showTrial } from "./scenario";
import { labelOf, type Trial } from "./trial";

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
  work: Work,
  { display, seed }: Options,
  request: ExploreRequest,
  { signal, onFound }: Watching,
): Promise<Exploration> {
  const main = await mainTrial(work, request.timeLimitMs ?? EXPLORE_LIMIT_MS, { seed, signal });
  const { budget } = main.bench.shared;
  const { report } = work;
  const pasted = (lines: number[]) => [...new Set(lines.flatMap((line) => report.line(line) ?? []))];
  const shown = new Map<Trial, Scenario>();
  let reading: Reading | null = null;
  let cutShort = false;

  async function show(trial: Trial): Promise<Scenario> {
    const known = shown.get(trial);
    if (known) return known;
    const scenario = {
      ...(await showTrial(work, trial, display)),
      label: labelOf(trial),
      lines: pasted([...trial.finished].filter((line) => !main.finished.has(line))),
      calls: trial.calls,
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
