import type { Options, Progress, Result } from "../engine/result";
import type { Runner } from "../engine/runner";
import type { Exploration, Quest, Watching } from "../explore/exploration";

export interface Status {
  python: "starting" | "ready" | "failed";
  /** What is loading now, with bytes where they are known. */
  loading: { label: string; loaded?: number; total?: number } | null;
  model: "loading" | "webgpu" | "wasm" | "failed";
  /** Set when Python cannot start, or the package source is out of reach. */
  problem: string | null;
}

/** The page's handle on the engine, the sandbox and the model. The app and the command line share it. */
export interface Service {
  /**
   * Waits for the type model. With `onProvisional`, a result made without it is handed over first while it is
   * still loading. Aborting rejects with the signal's reason.
   */
  complete(
    paste: string,
    options?: Options,
    progress?: Progress & { onProvisional?: (result: Result) => void },
  ): Promise<Result>;
  /** Completes the paste as `complete` does, and then looks for scenarios and risks. */
  explore(
    paste: string,
    options?: Options,
    quest?: Quest,
    watching?: Watching,
  ): Promise<{ result: Result; exploration: Exploration }>;
  run: Runner["run"];
  /** Calls the listener now and on each change; returns a function that stops it. */
  watch(listener: (status: Status) => void): () => void;
}
