import type { Job, Outcome, Runner, RunOptions } from "../engine/runner";
import type { SyntaxProblem } from "../python/syntax-problem";
import { Launcher } from "./launcher";
import type { Package } from "./packages/catalogue";
import { PackageChoices } from "./packages/choices";
import { Images } from "./packages/images";
import { companionsOf, sourcesOf, suppliedModules, topLevel } from "./packages/imports";
import { Loader } from "./packages/loader";
import { PackageSource, type SourceAddress } from "./packages/source";
import { TELLTALES } from "./packages/tables";
import { problemsSchema } from "./report-schema";
import { namesSchema } from "./schemas";
import { watchedRun, withoutRepeats } from "./watched-run";

export interface RunnerStatus {
  python: "starting" | "ready" | "failed";
  /** What is loading now, with bytes where they are known. */
  loading: { label: string; loaded?: number; total?: number } | null;
  /** Set when Python cannot start, or the package source is out of reach. */
  problem: string | null;
}

const IDLE_MS = 3_000;

export interface RunnerOptions {
  onStatus?: (status: RunnerStatus) => void;
  /** Replaces the package source that the app's server names. */
  source?: SourceAddress;
  /** Store slow packages ready imported, for the next visit. */
  keepsPackages?: boolean;
  /** One that may have a worker on its way already. */
  launcher?: Launcher;
}

export interface SandboxRunner extends Runner {
  /** Lets the next run ask again for packages that could not be had. */
  retryPackages(): void;
  /** While Python starts, begins to fetch the packages that this paste plainly needs. */
  expect(paste: string, signal?: AbortSignal): void;
  choices: PackageChoices;
  dispose(): void;
}

/** Starts Python at once. Call it on the page: it adds a hidden frame. */
export function createRunner(options: RunnerOptions = {}): SandboxRunner {
  const sandbox = new Sandbox(options);
  return {
    run: (job, options) => sandbox.run(job, options),
    parse: (sources) => sandbox.parse(sources),
    retryPackages: () => sandbox.retryPackages(),
    expect: (paste, signal) => void sandbox.expect(paste, signal),
    choices: sandbox.choices,
    dispose: () => sandbox.dispose(),
  };
}

class Sandbox {
  readonly choices: PackageChoices;
  readonly #launcher: Launcher;
  readonly #address: SourceAddress | undefined;
  readonly #source: PackageSource;
  readonly #onStatus: RunnerOptions["onStatus"];
  readonly #disposal = new AbortController();
  #status: RunnerStatus = { python: "starting", loading: null, problem: null };
  #queue: Promise<unknown> = Promise.resolve();
  readonly #images: Images | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  /** It stays set after a failure, which would only happen again. */
  #isImaging = false;
  #loader: Loader | null = null;

  /** Known before any snippet runs. A program that imports only these never waits for the package source. */
  #standard = new Set<string>();

  constructor({ onStatus, source, keepsPackages, launcher = new Launcher() }: RunnerOptions) {
    this.#launcher = launcher;
    launcher.onProgress = (loaded) => this.#update({ loading: { label: "Python", loaded } });
    this.#address = source;
    this.#onStatus = onStatus;
    this.#source = new PackageSource((problem) => this.#update({ problem }), source);
    this.#images = keepsPackages ? new Images(this.#source) : undefined;
    this.choices = new PackageChoices(this.#source, this, (module) => this.#standard.has(module));
    this.#startInBackground();
  }

  run(job: Job, options: RunOptions = {}): Promise<Outcome> {
    const startingAt = this.#status.python === "starting" ? performance.now() : null;
    return this.#enqueue(() => this.#run(job, options, startingAt ?? performance.now()), options.signal);
  }

  parse(sources: string[]): Promise<(SyntaxProblem | null)[]> {
    return this.#enqueue(async () => {
      const problems = await (await this.#ready()).frame.call({ type: "parse", sources }, problemsSchema);
      if (problems.length !== sources.length) throw new Error("The sandbox did not parse every text.");
      return problems;
    });
  }

  async expect(paste: string, signal?: AbortSignal): Promise<void> {
    if (this.#status.python !== "starting") return;
    const found = await this.#source.find(TELLTALES.flatMap(([module, sign]) => (sign.test(paste) ? module : [])));
    if (!found.size) return;
    const required = await this.#source.withDependencies(...found.values());
    const isStored = await this.#images?.find(required);
    if (!isStored && this.#status.python === "starting") this.#source.fetchEarly(required, signal);
  }

  retryPackages(): void {
    this.#source.forgetFailures();
  }

  dispose(): void {
    clearTimeout(this.#idleTimer);
    this.#disposal.abort(new Error("The sandbox was closed."));
    this.#loader?.frame.close();
  }

  #update(change: Partial<RunnerStatus>): void {
    this.#status = { ...this.#status, ...change };
    if (!this.#disposal.signal.aborted) this.#onStatus?.(this.#status);
  }

  /** An abort rejects at once, while the task keeps its place until it has wound down. */
  #enqueue<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const result = this.#queue.then(async () => {
      signal?.throwIfAborted();
      const value = await task();
      this.#disposal.signal.throwIfAborted();
      return value;
    });
    this.#queue = result.catch(() => {});
    return untilAborted(result, signal);
  }

