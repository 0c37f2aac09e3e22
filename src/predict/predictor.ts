import { proxy, wrap } from "comlink";
import type { Predictor } from "../engine/predictor";
import type { Backend } from "./network";
import type { RankerOptions } from "./ranker";
import type { PredictorWorker } from "./worker";

export type PredictorStatus = "loading" | Backend | "failed";

export interface PredictorOptions extends RankerOptions {
  onStatus?: (status: PredictorStatus) => void;
}

/** Starts loading the model in a worker. `predict` waits for it, and gives null if it cannot be had. */
export function createPredictor({ onStatus, ...options }: PredictorOptions = {}): Predictor {
  onStatus?.("loading");
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<PredictorWorker>(worker);
  const waiting = new Set<(answer: null) => void>();
  let failed = false;

  const fail = (cause: unknown) => {
    if (failed) return;
    failed = true;
    console.warn("The type model is not available.", cause);
    worker.terminate();
    onStatus?.("failed");
    for (const answer of waiting) answer(null);
  };
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.message);
  });
  const onBackend = proxy((backend: Backend) => void onStatus?.(backend));
  remote.load(options, onBackend).catch(fail);

  return {
    predict: (queries) =>
      new Promise((answer) => {
        if (failed) return answer(null);
        waiting.add(answer);
        remote
          .predict(queries)
          .then(answer, fail)
          .finally(() => waiting.delete(answer));
      }),
  };
}
