import { isBuiltin, modulesNamed } from "../libraries/imports";
import { writtenFor } from "../libraries/removed";
import { oversize } from "../post/limits";
import { threadOf } from "../post/thread";
import { programOf } from "../program/program";
import { callOf } from "../python/nodes";
import type { Source } from "../python/source";
import { loadParser, type Node } from "../python/tree";
import { unique } from "../values/lists";
import type { Attempt } from "./attempt";
import { basisOf, fromStandIns } from "./basis";
import { callRoutes, sentRequests, showLastQuery } from "./call-routes";
import { leftOutLines } from "./carry-on";
import { withFailingCall } from "./failing-call";
import { snippetFrames } from "./failure";
import { repairStep, turnedAway, UNRUN } from "./intake-steps";
import { PIN_TYPES, pinnedContext } from "./pins";
import { completePost } from "./post/complete-post";
import { completeThread } from "./post/complete-thread";
import type { Completion, PostReading, PostTask, Work } from "./post/task";
import { Report } from "./report";
import type { Options, Progress, Result } from "./result";
import { withTests } from "./run-tests";
import { refusalsAt, warningOf } from "./safety";
import { FULL_BUDGET, Search } from "./search";
import { strictly } from "./strict";
import { summarise } from "./summary";
import type { Tools } from "./tools";
import { unmock } from "./unmock";
import { acquit, judge } from "./verdict";
import { Workbench } from "./workbench";

export type { Completion, Work };

export async function completion(
  paste: string,
  given: Tools,
  options: Options = {},
  progress: Progress = {},
): Promise<Completion> {
  const tools = options.strict ? strictly(given) : given;
  // The first call waits for Python to start, which is not part of a completion's time.
  const [parse] = await Promise.all([loadParser(), tools.runner.parse([])]);
  const began = performance.now();
  const task: PostTask = { paste, tools, options, progress, parse, spentMs: 0, complete: completeReading };
  const thread = options.strict || oversize(paste) ? null : threadOf(paste);
  const answered = thread && (await completeThread(thread, task));
  if (answered) return answered;
  const intake = await tools.takeIn(paste, (sources) => tools.runner.parse(sources));
  task.spentMs = performance.now() - began;
  return intake.kind === "python"
    ? completePost(intake.snippet, task)
    : { result: turnedAway(intake, paste, options, task.spentMs) };
}

/** The search, for one way to read a post. */
async function completeReading({ snippet, source, given }: PostReading, task: PostTask): Promise<Required<Completion>> {
  const { paste, tools, options, progress, parse } = task;
  const bench = new Workbench(source, tools, options, progress);
  bench.spend(task.spentMs);
  for (const notice of snippet.notices) bench.notices.add(notice);
  const report = new Report(bench, snippet, paste, parse);
  const repairs = snippet.repairs.map(repairStep);
  let start = pinnedContext(source, bench.pins, options.given);
  for (const { addTo, ...step } of given) {
    const before = programOf(bench.render(start));
    start = addTo(start);
    repairs.push({ ...UNRUN, ...step, before, after: programOf(bench.render(start)) });
  }
  const onAdvance = (attempt: Attempt) => progress.onSteps?.([...repairs, ...report.steps(attempt)]);
  progress.onSteps?.(repairs);
  void bench.ranker.learn(likelyMissing(source));

  const search = (from: Attempt) => new Search(bench, { ...FULL_BUDGET, onAdvance }).from(from);
  let attempt = await search(await bench.run(start));
  if (attempt.outcome.limit?.kind === "time" && attempt.timeLimitMs < bench.timeLimitMs) {
    attempt = await bench.run(attempt.context, attempt.origin, bench.timeLimitMs);
    if (!attempt.outcome.limit) attempt = await search(attempt);
  }
  const calls = await callRoutes(bench, await showLastQuery(bench, attempt), onAdvance);
  attempt = await unmock(bench, calls.attempt, onAdvance);
  if (!options.strict) attempt = await withFailingCall(bench, await withTests(bench, attempt), options.call);
  const judgement = judge(bench, attempt, await acquit(bench, attempt));

  const { outcome, rendered, context } = attempt;
  const { verdict, blame } = judgement;
  const error = (verdict === "bug" || verdict === "stuck") && outcome.failure ? report.error(outcome.failure) : null;
  const limit = outcome.limit && { ...outcome.limit, line: report.line(outcome.limit.line) };
  const failedAt = snippetFrames(outcome.failure)[0]?.span.line ?? 0;
  const more = verdict === "bug" && source.tree.children.some(({ line }) => line > failedAt);
  const hazard = warningOf(source, attempt, (line) => report.line(line));
  const faked = fromStandIns(bench, attempt);
  const linesOf = (nodes: Node[]) => unique(nodes.flatMap(({ line }) => report.line(line) ?? [])).sort((a, b) => a - b);
  const result: Result = {
    ...programOf(rendered),
    verdict,
    error,
    blame,
    limit,
    lineMap: rendered.lineMap.map((line) => report.line(line)),
    basis: basisOf(context, bench.pins),
    standInLines: linesOf([...faked.shown, ...faked.assigned]),
    summary: summarise(verdict, {
      context,
      pins: bench.pins,
      fakedLines: linesOf(faked.shown),
      strict: options.strict,
      repairs: snippet.repairs.filter(({ rule }) => rule !== "carry-on" && rule !== "question-set-up").length,
      leftOut: leftOutLines(snippet, bench.pins.skip),
      error,
      limit,
      timeLimitMs: bench.timeLimitMs,
    }),
    blamesPin: judgement.blamesPin,
    misspelt: judgement.misspelt ?? null,
    skippable: more ? report.line(failedAt) : null,
    tests: outcome.tests?.length ? outcome.tests.map((test) => ({ ...test, line: report.line(test.line) })) : undefined,
    writtenFor: verdict === "bug" && outcome.failure ? writtenFor(outcome.failure.fault) : undefined,
    run: report.run(attempt),
    steps: [...repairs, ...report.steps(attempt)],
    standIns: report.standIns(attempt),
    pinTypes: PIN_TYPES,
    supplied: report.supplied(attempt),
    requests: sentRequests(calls, attempt),
    asides: snippet.asides,
    authorOutput: snippet.authorOutput,
    packages: outcome.packages,
    hazard,
    notices: [...(hazard ? [hazard] : []), ...refusalsAt(attempt), ...outcome.notices, ...bench.notices],
    ms: Math.round(bench.elapsedMs),
  };
  return {
    result: bench.waitsForInput && outcome.failure?.fault.kind === "input" ? waitingAt(result) : result,
    work: { bench, attempt, report },
  };
}

/** Running out of the user's own answers is no error: the next one is asked for. */
function waitingAt(result: Result): Result {
  const line = result.error?.span?.line;
  if (!line) return result;
  return {
    ...result,
    waiting: { line },
    error: null,
    blame: null,
    summary: `It is waiting for input on line ${line}.`,
  };
}

/** Names that the model can think about while the first run is under way. */
function likelyMissing(source: Source): string[] {
  const unbound = source.scopes
    .all()
    .filter(
      ({ name, bindings, reads }) =>
        !bindings.length && !isBuiltin(name) && !name.startsWith("__") && !reads.every(callOf),
    );
  return unbound
    .map(({ name }) => name)
    .filter((name) => !modulesNamed(name).length)
    .slice(0, 200);
}
