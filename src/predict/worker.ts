import { expose } from "comlink";
import type { TypeQuery } from "../engine/predictor";
import { loadRanker, type Rank } from "./ranker";

let rank: Promise<Rank>;
let queue: Promise<unknown> = Promise.resolve();

const api = {
  async load(...settings: Parameters<typeof loadRanker>): Promise<void> {
    rank = loadRanker(...settings);
    await rank;
  },
  /** ONNX Runtime takes one run at a time. */
  predict(queries: TypeQuery[]): ReturnType<Rank> {
    const answer = queue.then(async () => (await rank)(queries));
    queue = answer.catch(() => {});
    return answer;
  },
};

export type PredictorWorker = typeof api;

expose(api);
