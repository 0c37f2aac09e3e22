import type { Attempt } from "../engine/attempt";
import type { Goal } from "../engine/goal";
import { type Move, patchOf } from "./moves";
import { movesPast, obstacleTo } from "./obstacles";
import { accidentOf, hasGap, type Trial, trialOf } from "./trial";

/** Steps that only make further moves possible count for this much at most, which is less than any line. */
const MAX_PREPARATIONS = 3;
const LINE = MAX_PREPARATIONS + 2;

/** The last line of the snippet that the trial ran on its way to a line. */
export function lastLineBefore(trial: Trial, line: number): number {
  const passed = obstacleTo(trial, line)?.passed.line ?? 0;
  return trial.bench.origins.slice(0, passed).findLast((origin) => origin !== null) ?? 0;
}

/** To run a line to its end. A move that adds lines needs a search of its own, and is handed to `onAddition`. */
export function reachLine(line: number, start: Trial, onAddition: (from: Trial, move: Move) => void): Goal {
  const trialFor = (attempt: Attempt) => trialOf(start.bench, attempt);
  // In `a and b`, `b` is only supplied once `a` holds.
  const preparations = ({ attempt, moves }: Trial) =>
    attempt.context.supplies.length + moves.filter(({ prepares }) => prepares).length;

  function nearness(attempt: Attempt): number {
    const trial = trialFor(attempt);
    const prepared = Math.min(MAX_PREPARATIONS, Math.max(0, preparations(trial) - preparations(start)));
    const own = lastLineBefore(trial, line) * LINE + prepared;
    if (attempt === start.attempt || !attempt.origin || !hasGap(trial)) return own;
    // Where a new path leads shows only once its gaps are filled.
    return Math.max(own, nearness(attempt.origin.parent) + 0.01);
  }

  return {
    name: "reach-line",
    isMet: (attempt) => trialFor(attempt).finished.has(line),
    nearness,
    *steer(attempt) {
      const trial = trialFor(attempt);
      const obstacle = obstacleTo(trial, line);
      // What goes wrong on a new path is for the rules to mend first.
      if (!obstacle || (attempt !== start.attempt && accidentOf(trial))) return;
      for (const move of movesPast(trial, obstacle)) {
        if (move.bench) onAddition(trial, move);
        else yield patchOf(move);
      }
    },
  };
}
