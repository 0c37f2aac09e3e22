import { completion } from "../engine/complete";
import { addedCallIn } from "../engine/failing-call";
import type { Options } from "../engine/result";
import { dangerOfEdit } from "../engine/safety";
import type { Tools } from "../engine/tools";
import { readSource } from "../libraries/source";
import { programOf } from "../program/program";
import { loadParser } from "../python/tree";
import { objectionToRun, objectionToText } from "./guard";
import { failuresIn, Harness } from "./harness";
import type { Change, Fix } from "./report";
import { hasTests } from "./tests";
import type { Version } from "./version";

/** An edit can make a loop endless, so its run gets this long, or a few times what the original took. */
const TRIAL_LIMIT_MS = 1500;

/** Completes a snippet and its edited versions, and decides whether one of them is a fix. */
export class FixChecker {
  constructor(
    private readonly tools: Tools,
    private readonly options: Options,
    private readonly signal?: AbortSignal,
  ) {}

  /** Null when the text is not Python. `hangs` spares a second wait for code that is known not to end. */
  async open(code: string, hangs = false): Promise<Version | null> {
    return this.complete(code, hangs ? TRIAL_LIMIT_MS / 3 : this.options.timeLimitMs);
  }

  /** The edited snippet's version, or why it may not stand in for the one before. */
  async edited(before: Version, code: string, mayMendTest = false): Promise<Version | string> {
    const [[problem], parse] = await Promise.all([this.tools.runner.parse([code]), loadParser()]);
    if (problem) return `${problem.type}: ${problem.message}`;
    const objection = objectionToText(before, readSource(code, parse), mayMendTest);
    if (objection) return objection;
    const { limit, ms } = before.attempt.outcome;
    const after = await this.complete(code, Math.max(TRIAL_LIMIT_MS, limit ? 0 : ms * 3), addedCallIn(before.attempt));
    if (!after) return "It is not Python.";
    const danger = dangerOfEdit(before, after);
    if (danger) return danger;
    // An edit may fail further on than the old code got, but only one that ends has to have come by the old place.
    return (after.result.verdict === "runs" && objectionToRun(before, after)) || after;
  }

  harness(subject: Version): Harness {
    return new Harness(subject, this.tools.runner, this.signal);
  }

  /** The fix, when the edited snippet runs to its end and passes every test. */
  async confirm(original: Version, edited: Version, changes: Change[]): Promise<Fix | null> {
    if (edited.result.verdict !== "runs") return null;
    const usedStandIn = edited.result.basis === "stand-in";
    const fix = {
      ...programOf(edited.result),
      before: original.source.code,
      code: edited.source.code,
      changes,
      stdout: edited.attempt.outcome.stdout,
      usedStandIn,
    };
    if (!hasTests(edited.source)) {
      const reached = new Set(edited.attempt.outcome.reached);
      return { ...fix, tests: edited.source.all("assert_statement").filter(({ line }) => reached.has(line)).length };
    }
    const tally = (wanted: string) => edited.result.tests?.filter(({ status }) => status === wanted).length ?? 0;
    const [passed, miswritten] = [tally("passed"), tally("miswritten")];
    const survey = await this.harness(edited).survey();
    return survey && failuresIn(survey) === 0
      ? { ...fix, tests: Math.max(passed, survey.tests.length - miswritten) }
      : null;
  }

  private async complete(code: string, timeLimitMs: number | undefined, call?: string): Promise<Version | null> {
    const options = { ...this.options, timeLimitMs, call, display: false };
    const { result, work } = await completion(code, this.tools, options, { signal: this.signal });
    return work ? { source: work.bench.source, attempt: work.attempt, report: work.report, result } : null;
  }
}
