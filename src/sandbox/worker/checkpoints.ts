import type { Image, Needs, Wheel } from "../protocol";
import type { Layout } from "./image";
import type { Checkpoint } from "./internals";
import { pack, unpack } from "./pack";
import type { Python } from "./python";

const MAX_STATES = 6;

/** A clean interpreter with some packages installed. */
interface State {
  checkpoint: Checkpoint;
  packages: Set<string>;
  /** Modules that it has imported, or failed to. */
  tried: Set<string>;
  /** Modules that its libraries looked for as they were imported, and went on without. */
  missed: Set<string>;
}

/** What an image holds besides its bytes. */
interface Manifest {
  layout: Layout;
  entry: number;
  stackPointer: number;
  wheels: Omit<Wheel, "bytes">[];
  tried: string[];
}

/** Keeps a few clean interpreters, and gives each run the smallest that has its packages. */
export class Checkpoints {
  readonly #python: Python;
  readonly #wheels = new Map<string, Omit<Wheel, "bytes"> & Partial<Wheel>>();
  readonly #plain: State;
  /** Least recently used first. */
  readonly #states = new Set<State>();
  /** The linker's tables are never rolled back, so native code may only be added to the state that has all of it. */
  #native: State;
  #current: State;

  constructor(python: Python) {
    this.#python = python;
    this.#plain = { checkpoint: python.machine.checkpoint(), packages: new Set(), tried: new Set(), missed: new Set() };
    this.#native = this.#current = this.#plain;
    this.#states.add(this.#plain);
  }

  /** False when a library that is already imported has looked for one of them, and so would never use it. */
  addWheels(wheels: Wheel[]): boolean {
    for (const wheel of wheels) this.#wheels.set(wheel.name, wheel);
    return !wheels.some(({ imports }) => imports.some((module) => this.#native.missed.has(module)));
  }

  /** The modules that the current state has, and that the run did not ask for. */
  spareModules({ packages }: Needs): string[] {
    const spare = [...this.#current.packages].filter((name) => !packages.includes(name));
    return spare.flatMap((name) => this.#wheels.get(name)?.imports ?? []);
  }

  async enter({ packages, modules }: Needs): Promise<void> {
    const fitting = [...this.#states].filter((state) => packages.every((name) => state.packages.has(name)));
    const state = fitting.sort((a, b) => a.packages.size - b.packages.size)[0] ?? (await this.#build(packages));
    this.#switchTo(state);
    this.#states.delete(state);
    this.#states.add(state);
    const spare = [...this.#states].find((old) => old !== this.#plain && old !== this.#native);
    if (spare && this.#states.size > MAX_STATES) this.#states.delete(spare);
    this.preimport(modules);
  }

  /** The current state, for a later worker. */
  save(): Image {
    const { linker, entry } = this.#python;
    const { layout, heap, fileBytes } = linker.save();
    const manifest: Manifest = {
      layout,
      entry,
      stackPointer: heap.stackPointer,
      wheels: [...this.#wheels.values()].map(({ bytes: _, ...wheel }) => wheel),
      tried: [...this.#current.tried],
    };
    return { bytes: pack(manifest, [heap.below, heap.above, fileBytes]), missed: [...this.#current.missed] };
  }

  /** Takes up what `save` gave, before any native package is installed. If this throws, the worker is unfit for use. */
  async adopt(image: Image): Promise<void> {
    const [manifest, below, above, fileBytes] = await unpack<Manifest, [Uint8Array, Uint8Array, Uint8Array]>(
      image.bytes,
    );
    const heap = { below, above, stackPointer: manifest.stackPointer };
    if (manifest.entry !== this.#python.entry) throw new Error("The image is of another Python.");
    this.#switchTo(this.#plain);
    this.#python.linker.adopt({ layout: manifest.layout, heap, fileBytes });
    for (const wheel of manifest.wheels) this.#wheels.set(wheel.name, wheel);
    this.#native = this.#current = {
      checkpoint: this.#python.machine.checkpoint(heap),
      packages: new Set(manifest.wheels.map(({ name }) => name)),
      tried: new Set(manifest.tried),
      missed: new Set(image.missed),
    };
    this.#states.add(this.#native);
  }

  restore(): void {
    this.#current.checkpoint.restore();
  }

  /** Imports library modules into the current checkpoint, so that no later run pays for them. */
  preimport(modules: readonly string[]): void {
    const state = this.#current;
    const fresh = modules.filter((module) => !state.tried.has(module));
    if (!fresh.length) return;
    for (const module of fresh) state.tried.add(module);
    try {
      const { added, missed } = this.#python.ask<{ added: boolean; missed: string[] }>("preimport", fresh);
      if (state !== this.#plain) for (const module of missed) state.missed.add(module);
      if (added) state.checkpoint = this.#python.machine.checkpoint();
    } catch {
      // The run will meet the same fault, and report it at its own line.
      this.restore();
    }
  }

  #switchTo(state: State): void {
    if (state === this.#current) return;
    this.#current = state;
    this.restore();
  }

  async #build(packages: string[]): Promise<State> {
    const wheels = packages.map((name) => this.#wheels.get(name) as Wheel);
    // A package that came in an image has no bytes, and is in the native state only.
    const isPure = wheels.every(({ fileName, bytes }) => bytes && fileName.endsWith("-none-any.whl"));
    const base = isPure ? this.#plain : this.#native;
    this.#switchTo(base);
    for (const { fileName, installDir, bytes } of wheels.filter(({ name }) => !base.packages.has(name))) {
      const path = `/tmp/${fileName.split("/").at(-1)}`;
      this.#python.writeFile(path, bytes);
      const libraries = this.#python.ask<string[]>("install", { path, target: installDir });
      for (const library of libraries) await this.#python.linker.load(library);
    }
    this.#current = {
      checkpoint: this.#python.machine.checkpoint(),
      packages: new Set([...base.packages, ...packages]),
      tried: new Set(),
      missed: new Set(base.missed),
    };
    if (!isPure) this.#native = this.#current;
    return this.#current;
  }
}
