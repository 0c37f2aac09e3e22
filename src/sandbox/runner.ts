import type { Job, Outcome, Runner, RunOptions } from "../engine/runner";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { Status } from "../service/service";
import type { Frame } from "./frame";
import { Launcher } from "./launcher";
import { findImports, topLevel } from "./packages/imports";
import { type Package, PackageSource, type SourceAddress } from "./packages/source";
import type { Needs } from "./protocol";
import { namesSchema, nothingSchema, problemsSchema } from "./schemas";
import { watchedRun, withoutRepeats } from "./watched-run";

export type RunnerStatus = Pick<Status, "python" | "loading" | "problem">;

export interface RunnerOptions {
  onStatus?: (status: RunnerStatus) => void;
  /** Replaces the package source that the app's server names. */
  source?: SourceAddress;
}

export interface SandboxRunner extends Runner {
  dispose(): void;
}

/** Starts Python at once. Call it on the page: it adds a hidden frame. */
export function createRunner(options: RunnerOptions = {}): SandboxRunner {
  const sandbox = new Sandbox(options);
  return {
    run: (job, options) => sandbox.run(job, options),
    parse: (sources) => sandbox.parse(sources),
    dispose: () => sandbox.dispose(),
  };
}

class Sandbox {
  readonly #launcher = new Launcher();
  readonly #source: PackageSource;
  readonly #onStatus: RunnerOptions["onStatus"];
  readonly #disposal = new AbortController();
  #status: RunnerStatus = { python: "starting", loading: null, problem: null };
  #queue: Promise<unknown> = Promise.resolve();
  #frame: Frame | null = null;
  /** The packages that the current worker has been given. */
  #installed = new Set<string>();

  /** Known before any snippet runs. A program that imports only these never waits for the package source. */
  #standard = new Set<string>();

  constructor({ onStatus, source }: RunnerOptions) {
    this.#onStatus = onStatus;
    this.#source = new PackageSource((problem) => this.#update({ problem }), source);
    this.#startInBackground();
  }

  run(job: Job, options: RunOptions = {}): Promise<Outcome> {
    const startingAt = this.#status.python === "starting" ? performance.now() : null;
    return this.#enqueue(() => this.#run(job, options, startingAt ?? performance.now()), options.signal);
  }

  parse(sources: string[]): Promise<(SyntaxProblem | null)[]> {
    return this.#enqueue(async () => {
      const problems = await (await this.#ready()).call({ type: "parse", sources }, problemsSchema);
      if (problems.length !== sources.length) throw new Error("The sandbox did not parse every text.");
      return problems;
    });
  }

  dispose(): void {
    this.#disposal.abort(new Error("The sandbox was closed."));
    this.#frame?.close();
  }

  #update(change: Partial<RunnerStatus>): void {
    this.#status = { ...this.#status, ...change };
    if (!this.#disposal.signal.aborted) this.#onStatus?.(this.#status);
  }

  /** An abort rejects at once, while the task keeps its place until it has wound down. */
  #enqueue<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason);
      const onAbort = () => reject(signal?.reason);
      signal?.addEventListener("abort", onAbort);
      this.#queue = this.#queue
        .then(async () => {
          signal?.throwIfAborted();
          const result = await task();
          this.#disposal.signal.throwIfAborted();
          return result;
        })
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", onAbort));
    });
  }

  #startInBackground(): void {
    // A failure shows in the status, and the next call tries again.
    this.#enqueue(() => this.#ready()).catch(() => {});
  }

  async #ready(): Promise<Frame> {
    this.#disposal.signal.throwIfAborted();
    if (this.#frame && !this.#frame.closed) return this.#frame;
    const problem = this.#status.python === "failed" ? null : this.#status.problem;
    this.#update({ python: "starting", loading: { label: "Python" }, problem });
    try {
      this.#frame = await this.#launcher.launch((loaded) => this.#update({ loading: { label: "Python", loaded } }));
      this.#standard = new Set(await this.#frame.call({ type: "standardModules" }, namesSchema));
    } catch (error) {
      const problem = `Python could not start: ${error instanceof Error ? error.message : error}`;
      this.#update({ python: "failed", loading: null, problem });
      throw new Error(problem, { cause: error });
    }
    if (this.#disposal.signal.aborted) this.#frame.close();
    this.#installed = new Set();
    this.#update({ python: "ready", loading: null });
    return this.#frame;
  }

  async #run(job: Job, { signal, onOutput }: RunOptions, began: number): Promise<Outcome> {
    const { modules, supplied } = findImports(job);
    const listen = onOutput && withoutRepeats(onOutput);
    for (;;) {
      const { needs, packages, unavailable } = await this.#load(modules);
      const frame = await this.#ready();
      signal?.throwIfAborted();
      const loadMs = performance.now() - began;
      const { wanted, spent, ...report } = await watchedRun(frame, job, needs, { signal, onOutput: listen?.() });
      if (spent) this.#startInBackground();

      const untried = wanted.filter((name) => !supplied.has(name) && !modules.some((old) => topLevel(old) === name));
      const more = [...(await this.#find(untried)).keys()];
      if (!more.length) return { ...report, packages, unavailable, loadMs: loadMs + report.loadMs };
      modules.push(...more);
    }
  }

  #find(modules: string[]): Promise<Map<string, Package>> {
    return this.#source.find(modules.map(topLevel).filter((name) => !this.#standard.has(name)));
  }

  /** Hands the worker the packages that provide these modules, as far as they can be had. */
  async #load(modules: string[]): Promise<{ needs: Needs; packages: string[]; unavailable: string[] }> {
    await this.#ready();
    const needs: Needs = { packages: [], modules };
    const packages = new Set<string>();
    const unavailable: string[] = [];
    for (const [module, root] of await this.#find(modules)) {
      packages.add(root.title);
      const required = await this.#source.withDependencies(root);
      const names = [...new Set([...needs.packages, ...required.map(({ name }) => name)])];
      if (await this.#install(root, required, { packages: names, modules })) needs.packages = names;
      else unavailable.push(module);
    }
    // An install that fails takes the worker with it, and the packages that it had.
    if (this.#frame?.closed || needs.packages.some((name) => !this.#installed.has(name))) return this.#load(modules);
    return { needs, packages: [...packages], unavailable };
  }

  async #install(root: Package, required: Package[], needs: Needs): Promise<boolean> {
    if (this.#source.hasFailed(root)) return false;
    const frame = await this.#ready();
    const missing = required.filter(({ name }) => !this.#installed.has(name));
    if (!missing.length) return true;
    const label = root.title;
    this.#update({ loading: { label } });
    try {
      const wheels = await this.#source.fetch(missing, (loaded) => this.#update({ loading: { label, loaded } }));
      await frame.call({ type: "install", wheels, needs }, nothingSchema);
      for (const { name } of missing) this.#installed.add(name);
      return true;
    } catch (error) {
      this.#source.markFailed(root, error);
      return false;
    } finally {
      this.#update({ loading: null });
    }
  }
}
