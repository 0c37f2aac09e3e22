import { type Attempt, ended } from "./attempt";
import type { Patch } from "./rule";

/** What a search is for. */
export interface Goal {
  /** Stands for the rule on the timeline, where one of the goal's own patches is followed. */
  name: string;
  isMet(attempt: Attempt): boolean;
  /** Higher is nearer. Among attempts that are as near, the one that gets further through the code is better. */
  nearness?(attempt: Attempt): number;
  /** Patches that lead towards the goal. They are tried before those of the rules, which only answer failures. */
  steer?(attempt: Attempt): Iterable<Patch>;
}

export const REACH_THE_END: Goal = { name: "reach-the-end", isMet: ended };
