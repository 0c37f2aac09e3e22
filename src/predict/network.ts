import { type Backend, isFarSlower } from "./backend";
import { FEATURES_PER_TOKEN, TOKENS } from "./features";

/** From feature numbers [query, token, feature] to probabilities [query, label]. */
export type Network = (features: Int32Array) => Promise<Float32Array>;

export interface NetworkOptions {
  first: Backend;
  /** Stay on WebGPU however slow it is. */
  insist: boolean;
  onBackend(backend: Backend): unknown;
}

const QUERY_SIZE = TOKENS * FEATURES_PER_TOKEN;
const TIMED_QUERIES = 3;
const HOPELESS_MS = 500;

/** Each build is megabytes. The one for WebGPU runs on wasm too, so only a visitor whose GPU fails needs both. */
const BUILDS = { webgpu: () => import("onnxruntime-web/jspi"), wasm: () => import("onnxruntime-web/wasm") };

/** The quickest of a few queries, as any one may be held up by other work. */
async function timeOf(network: Network): Promise<number> {
  const times: number[] = [];
  while (times.length < TIMED_QUERIES && (times[0] ?? 0) < HOPELESS_MS) {
    const began = performance.now();
    await network(new Int32Array(QUERY_SIZE));
    times.push(performance.now() - began);
  }
  return Math.min(...times);
}

/** Opens the network, and moves it to wasm if WebGPU fails or is far slower. Calls to the result must not overlap. */
export async function openNetwork(weights: Uint8Array, { first, insist, onBackend }: NetworkOptions): Promise<Network> {
  const { env, InferenceSession, Tensor } = await BUILDS[first]();
  env.wasm.numThreads = 1;

  async function open(backend: Backend) {
    const session = await InferenceSession.create(weights, { executionProviders: [backend], logSeverityLevel: 3 });
    const run: Network = async (features) => {
      const shape = [features.length / QUERY_SIZE, TOKENS, FEATURES_PER_TOKEN];
      const { probabilities } = await session.run({ features: new Tensor("int32", features, shape) });
      return probabilities?.data as Float32Array;
    };
    // The first run compiles the shaders, and shows whether this backend works at all.
    await run(new Int32Array(QUERY_SIZE));
    return { run, release: () => session.release() };
  }

  // It is what the GPU is timed against.
  const wasm = await open("wasm");
  let gpu = first === "webgpu" ? await open("webgpu").catch(() => undefined) : undefined;
  if (
    gpu &&
    !insist &&
    isFarSlower(await timeOf(gpu.run).catch(() => Number.POSITIVE_INFINITY), await timeOf(wasm.run))
  ) {
    await gpu.release();
    gpu = undefined;
  }
  const lost = gpu && (await env.webgpu.device).lost;
  await onBackend(gpu ? "webgpu" : "wasm");

  let onWasm = wasm.run;
  return async (features) => {
    if (!gpu) return onWasm(features);
    const result = await Promise.race([lost, gpu.run(features)]).catch(() => null);
    if (result instanceof Float32Array) return result;
    gpu = undefined;
    // The abandoned run may never end, and a runtime takes one at a time, so the other build takes over.
    onWasm = await openNetwork(weights, { first: "wasm", insist, onBackend });
    return onWasm(features);
  };
}
