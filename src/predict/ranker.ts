import labels from "../../models/labels.json";
import weightsUrl from "../../models/types.onnx?url";
import vocabularyUrl from "../../models/vocabulary.txt?url";
import type { Prediction, TypeQuery } from "../engine/predictor";
import { loadParser } from "../python/tree";
import { type Backend, firstBackend } from "./backend";
import { FEATURES_PER_TOKEN, TOKENS, tokenize } from "./features";
import { openNetwork } from "./network";
import { type Outline, outline } from "./outline";

export interface RankerOptions {
  /** The backend to try first, whatever the adapter. */
  backend?: Backend;
  /** Stay on WebGPU however slow it is. */
  insist?: boolean;
  weightsUrl?: string;
}

export type Rank = (queries: TypeQuery[]) => Promise<Prediction[][]>;

/** Bounds the memory of one run, and holds all the names of any ordinary snippet. */
const BATCH = 128;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** Loads the model, moving to wasm whenever WebGPU fails. Calls to the result must not overlap. */
export async function loadRanker(options: RankerOptions, onBackend: (backend: Backend) => unknown): Promise<Rank> {
  const [parse, weights, vocabulary, first] = await Promise.all([
    loadParser(),
    download(options.weightsUrl ?? weightsUrl).then(async (response) => new Uint8Array(await response.arrayBuffer())),
    download(vocabularyUrl).then((response) => response.text()),
    options.backend ?? firstBackend(),
  ]);
  const numbers = new Map(vocabulary.split(/\r?\n/).map((feature, number) => [feature, number]));

  const run = await openNetwork(weights, { first, insist: options.insist ?? false, onBackend });

  // The engine asks about one snippet many times over.
  let last: { code: string; snippet: Outline } | undefined;
  const encode = (queries: TypeQuery[]): Int32Array => {
    const features = new Int32Array(queries.length * TOKENS * FEATURES_PER_TOKEN);
    for (const [row, query] of queries.entries()) {
      if (last?.code !== query.code) last = { code: query.code, snippet: outline(parse(query.code)) };
      for (const [slot, token] of tokenize(last.snippet, query).entries()) {
        const known = token.flatMap((feature) => numbers.get(feature) ?? []);
        features.set(known, (row * TOKENS + slot) * FEATURES_PER_TOKEN);
      }
    }
    return features;
  };

  // The parser's first use is slow, and loading is the time to pay for it.
  encode([{ code: "import os\nprint('Files:', os.listdir(path)[0] + 1)", name: "path", seen: [] }]);

  return async (queries) => {
    const rankings: Prediction[][] = [];
    while (rankings.length < queries.length) {
      const probabilities = await run(encode(queries.slice(rankings.length, rankings.length + BATCH)));
      for (let at = 0; at < probabilities.length; at += labels.length) {
        const ranking = labels.map((type, i) => ({ type, confidence: probabilities[at + i] ?? 0 }));
        rankings.push(ranking.sort((a, b) => b.confidence - a.confidence));
      }
    }
    return rankings;
  };
}
