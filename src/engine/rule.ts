import type { Context } from "../program/context";
import type { Fault } from "../python/fault";
import type { RuleInfo } from "../python/rule-info";
import type { Source } from "../python/source";
import type { Incident } from "./incident";
import type { Ranker } from "./ranker";
import type { Pins, Trust } from "./result";
import type { Failure, Outcome } from "./runner";

/** All that a rule sees. Lines and spans refer to the snippet. */
export interface Situation {
  source: Source;
  context: Context;
  failure: Failure;
  fault: Fault;
  incident: Incident;
  outcome: Outcome;
  ranker: Ranker;
  pins: Pins;
}

export interface Patch {
  context: Context;
  title: string;
  reason: string;
  trust: Trust;
  /** The id of the supply that it adds or changes. Backtracking returns only to patches whose subject is blamed. */
  subject: string;
  /** It fills a gap, so any other failure after it is progress. */
  fills?: boolean;
  /** It supplies the real thing, so no patch without this mark is tried after it. */
  settles?: boolean;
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
