import { type Launcher, loadCode } from "../launcher";
import { imageSchema } from "../schemas";
import { loadImages, type StoredImage, saveImages } from "../snapshot-store";
import type { Package } from "./catalogue";
import { type ImageSource, Loader } from "./loader";
import type { PackageSource } from "./source";
import { SLOW_STARTERS } from "./tables";

/** Keeps Python with its slowest packages imported, for later visits and replacement workers. */
export class Images implements ImageSource {
  /** The sets of packages that this page has made an image of, or tried to. */
  readonly #attempted = new Set<string>();

  /** Those that a worker could not take up, in case storage will not let go of them. */
  readonly #useless = new Set<string>();

  /** `source` must be one of its own, so that a failure in the background is not shown as a run's. */
  constructor(
    private readonly launcher: Launcher,
    private readonly source: PackageSource,
  ) {}

  /** The smallest that has the slow packages among these, and has not gone on without any of the others. */
  async find(required: Package[], source: PackageSource): Promise<StoredImage | undefined> {
    const slow = required.filter(({ name }) => SLOW_STARTERS.has(name));
    if (!slow.length) return undefined;
    const hashes = await source.hashes();
    return (await loadImages((await loadCode()).recipe)).find(
      ({ packages, missed, manifest }) =>
        !this.#useless.has(manifest) &&
        slow.every(({ name }) => name in packages) &&
        Object.entries(packages).every(([name, hash]) => hashes.get(name) === hash) &&
        !required.some(({ imports }) => imports.some((module) => missed.includes(module))),
    );
  }

  async drop({ manifest }: StoredImage): Promise<void> {
    this.#useless.add(manifest);
    const { recipe } = await loadCode();
    await saveImages(
      recipe,
      (await loadImages(recipe)).filter((image) => image.manifest !== manifest),
    );
  }

  /** In a worker of its own, which sees no snippet and imports only the modules of our table. */
  async make(names: string[]): Promise<void> {
    const slow = [...SLOW_STARTERS.keys()].filter((name) => names.includes(name));
    if (!slow.length || this.#attempted.has(slow.join())) return;
    this.#attempted.add(slow.join());
    const roots = await this.source.find(slow);
    if (await this.find([...roots.values()], this.source)) return;
    const frame = await this.launcher.launch(() => {});
    try {
      const modules = slow.flatMap((name) => SLOW_STARTERS.get(name) ?? []);
      const loaded = await new Loader(frame, this.source, () => {}).load(modules, roots);
      if (!loaded || loaded.unavailable.length) return;
      const hashes = await this.source.hashes();
      const packages = Object.fromEntries(loaded.needs.packages.map((name) => [name, hashes.get(name) ?? ""]));
      const image = { ...(await frame.call({ type: "saveImage" }, imageSchema)), packages };
      const { recipe } = await loadCode();
      await saveImages(recipe, [image, ...(await loadImages(recipe)).reverse()]);
    } finally {
      frame.close();
    }
  }
}