  #startInBackground(): void {
    // A failure shows in the status, and the next call tries again.
    this.#enqueue(() => this.#ready()).catch(() => {});
  }

  async #ready(): Promise<Loader> {
    this.#disposal.signal.throwIfAborted();
    if (this.#loader && !this.#loader.frame.closed) return this.#loader;
    const problem = this.#status.python === "failed" ? null : this.#status.problem;
    this.#update({ python: "starting", loading: { label: "Python" }, problem });
    try {
      const frame = await this.#launcher.launch();
      this.#loader = new Loader(frame, this.#source, (loading) => this.#update({ loading }), this.#images);
      this.#standard = new Set(await frame.call({ type: "standardModules" }, namesSchema));
    } catch (error) {
      const problem = `Python could not start: ${error instanceof Error ? error.message : error}`;
      this.#update({ python: "failed", loading: null, problem });
      throw new Error(problem, { cause: error });
    }
    if (this.#disposal.signal.aborted) this.#loader.frame.close();
    this.#update({ python: "ready", loading: null });
    return this.#loader;
  }

  async #run(job: Job, { signal, onOutput }: RunOptions, began: number): Promise<Outcome> {
    const supplied = suppliedModules(job);
    const imported = await this.#importsOf(job);
    const modules = imported.filter((module) => !supplied.has(topLevel(module)));
    const listen = onOutput && withoutRepeats(onOutput);
    for (;;) {
      const found = await untilAborted(this.#find(modules), signal);
      await this.#makeImage([...found.values()], signal);
      const loader = await this.#ready();
      const loaded = await loader.load(modules, found, signal);
      signal?.throwIfAborted();
      if (!loaded) continue;
      const loadMs = performance.now() - began;
      const options = { signal, onOutput: listen?.() };
      const { wanted, used, spent, ...report } = await watchedRun(loader.frame, job, loaded.needs, options);
      if (spent) this.#startInBackground();

      const untried = wanted.filter((name) => !supplied.has(name) && !modules.some((old) => topLevel(old) === name));
      const more = [...(await untilAborted(this.#find(untried), signal)).keys()];
      modules.push(...more);
      if (more.length) continue;
      this.#makeImageWhenIdle(loaded.needs.packages);
      const packages = await this.#source.titlesOf(loaded.roots, [...(await this.#find(used)).values()]);
      // A stand-in may have taken a package's place by now, and the reader still needs to know why.
      const problems = this.#source.problemsWith([...imported, ...modules, ...untried].map(topLevel));
      const notices = [...problems, ...report.notices];
      return { ...report, packages, unavailable: loaded.unavailable, notices, loadMs: loadMs + report.loadMs };
    }
  }

  /** Slow packages are first loaded in a new worker, so that it can be stored before it runs anything. */
  async #makeImage(roots: Package[], signal?: AbortSignal): Promise<void> {
    if (!this.#images || !roots.length || this.#loader?.hasNativeCode) return;
    const required = await this.#source.withDependencies(...roots);
    const slow = await this.#images.lacking(required.map(({ name }) => name));
    if (!slow.length || roots.some((root) => this.#source.hasFailed(root))) return;
    this.#source.fetchEarly(required, signal);
    this.#loader?.frame.close();
    await this.#images.make(slow, await this.#ready(), signal);
  }

  /** For packages that were added to a worker that had others, since loading all of them anew would keep a run waiting. */
  #makeImageWhenIdle(packages: string[]): void {
    const images = this.#images;
    if (!images || !packages.length) return;
    const make = async () => {
      const slow = await images.lacking(packages);
      if (!slow.length || this.#isImaging) return;
      this.#isImaging = true;
      const frame = await this.#launcher.launch();
      // A source of its own, so that a failure here is not shown as a run's.
      const loader = new Loader(frame, new PackageSource(() => {}, this.#address), () => {});
      await images.make(slow, loader, this.#disposal.signal).finally(() => frame.close());
      this.#isImaging = false;
    };
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => make().catch(() => {}), IDLE_MS);
  }

  async #importsOf(job: Job): Promise<string[]> {
    const sources = sourcesOf(job).filter((source) => source.includes("import"));
    const { frame } = await this.#ready();
    const modules = sources.length ? await frame.call({ type: "imports", sources }, namesSchema) : [];
    return [...new Set([...modules, ...companionsOf(modules, sources)])];
  }

  #find(modules: string[]): Promise<Map<string, Package>> {
    return this.#source.find(modules.map(topLevel).filter((name) => !this.#standard.has(name)));
  }
}

/** Rejects as soon as the signal is aborted, and leaves the work to go on. */
function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal?.reason);
    if (signal?.aborted) onAbort();
    signal?.addEventListener("abort", onAbort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", onAbort));
  });
}
