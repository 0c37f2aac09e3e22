import { proxy, wrap } from "comlink";
import type { Predictor } from "../engine/predictor";
import type { Backend } from "./backend";
import type { RankerOptions } from "./ranker";
import type { PredictorWorker } from "./worker";

export type PredictorStatus = "loading" | Backend | "failed";

export interface PredictorOptions extends RankerOptions {
  onStatus?: (status: PredictorStatus) => void;
}

export interface ClosablePredictor extends Predictor {
  /** Ends the worker. Every call gives null from then on. */
  close(): void;
}

/** Starts loading the model in a worker. `predict` waits for it, and gives null if it cannot be had. */
export function createPredictor({ onStatus, ...options }: PredictorOptions = {}): ClosablePredictor {
  onStatus?.("loading");
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<PredictorWorker>(worker);
  const waiting = new Set<(answer: null) => void>();
  let closed = false;

  const close = () => {
    closed = true;
    worker.terminate();
    for (const answer of waiting) answer(null);
  };
  const fail = (cause: unknown) => {
    if (closed) return;
    console.warn("The type model is not available.", cause);
    close();
    onStatus?.("failed");
  };
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.message);
  });
  const onBackend = proxy((backend: Backend) => void onStatus?.(backend));
  remote.load(options, onBackend).catch(fail);

  return {
    close,
    predict: (queries) =>
      new Promise((answer) => {
        if (closed) return answer(null);
        waiting.add(answer);
        remote
          .predict(queries)
          .then(answer, fail)
          .finally(() => waiting.delete(answer));
      }),
  };
}
