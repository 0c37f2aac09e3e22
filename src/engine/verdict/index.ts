import { type Attempt, ended } from "../attempt";
import type { Workbench } from "../workbench";
import type { Judgement } from "./judgement";
import { ofACompleteProgram } from "./of-a-complete-program";
import { ofAName } from "./of-a-name";
import { ofTheSetUp } from "./of-the-set-up";
import { ofTheValues } from "./of-the-values";
import { ofTheWorld } from "./of-the-world";

export { acquit } from "./acquit";

/** The verdict depends on the last run and on what it was given, and never on how the search came to it. */
export function judge(bench: Workbench, attempt: Attempt, acquitted?: Set<string>): Judgement {
  const { failure } = attempt.outcome;
  if (ended(attempt)) return { verdict: "runs", blame: null };
  if (attempt.outcome.limit || !failure) return { verdict: "limit", blame: null };
  const situation = bench.situation(attempt, failure);
  if (bench.options.strict) return ofACompleteProgram(situation);
  return (
    ofTheSetUp(situation) ??
    ofTheWorld(situation) ??
    ofAName(situation) ??
    ofTheValues(situation, attempt.rendered, acquitted)
  );
}
