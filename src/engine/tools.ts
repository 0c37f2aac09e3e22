import type { TakeIn } from "../post/snippet";
import type { Source } from "../python/source";
import type { Predictor } from "./predictor";
import type { Rule, SwapRule } from "./rule";
import type { Failure, Runner } from "./runner";

export interface Knowledge {
  takeIn: TakeIn;
  /** In the order in which their candidates are tried. */
  mockRules: Rule[];
  swapRules: SwapRule[];
  explain(failure: Failure, source: Source, notices: Set<string>): string;
}

/** What the engine is handed. */
export interface Tools extends Knowledge {
  runner: Runner;
  predictor?: Predictor;
}
