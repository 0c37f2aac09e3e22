import * as z from "zod/mini";
import { download, downloadJson, runtimeUrl, sha256 } from "../download";
import type { Wheel } from "../protocol";
import {
  type Catalogue,
  catalogue,
  chosenPackage,
  indexPackages,
  lockedPackages,
  normalise,
  type Package,
} from "./catalogue";
import type { ChosenWheel } from "./chosen";

const addressSchema = z.object({
  /** A folder with a pyodide-lock.json. */
  packages: z.nullable(z.string()),
  /** The JSON API of a package index. */
  index: z.nullable(z.string()),
});
export type SourceAddress = z.infer<typeof addressSchema>;

/** Why a download failed, to follow a colon. */
export function reason(error: unknown): string {
  if (globalThis.navigator?.onLine === false) return "you are offline.";
  // All that `fetch` tells of a host that cannot be reached.
  if (error instanceof TypeError) return "the package source did not answer.";
  return error instanceof Error && error.name !== "$ZodError" && !(error instanceof SyntaxError)
    ? error.message
    : "the package source sent something that is not a list of packages.";
}

/** Knows which package provides a module, and fetches its files on the page's side of the frame. */
export class PackageSource {
  readonly #onProblem: (problem: string | null) => void;
  readonly #address: SourceAddress | undefined;
  readonly #failed = new Set<string>();
  /** Why each module could not be had. */
  readonly #problems = new Map<string, string>();
  #catalogue: Promise<Catalogue> | null = null;
  #outage: string | null = null;
  /** Downloads that were begun before a worker could take them. */
  readonly #early = new Map<string, Promise<Wheel | undefined>>();
  #index: URL | null = null;
  #chosen = catalogue([]);

  constructor(onProblem: (problem: string | null) => void, address?: SourceAddress) {
    this.#onProblem = onProblem;
    this.#address = address;
  }

  /** The user's own packages, from now on. They never take a name or a module from a listed one. */
  choose(wheels: ChosenWheel[]): void {
    this.#chosen = catalogue(wheels.map(chosenPackage));
  }

  isChosen({ name, chosen }: Package): boolean {
    return this.#chosen.byName.get(name)?.chosen === chosen;
  }

  /** Where other packages can be looked for, if anywhere, and the names and modules that need no looking for. */
  async overview(): Promise<{ index: URL | null; names: string[]; modules: string[] }> {
    const { byName, byModule } = await this.#open();
    return { index: this.#index, names: [...byName.keys()], modules: [...byModule.keys()] };
  }

  async hashes(): Promise<Map<string, string | undefined>> {
    return new Map([...(await this.#open()).byName].map(([name, { hash }]) => [name, hash]));
  }

  /** The package for each of these top-level modules that has one. */
  async find(modules: string[]): Promise<Map<string, Package>> {
    const found = new Map<string, Package>();
    for (const module of modules) {
      const provider = (await this.#open()).byModule.get(module) ?? this.#chosen.byModule.get(module);
      if (provider) found.set(module, provider);
      if (this.#outage) this.#problems.set(module, this.#outage);
    }
    return found;
  }

  /** Each package comes after those that it depends on. */
  async withDependencies(...roots: Package[]): Promise<Package[]> {
    const { byName } = await this.#open();
    const seen = new Set<Package>();
    const visit = (item: Package | undefined): Package[] => {
      if (!item || seen.has(item)) return [];
      seen.add(item);
      return [
        ...item.depends.flatMap((name) => visit(byName.get(normalise(name)) ?? this.#chosen.byName.get(name))),
        item,
      ];
    };
    return roots.flatMap(visit);
  }

  /** What to install at home: the roots, and those of the others that nothing here depends on. */
  async titlesOf(roots: Package[], others: Package[]): Promise<string[]> {
    const needed = await Promise.all(others.map(async (item) => (await this.withDependencies(item)).slice(0, -1)));
    const extra = others.filter((item) => !needed.flat().includes(item));
    return [...new Set([...roots, ...extra].map(({ title }) => title))];
  }

  /** The next `fetch` takes these up. If one fails, that tries again and reports it. */
  fetchEarly(packages: Package[], signal?: AbortSignal): void {
    for (const item of packages.filter(({ name }) => !this.#early.has(name))) {
      const wheel = fetchWheel(item, () => {}, signal).catch(() => undefined);
      this.#early.set(item.name, wheel);
    }
  }

  fetch(packages: Package[], onProgress: (loaded: number) => void, signal?: AbortSignal): Promise<Wheel[]> {
    let loaded = 0;
    const onBytes = (count: number) => {
      loaded += count;
      onProgress(loaded);
    };
    const wheels = packages.map(async (item) => {
      const early = this.#early.get(item.name);
      this.#early.delete(item.name);
      return (await early) ?? fetchWheel(item, onBytes, signal);
    });
    // All settle first, so that no progress is reported after a failure.
    return Promise.allSettled(wheels).then(() => Promise.all(wheels));
  }

  markFailed({ name, title, imports }: Package, error: unknown): void {
    const problem = `\`${title}\` could not be loaded: ${reason(error)}`;
    this.#failed.add(name);
    for (const module of imports) this.#problems.set(module, problem);
    this.#onProblem(problem);
  }

  hasFailed({ name }: Package): boolean {
    return this.#failed.has(name);
  }

  /** Why any of these top-level modules was asked for in vain. */
  problemsWith(modules: string[]): string[] {
    return [...new Set(modules.flatMap((module) => this.#problems.get(module) ?? []))];
  }

  /** Failures stand until this is called, so that one completion sees one state of affairs. */
  forgetFailures(): void {
    if (!this.#outage && !this.#problems.size) return;
    if (this.#outage) this.#catalogue = this.#outage = null;
    this.#failed.clear();
    this.#problems.clear();
    this.#onProblem(null);
  }

  #open(): Promise<Catalogue> {
    this.#catalogue ??= this.#list().then(catalogue, (error) => {
      this.#outage = `No package can be loaded: ${reason(error)}`;
      this.#onProblem(this.#outage);
      return catalogue([]);
    });
    return this.#catalogue;
  }

  async #list(): Promise<Package[]> {
    const base = runtimeUrl("package-source.json");
    const { packages, index } = this.#address ?? addressSchema.parse(await downloadJson(base));
    if (!packages && !index) this.#onProblem("There is no package source, so no package can be loaded.");
    this.#index = index ? new URL(index, base) : null;
    return [
      ...(this.#index ? indexPackages(this.#index) : []),
      ...(packages ? await lockedPackages(new URL(packages, base)) : []),
    ];
  }
}

async function fetchWheel(item: Package, onBytes: (count: number) => void, signal?: AbortSignal): Promise<Wheel> {
  const { name, installDir, imports } = item;
  const { url, fileName, sha256: expected } = await item.locate(signal);
  const bytes = await download(url, onBytes, signal);
  if ((await sha256(bytes)) !== expected) throw new Error(`${fileName} does not match its hash.`);
  return { name, fileName, installDir, imports, bytes };
}
