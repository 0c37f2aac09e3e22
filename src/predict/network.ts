import { FEATURES_PER_TOKEN, TOKENS } from "./features";

export type Backend = "webgpu" | "wasm";

export interface Network {
  backend: Backend;
  /** From feature numbers [query, token, feature] to probabilities [query, label]. */
  run(features: Int32Array): Promise<Float32Array>;
  /** Settles when the GPU goes away. */
  lost: Promise<unknown>;
}

/** A software adapter is far slower than wasm. */
export async function bestBackend(): Promise<Backend> {
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  return adapter && !adapter.info?.isFallbackAdapter ? "webgpu" : "wasm";
}

/** Each build of ONNX Runtime is megabytes, so only the one in use is fetched. */
const importRuntime = { webgpu: () => import("onnxruntime-web/webgpu"), wasm: () => import("onnxruntime-web/wasm") };

export async function openNetwork(backend: Backend, weights: Uint8Array): Promise<Network> {
  const { env, InferenceSession, Tensor } = await importRuntime[backend]();
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(weights, { executionProviders: [backend], logSeverityLevel: 3 });
  const device = backend === "webgpu" ? await env.webgpu.device : undefined;
  const run = async (features: Int32Array) => {
    const shape = [features.length / (TOKENS * FEATURES_PER_TOKEN), TOKENS, FEATURES_PER_TOKEN];
    const { probabilities } = await session.run({ features: new Tensor("int32", features, shape) });
    return probabilities?.data as Float32Array;
  };
  // The first run compiles the shaders, and shows whether this backend works at all.
  await run(new Int32Array(TOKENS * FEATURES_PER_TOKEN));
  return { backend, run, lost: device?.lost ?? new Promise(() => {}) };
}
