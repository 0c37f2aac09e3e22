import type { Predictor } from "../engine/predictor";
import type { Progress, Result } from "../engine/result";
import { createPredictor } from "../predict/predictor";
import { createRunner, type RunnerOptions } from "../sandbox/runner";
import { connectEngine } from "./engine-client";
import { storeForOffline, takeUpdate } from "./offline";
import type { Service, Status } from "./service";

/** The model is only asked about stand-ins, and for a way on when the search is stuck. */
const modelCouldChange = (result: Result) => result.standIns.length > 0 || result.verdict === "stuck";

export function createService(runnerOptions: Omit<RunnerOptions, "onStatus"> = {}): Service {
  let status: Status = { python: "starting", loading: null, model: "loading", problem: null };
  const listeners = new Set<(status: Status) => void>();
  let predictor: Predictor | undefined;
  let earlyPasses = 0;

  function update(change: Partial<Status>): void {
    status = { ...status, ...change };
    for (const listener of [...listeners]) listener(status);
  }

  function model(): Predictor {
    predictor ??= createPredictor({ onStatus: (model) => update({ model }) });
    return predictor;
  }

  /** Any sooner, and the model would compete with the first verdict for the network and the processor. */
  function loadModelIfIdle(): void {
    if (status.python === "ready" && earlyPasses === 0) model();
  }

  function modelSettled(signal?: AbortSignal): Promise<void> {
    model();
    return new Promise((resolve, reject) => {
      const check = () => {
        if (!signal?.aborted && status.model === "loading") return;
        listeners.delete(check);
        signal?.removeEventListener("abort", check);
        if (signal?.aborted) reject(signal.reason);
        else resolve();
      };
      listeners.add(check);
      signal?.addEventListener("abort", check);
      check();
    });
  }

  const runner = createRunner({
    ...runnerOptions,
    onStatus(change) {
      update(change);
      loadModelIfIdle();
    },
  });
  takeUpdate();
  // Last of all, when most of the files are in the browser's cache.
  listeners.add(function storeOnce() {
    if (status.model === "loading") return;
    listeners.delete(storeOnce);
    storeForOffline();
  });
  const ask = connectEngine(runner, { predict: (queries) => model().predict(queries) });

  return {
    async complete(paste, options = {}, { onProvisional, ...given } = {}) {
      const progress = { ...given, onVerdict: onProvisional };
      const attempt = (watching: Progress, withModel: boolean) =>
        ask((engine, call) => engine.complete(call, paste, options), watching, withModel);
      const { signal } = progress;
      runner.retryPackages();
      runner.expect(paste, signal);
      runner.choices.use(options.install ?? []);
      if (options.typing === "deduction" || options.strict) return attempt(progress, false);
      if (!onProvisional || status.model !== "loading") {
        await modelSettled(signal);
        return attempt(progress, true);
      }
      earlyPasses++;
      const early = await attempt(progress, false).finally(() => {
        earlyPasses--;
        loadModelIfIdle();
      });
      if (!modelCouldChange(early)) return early;
      onProvisional(early);
      await modelSettled(signal);
      return attempt({ signal }, true);
    },
    async explore(paste, options = {}, request = {}, watching = {}) {
      runner.choices.use(options.install ?? []);
      const withModel = options.typing !== "deduction";
      if (withModel) await modelSettled(watching.signal);
      return ask(
        (engine, call) => engine.explore(call, paste, options, request, Boolean(watching.onFound)),
        watching,
        withModel,
      );
    },
    async fix(paste, verdict, options = {}, signal) {
      await modelSettled(signal);
      return ask((engine, call) => engine.fix(call, paste, verdict, options), { signal }, true);
    },
    async assist(paste, endpoint, options = {}, signal) {
      await modelSettled(signal);
      return ask((engine, call) => engine.assist(call, paste, endpoint, options), { signal }, true);
    },
    shrink: (program, options = {}, signal) =>
      ask((engine, call) => engine.shrink(call, program, options), { signal }, false),
    rules: () => ask((engine) => engine.rules(), {}, false),
    run(job, options) {
      runner.retryPackages();
      runner.expect(job.program, options?.signal);
      return runner.run(job, options);
    },
    packages: runner.choices,
    watch(listener) {
      listeners.add(listener);
      listener(status);
      return () => listeners.delete(listener);
    },
  };
}
