import type { Prediction, TypeQuery } from "../engine/predictor";
import type { Result, Step } from "../engine/result";
import type { Job, Outcome, OutputItem, Runner } from "../engine/runner";
import type { Exploration } from "../explore/exploration";

// The page and the engine's worker call each other over one channel, which keeps their messages in order.

/** One request to the engine. The flags spare it from sending what nobody is listening for. */
export interface Call {
  id: number;
  model: boolean;
  verdict: boolean;
  steps: boolean;
  output: boolean;
}

/** What the page does for the engine. */
export interface Host {
  /** With a `listener`, output goes back to it through `EngineWorker.hear` as it is printed. */
  run(call: number, job: Job, listener: number | null): Promise<Outcome>;
  parse: Runner["parse"];
  predict(queries: TypeQuery[]): Promise<Prediction[][] | null>;
  verdict(call: number, result: Result): void;
  steps(call: number, steps: Step[]): void;
  found(call: number, exploration: Exploration): void;
  output(call: number, items: OutputItem[], fresh: boolean): void;
}
