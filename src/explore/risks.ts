import { type Attempt, ended } from "../engine/attempt";
import { spanOf, timeout } from "../engine/failure";
import type { Failure, Limit } from "../engine/runner";
import { judge } from "../engine/verdict";
import type { Risk } from "./exploration";
import type { Move } from "./moves";
import { accidentOf, hasGap, mend, play, type Trial, trialOf } from "./trial";

/** A run that is stopped gets this long once more, so that a slow one is not called endless. */
const PATIENCE_MS = 1500;
const RUNAWAYS: Partial<Record<Limit["kind"], string>> = {
  time: `It was still running after ${PATIENCE_MS / 1000} s.`,
  output: "It was still printing after 1 MB.",
};

/** What went wrong in a run: its error, or that it did not end. */
export function mishapOf(attempt: Attempt): Failure | null {
  const { limit, failure } = attempt.outcome;
  if (!limit) return ended(attempt) ? null : failure;
  const message = RUNAWAYS[limit.kind];
  return message ? { ...timeout(limit), message } : null;
}

/** Failures that ordinary inputs and values lead to: the first found for each class and line. */
export class Risks {
  readonly found: { trial: Trial; from: Risk["from"] }[] = [];
  private readonly places = new Set<string>();

  constructor(private readonly onFound: () => Promise<void>) {}

  /** Notes the scenarios that fail for a reason of their own, and not as the main program does. */
  async ofScenarios([main, ...others]: Trial[]): Promise<void> {
    for (const trial of others) {
      const { bench, attempt, changes } = trial;
      const failure = accidentOf(trial);
      if (!failure || (main && placeOf(main) === placeOf(trial))) continue;
      const { incident } = bench.situation(attempt, failure);
      // A type that we chose badly is our mistake, and so is any value in a call that nothing was varied in.
      const isValue = changes.length > 0 && (incident.depth === "value" || !incident.suspects().length);
      if (isValue || judge(bench, attempt).verdict === "bug") await this.note(trial, "stand-in");
    }
  }

  async note(given: Trial, from: Risk["from"]): Promise<void> {
    const { bench, attempt } = given;
    if (attempt.danger || this.places.has(placeOf(given))) return;
    const isStopped = attempt.outcome.limit?.kind === "time";
    const trial = isStopped ? trialOf(bench, await bench.run(attempt.context, attempt.origin, PATIENCE_MS)) : given;
    const [failure, place] = [mishapOf(trial.attempt), placeOf(trial)];
    if (!failure || !place || this.places.has(place) || failure.frames.at(-1)?.owner === "supplied") return;
    const isOurs =
      (hasGap(trial) && !(from === "input" && failure.fault.kind === "input") && !isUnset(trial)) ||
      bench.situation(trial.attempt, failure).incident.complainsOfStandIn();
    // Code that turns a bad value away is doing its job, unless the description allows the value.
    if (isOurs || (from === "stand-in" && failure.fault.kind === "raise")) return;
    this.places.add(place);
    this.found.push({ trial, from });
    await this.onFound();
  }
}

/** Empty where nothing went wrong on a line of the snippet. A loop is stopped on any of its lines, so those are one. */
function placeOf({ bench, attempt }: Trial): string {
  const failure = mishapOf(attempt);
  const line = bench.origins[(spanOf(failure)?.line ?? 0) - 1];
  return failure && line ? `${failure.type} ${attempt.outcome.limit ? "" : line}` : "";
}

/** The run read a name that the snippet sets on other paths only. */
function isUnset({ bench, attempt: { outcome } }: Trial): boolean {
  const fault = outcome.failure?.fault;
  return fault?.kind === "name" && Boolean(bench.source.scopes.global(fault.name)?.bindings.length);
}

/** Plays a move, and fills the gaps on its path without mending the failure that we are looking for. */
export async function playOut(base: Trial, move: Move): Promise<Trial> {
  const trial = await play(base, move);
  return hasGap(trial) && !isUnset(trial) ? mend(trial, ({ fills }) => Boolean(fills)) : trial;
}
