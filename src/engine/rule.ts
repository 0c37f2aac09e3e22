import type { Context } from "../program/context";
import type { Source } from "../python/source";
import type { Blame } from "./blame";
import type { Ranker } from "./ranker";
import type { Pins, Trust } from "./result";
import type { RuleInfo } from "./rule-info";
import type { Failure, Outcome } from "./runner";

/** All that a rule sees. Lines and spans refer to the snippet. */
export interface Situation {
  source: Source;
  context: Context;
  /** Besides exceptions, the type can be TIME_LIMIT or QUIET_END. */
  failure: Failure;
  blame: Blame;
  outcome: Outcome;
  ranker: Ranker;
  pins: Pins;
}

/** The run was stopped for taking too long. */
export const TIME_LIMIT = "TimeLimit";
/** The run ended without an error, though it may have found nothing to work on. */
export const QUIET_END = "QuietEnd";

export interface Patch {
  context: Context;
  title: string;
  reason: string;
  trust: Trust;
  /** The id of the supply that it adds or changes. Backtracking returns only to patches whose subject is blamed. */
  subject: string;
  /** It fills a gap, so any other failure after it is progress. */
  fills?: boolean;
  /** It changes a type, so the same failure after it shows that the type does not matter. */
  retypes?: boolean;
  /** It repeats the step before, and the timeline shows them as one. */
  repeats?: boolean;
  byAssistant?: true;
}

export interface Rule extends RuleInfo {
  /** Candidate patches, best first. */
  propose(situation: Situation): Iterable<Patch>;
}

/** A rule of the unmocker, which names and explains a swap. */
export interface SwapRule extends RuleInfo {
  /** Whether the swap is this rule's. */
  covers(swap: { type: string; ownClass: boolean; predicted: boolean }): boolean;
}
