import type { Frame } from "../frame";
import type { Needs } from "../protocol";
import { doneSchema } from "../schemas";
import type { StoredImage } from "../snapshot-store";
import type { Package } from "./catalogue";
import type { PackageSource } from "./source";
import { SLOW_STARTERS } from "./tables";

export type Loading = { label: string; loaded?: number } | null;

export interface Loaded {
  needs: Needs;
  /** The packages that were asked for, whether or not they could be had. */
  roots: Package[];
  unavailable: string[];
}

export interface ImageSource {
  find(required: Package[]): Promise<StoredImage | undefined>;
  drop(image: StoredImage): Promise<void>;
}

/** Hands one worker its packages. */
export class Loader {
  /** Null for those that came in an image. */
  readonly #installed = new Map<string, Package | null>();
  /** An image must come before any other native code. */
  hasNativeCode = false;

  constructor(
    readonly frame: Frame,
    private readonly source: PackageSource,
    private readonly onLoading: (loading: Loading) => void,
    private readonly images?: ImageSource,
  ) {}

  /**
   * Installs what provides these modules, as far as it can be had, and imports them. Null when the worker has been
   * closed on the way, so that all must be done again with a new one.
   */
  async load(modules: string[], found: Map<string, Package>, signal?: AbortSignal): Promise<Loaded | null> {
    const loaded: Loaded = { needs: { packages: [], modules }, roots: [...new Set(found.values())], unavailable: [] };
    const { needs } = loaded;
    const count = this.#installed.size;
    // A stranger's package may have changed anything in the worker, so no other snippet gets that worker.
    if ([...this.#installed.values()].some((item) => item?.chosen && !this.source.isChosen(item))) {
      this.frame.close();
      return null;
    }
    try {
      if (!(await this.#adoptImage(loaded.roots, signal))) return null;
      for (const [module, root] of found) {
        const required = await this.source.withDependencies(root);
        const packages = [...new Set([...needs.packages, ...required.map(({ name }) => name)])];
        if (await this.#install(root, required, packages, signal)) needs.packages = packages;
        else loaded.unavailable.push(module);
        if (this.frame.closed) return null;
      }
      // Only now, since a library looks for its optional packages once, when it is imported.
      if (this.#installed.size > count) {
        await this.frame.call({ type: "install", wheels: [], needs }, doneSchema, { signal });
      }
      return loaded;
    } catch (error) {
      signal?.throwIfAborted();
      for (const root of loaded.roots) this.source.markFailed(root, error);
      return null;
    } finally {
      if (found.size) this.onLoading(null);
    }
  }

  /** False when the worker was closed: an image proved useless, or only a new worker can take it up. */
  async #adoptImage(roots: Package[], signal?: AbortSignal): Promise<boolean> {
    const { images } = this;
    if (!images || !roots.length) return true;
    const required = await this.source.withDependencies(...roots);
    const isLacking = required.some(({ name }) => SLOW_STARTERS.has(name) && !this.#installed.has(name));
    const image = isLacking && (await images.find(required));
    if (!image) return true;
    if (this.hasNativeCode) {
      this.frame.close();
      return false;
    }
    this.hasNativeCode = true;
    this.onLoading({ label: roots.map(({ title }) => title).join(", ") });
    try {
      await this.frame.call({ type: "adoptImage", image }, doneSchema, { signal });
    } catch {
      signal?.throwIfAborted();
      await images.drop(image);
      return false;
    }
    for (const name of Object.keys(image.packages)) this.#installed.set(name, null);
    return true;
  }

  async #install(root: Package, required: Package[], packages: string[], signal?: AbortSignal): Promise<boolean> {
    if (this.source.hasFailed(root)) return false;
    const missing = required.filter(({ name }) => !this.#installed.has(name));
    if (!missing.length) return true;
    const label = root.title;
    this.onLoading({ label });
    try {
      const wheels = await this.source.fetch(missing, (loaded) => this.onLoading({ label, loaded }), signal);
      const request = { type: "install", wheels, needs: { packages, modules: [] } } as const;
      if (!(await this.frame.call(request, doneSchema, { signal }))) this.frame.close();
      if (wheels.some(({ fileName }) => !fileName.endsWith("-none-any.whl"))) this.hasNativeCode = true;
      for (const item of missing) this.#installed.set(item.name, item);
      return true;
    } catch (error) {
      signal?.throwIfAborted();
      this.source.markFailed(root, error);
      return false;
    }
  }
}
