import { expose, type Remote, wrap } from "comlink";
import type { Predictor } from "../engine/predictor";
import type { Progress } from "../engine/result";
import type { Runner } from "../engine/runner";
import type { Watching } from "../explore/exploration";
import type { EngineWorker } from "./engine.worker";
import type { Call, Host } from "./protocol";

/** A worker that does not hear an abort within this time is in a loop of its own, and is replaced. */
const ABORT_GRACE_MS = 3000;

/** Asks the engine's worker for one thing. `model` says whether it may use the type model. */
export type AskEngine = <T>(
  task: (engine: Remote<EngineWorker>, call: Call) => Promise<T>,
  progress: Progress & Watching,
  model: boolean,
) => Promise<T>;

interface Request {
  progress: Progress & Watching;
  send(): void;
  fail(reason: unknown): void;
}

export function connectEngine(runner: Runner, predictor: Predictor): AskEngine {
  const requests = new Map<number, Request>();
  let nextId = 0;
  let current: { worker: Worker; engine: Remote<EngineWorker> } | undefined;

  function connection(): NonNullable<typeof current> {
    if (current) return current;
    const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
    const engine = wrap<EngineWorker>(worker);
    const host: Host = {
      async run(call, job, listener) {
        const request = requests.get(call);
        if (!request) throw new DOMException("The request was stopped.", "AbortError");
        return runner.run(job, {
          signal: request.progress.signal,
          onOutput: listener === null ? undefined : (items) => void engine.hear(listener, items),
        });
      },
      parse: (sources) => runner.parse(sources),
      predict: (queries) => predictor.predict(queries),
      verdict: (call, result) => requests.get(call)?.progress.onVerdict?.(result),
      steps: (call, steps) => requests.get(call)?.progress.onSteps?.(steps),
      found: (call, exploration) => requests.get(call)?.progress.onFound?.(exploration),
      output: (call, items, fresh) => requests.get(call)?.progress.onOutput?.(items, fresh),
    };
    expose(host, worker);
    worker.addEventListener("error", (event) => {
      disconnect(worker);
      const error = new Error(`The engine stopped: ${event.message || "its script could not be loaded"}.`);
      for (const request of requests.values()) request.fail(error);
    });
    current = { worker, engine };
    return current;
  }

  function disconnect(worker: Worker): void {
    worker.terminate();
    if (current?.worker === worker) current = undefined;
  }

  function abort(id: number): void {
    const { worker, engine } = connection();
    const timer = setTimeout(() => {
      if (current?.worker !== worker) return;
      disconnect(worker);
      for (const request of requests.values()) request.send();
    }, ABORT_GRACE_MS);
    void engine.abort(id).finally(() => clearTimeout(timer));
  }

  connection();

  return (task, progress, model) =>
    new Promise((resolve, reject) => {
      const { signal, onVerdict, onSteps, onOutput } = progress;
      signal?.throwIfAborted();
      const call = {
        id: nextId++,
        model,
        verdict: Boolean(onVerdict),
        steps: Boolean(onSteps),
        output: Boolean(onOutput),
      };
      const settle =
        <V>(finish: (value: V) => void) =>
        (value: V) => {
          requests.delete(call.id);
          signal?.removeEventListener("abort", onAbort);
          finish(value);
        };
      const fail = settle(reject);
      const send = () => void task(connection().engine, call).then(settle(resolve), fail);
      const onAbort = () => {
        fail(signal?.reason);
        abort(call.id);
      };
      requests.set(call.id, { progress, send, fail });
      signal?.addEventListener("abort", onAbort);
      send();
    });
}
