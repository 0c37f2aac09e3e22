import { keyOf, programOf } from "../../program/program";
import { type Attempt, ended } from "../attempt";
import { fromStandIns } from "../basis";
import type { Completion } from "../complete";
import { markPrinted } from "../effects/mark-printed";
import { observe } from "../effects/observe";
import { changed } from "../refine";
import type { Options, Progress, Result } from "../result";
import { Search } from "../search";
import type { Workbench } from "../workbench";
import { isVariable } from "./candidates";
import { improveExample } from "./improve";

const OTHER_VALUES = "other-values";

/** The attempt with its ordinary values moved along, if the program still gets as far. */
async function shifted(bench: Workbench, start: Attempt, by: number): Promise<Attempt> {
  const { source } = bench;
  const wholes = bench
    .situationAt(start, source.tree)
    .incident.all()
    .filter((one) => isVariable(one) && !one.site.path.length);
  const context = changed(
    { source, context: start.context },
    wholes.map((suspect) => ({ suspect, requirements: [{ kind: "shift", by }] })),
  );
  const patch = {
    context,
    subject: "",
    trust: "guessed" as const,
    title: "Took other values",
    reason: "You asked for another example.",
  };
  const first = await bench.run(context, { parent: start, rule: OTHER_VALUES, patch, failure: null, stage: "unmock" });
  const other = await new Search(bench, { runs: 12, patience: 8 }).from(first);
  if (ended(other) && !other.danger && keyOf(other.rendered) !== keyOf(start.rendered)) return other;
  bench.notices.add("We found no other values that this code runs on.");
  return start;
}

/**
 * Makes a completion that runs show more, after its verdict is out: better values, and for a person to look at, what
 * the program changed, its chains link by link, and which output came from a stand-in.
 */
export async function withExample(
  completion: Completion,
  options: Options = {},
  progress: Progress = {},
): Promise<Completion> {
  const { result, work } = completion;
  if (!work || result.verdict !== "runs" || options.strict) return completion;
  if (!work.attempt.context.supplies.length && !options.display) return completion;
  progress.onVerdict?.(result);
  const { bench, report } = work;
  const [began, noticed] = [bench.elapsedMs, bench.notices.size];
  const variant = bench.pins.variant ?? 0;
  // What has been compared with the post's output, or with other answers, stays as it was then.
  const isCompared =
    !variant && (result.alternatives?.length || result.outputChecks?.some(({ difference }) => !difference));
  const start = variant ? await shifted(bench, work.attempt, variant) : work.attempt;
  const attempt = isCompared ? start : await improveExample(bench, start);
  const observed = options.display ? await observe(bench, attempt, fromStandIns(bench, attempt).shown) : undefined;
  const run = report.run(attempt);
  const improved: Result = {
    ...result,
    ...programOf(attempt.rendered),
    lineMap: attempt.rendered.lineMap.map((line) => report.line(line)),
    run: { ...run, output: markPrinted(run.output, observed?.marked ?? [], result.standInLines ?? []) },
    steps: [...result.steps, ...report.steps(attempt).slice(report.steps(work.attempt).length)],
    standIns: report.standIns(attempt),
    effects: observed?.effects,
    chains: observed?.chains.map((chain) => ({ ...chain, line: report.line(chain.line) ?? 0 })),
    notices: [...result.notices, ...[...bench.notices].slice(noticed)],
    ms: result.ms + Math.round(bench.elapsedMs - began),
  };
  return { result: improved, work: { ...work, attempt } };
}
