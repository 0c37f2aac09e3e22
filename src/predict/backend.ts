export type Backend = "webgpu" | "wasm";

/** A query that takes this long on the GPU, and so many times longer than on wasm, moves the model to wasm. */
const NOTICEABLE_MS = 10;
const FAR_SLOWER = 3;

/**
 * Firefox reads results back from the GPU on a 100 ms timer, and ONNX Runtime is reported to crash Safari's tab there.
 * So it is Chromium's engine alone, with the stack switching that our build of the runtime needs.
 */
export const suitsWebGpu = (userAgent: string, hasStackSwitching: boolean): boolean =>
  hasStackSwitching && userAgent.includes("Chrome/");

/** The backend to try first, which decides the one build of ONNX Runtime that is downloaded. */
export async function firstBackend(): Promise<Backend> {
  if (!suitsWebGpu(navigator.userAgent, "Suspending" in WebAssembly)) return "wasm";
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  return adapter && !adapter.info?.isFallbackAdapter ? "webgpu" : "wasm";
}

export const isFarSlower = (gpuMs: number, wasmMs: number): boolean =>
  gpuMs > NOTICEABLE_MS && gpuMs > wasmMs * FAR_SLOWER;
