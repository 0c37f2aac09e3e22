import type { Endpoint } from "../assistant/endpoint";
import type { Assistance } from "../assistant/uses";
import type { Options, Progress, Result, Stage, Verdict } from "../engine/result";
import type { Runner } from "../engine/runner";
import type { Exploration, ExploreRequest, Watching } from "../explore/exploration";
import type { FixReport } from "../fix/report";
import type { Program } from "../program/program";
import type { RuleInfo } from "../python/rule-info";
import type { RunnerStatus } from "../sandbox/runner";
import type { MinimalExample } from "../shrink/example";

export interface ListedRule extends RuleInfo {
  /** Fixes are offered after the timeline, and are no stage of it. */
  stage: Stage | "fix";
}

import type { PackageChoices } from "../sandbox/packages/choices";

export interface Status extends RunnerStatus {
  model: "loading" | "webgpu" | "wasm" | "failed";
}

/** The page's handle on the engine, the sandbox and the model. The app and the command line share it. */
export interface Service {
  /**
   * Waits for the type model. With `onProvisional`, a result is handed over as soon as there is a verdict: before
   * its values are improved, and without the model if that is still loading. Aborting rejects with the signal's reason.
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
    request?: ExploreRequest,
    watching?: Watching,
  ): Promise<{ result: Result; exploration: Exploration }>;
  /** Looks for a fix, with no language model. `verdict` is that of the paste's completion. */
  fix(paste: string, verdict: Verdict, options?: Options, signal?: AbortSignal): Promise<FixReport>;
  /** Cuts a program that raises an error down to the least that raises the same. */
  shrink(program: Program, options?: Options, signal?: AbortSignal): Promise<MinimalExample>;
  /** Sends the paste to the endpoint. A fault of the server rejects, with a message for the user. */
  assist(paste: string, endpoint: Endpoint, options?: Options, signal?: AbortSignal): Promise<Assistance>;
  /** What each rule says of itself. */
  rules(): Promise<ListedRule[]>;
  /** Runs with the packages of the last completion. */
  run: Runner["run"];
  /** Packages from the index, for `Options.install`. Call `add` only at the user's own request. */
  packages: Pick<PackageChoices, "add" | "worthAdding">;
  /** Calls the listener now and on each change; returns a function that stops it. */
  watch(listener: (status: Status) => void): () => void;
}
