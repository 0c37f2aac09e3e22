import { loadCode } from "../launcher";
import { imageSchema } from "../schemas";
import { loadImages, type StoredImage, saveImages } from "../snapshot-store";
import type { Package } from "./catalogue";
import type { ImageSource, Loader } from "./loader";
import type { PackageSource } from "./source";
import { SLOW_STARTERS } from "./tables";

const keyOf = ({ packages }: StoredImage) => JSON.stringify(packages);

/** Keeps Python with its slowest packages imported, for later visits and replacement workers. */
export class Images implements ImageSource {
  /** The sets of packages that this page has made an image of, or tried to. */
  readonly #attempted = new Set<string>();

  /** Those that a worker could not take up, in case storage will not let go of them. */
  readonly #useless = new Set<string>();

  constructor(private readonly source: PackageSource) {}

  /** The smallest that has the slow packages among these, and has not gone on without any of the others. */
  async find(required: Package[]): Promise<StoredImage | undefined> {
    const slow = required.filter(({ name }) => SLOW_STARTERS.has(name));
    if (!slow.length) return undefined;
    const hashes = await this.source.hashes();
    return (await loadImages((await loadCode()).recipe)).find(
      (image) =>
        !this.#useless.has(keyOf(image)) &&
        slow.every(({ name }) => name in image.packages) &&
        Object.entries(image.packages).every(([name, hash]) => hashes.get(name) === hash) &&
        !required.some(({ imports }) => imports.some((module) => image.missed.includes(module))),
    );
  }

  async drop(useless: StoredImage): Promise<void> {
    this.#useless.add(keyOf(useless));
    const { recipe } = await loadCode();
    const others = (await loadImages(recipe)).filter((image) => keyOf(image) !== keyOf(useless));
    await saveImages(recipe, others);
  }

  /** The slow packages among these, when an image of them is still to be made. */
  async lacking(names: string[]): Promise<string[]> {
    const slow = [...SLOW_STARTERS.keys()].filter((name) => names.includes(name));
    if (!slow.length || this.#attempted.has(slow.join())) return [];
    const required = await this.source.withDependencies(...(await this.source.find(slow)).values());
    // A package of the user's choosing may stand in for one that the source lacks, and is never stored.
    return required.some(({ chosen }) => chosen) || (await this.find(required)) ? [] : slow;
  }

  /** The loader's worker must be new: what is stored has seen no snippet, and imported only the modules of our table. */
  async make(slow: string[], loader: Loader, signal?: AbortSignal): Promise<void> {
    const modules = slow.flatMap((name) => SLOW_STARTERS.get(name) ?? []);
    const loaded = await loader.load(modules, await this.source.find(slow), signal);
    if (!loaded || loaded.unavailable.length) return;
    this.#attempted.add(slow.join());
    const hashes = await this.source.hashes();
    const packages = Object.fromEntries(loaded.needs.packages.map((name) => [name, hashes.get(name) ?? ""]));
    // Without an image the next visit is only slower.
    const image = await loader.frame.call({ type: "saveImage" }, imageSchema).catch(() => null);
    if (image) void this.#store({ ...image, packages });
  }

  async #store(image: StoredImage): Promise<void> {
    const { recipe } = await loadCode();
    await saveImages(recipe, [image, ...(await loadImages(recipe)).reverse()]);
  }
}
