// An interpreter with its packages imported, as data that another worker can take up. Like internals.ts, this leans on
// the insides of Emscripten: its dynamic linker has to put each library where it was.
import type { PyodideAPI } from "pyodide";
import { type Heap, heapOf, type Memory, moduleOf, putHeap } from "./heap";

interface Library {
  name: string;
  exports: Record<string, unknown>;
}

type Export = [library: string, symbol: string];

interface Stream {
  fd: number;
  path: string;
  flags: number;
  position: number;
}

interface Emscripten extends Memory {
  LDSO: { loadedLibsByName: Record<string, Library>; loadedLibsByHandle: Record<string, Library | undefined> };
  API: { loadDynlib(path: string): Promise<void> };
  FS: Omit<PyodideAPI["FS"], "open"> & {
    streams: (Stream | null)[];
    open(path: string, flags: number): Stream;
    createDataFile(path: string, name: null, data: Uint8Array, read: true, write: true, owns: true): void;
  };
  wasmTable: WebAssembly.Table;
  placeLibrary(name: string, allocate: () => number): number;
  loadDynamicLibrary(path: string, flags: object, scope: object): void;
  addFunction(target: unknown): number;
}

/** All but the bytes of the heap and of the files. */
export interface Layout {
  /** A folder has no size. */
  files: [path: string, size: number | null][];
  streams: Stream[];
  /** In the order of loading. */
  libraries: string[];
  addresses: [library: string, address: number][];
  handles: [handle: string, library: string][];
  /** The number of function pointers, before and after the libraries. */
  table: [number, number];
  /** The functions that were given pointers after that, in order. A pointer that was given back is null. */
  lookedUp: (Export | null)[];
}

const PACKAGE_FOLDERS = ["/lib/python3.14/site-packages", "/usr", "/tmp"];

export interface Contents {
  layout: Layout;
  heap: Heap;
  /** Those of each file in turn. */
  fileBytes: Uint8Array;
}

export class Linker {
  readonly #module: Emscripten;
  readonly #libraries: string[] = [];
  readonly #addresses = new Map<string, number>();
  readonly #table: Layout["table"];

  constructor(pyodide: PyodideAPI) {
    this.#module = moduleOf(pyodide);
    const { length } = this.#module.wasmTable;
    this.#table = [length, length];
    this.#module.placeLibrary = (name, allocate) => {
      const address = this.#addresses.get(name) ?? allocate();
      this.#addresses.set(name, address);
      return address;
    };
  }

  get libraryCount(): number {
    return Object.keys(this.#module.LDSO.loadedLibsByName).length;
  }

  async load(path: string): Promise<void> {
    this.#libraries.push(path);
    await this.#module.API.loadDynlib(path);
    this.#table[1] = this.#module.wasmTable.length;
  }

  /** Only when every library was loaded before anything was imported. */
  save(): Contents {
    const { FS, LDSO, wasmTable } = this.#module;
    const parts: Uint8Array[] = [];
    const files: Layout["files"] = [];
    const visit = (path: string): void => {
      const bytes = FS.isDir(FS.stat(path).mode) ? null : FS.readFile(path);
      files.push([path, bytes?.length ?? null]);
      if (bytes) parts.push(bytes);
      else for (const name of FS.readdir(path).slice(2)) visit(`${path}/${name}`);
    };
    for (const folder of PACKAGE_FOLDERS) if (FS.analyzePath(folder).exists) visit(folder);
    const open = FS.streams.filter((stream) => !!stream);
    const layout: Layout = {
      files,
      streams: open.map(({ fd, path, flags, position }) => ({ fd, path, flags, position })),
      libraries: this.#libraries,
      addresses: [...this.#addresses],
      handles: Object.entries(LDSO.loadedLibsByHandle).map(([handle, library]) => [handle, library?.name ?? ""]),
      table: this.#table,
      lookedUp: Array.from({ length: wasmTable.length - this.#table[1] }, (_, index) =>
        this.#exportAt(this.#table[1] + index),
      ),
    };
    return { layout, heap: heapOf(this.#module), fileBytes: joined(parts) };
  }

  /** Only into a worker that has loaded no library. If this throws, the worker is unfit for use. */
  adopt({ layout, heap, fileBytes }: Contents): void {
    const module = this.#module;
    const { LDSO, wasmTable } = module;
    if (wasmTable.length !== layout.table[0]) throw new Error("The image is of another Python.");
    this.#layFiles(layout, fileBytes);
    // A library's constructors allocate as it loads, so they need a heap in which its place is taken.
    putHeap(module, heap);
    for (const [name, address] of layout.addresses) this.#addresses.set(name, address);
    for (const path of layout.libraries) module.loadDynamicLibrary(path, { global: false }, {});
    for (const [handle, name] of layout.handles) LDSO.loadedLibsByHandle[handle] = LDSO.loadedLibsByName[name];
    if (wasmTable.length !== layout.table[1]) throw new Error("The libraries did not load as they had before.");
    for (const found of layout.lookedUp) {
      if (found) module.addFunction(LDSO.loadedLibsByName[found[0]]?.exports[found[1]]);
      else wasmTable.grow(1);
    }
    putHeap(module, heap);
  }

  #exportAt(pointer: number): Export | null {
    const target = this.#module.wasmTable.get(pointer);
    if (!target) return null;
    for (const { name, exports } of Object.values(this.#module.LDSO.loadedLibsByName)) {
      const symbol = Object.keys(exports).find((key) => exports[key] === target);
      if (symbol) return [name, symbol];
    }
    throw new Error("A function pointer cannot be made again.");
  }

  #layFiles({ files, streams }: Layout, contents: Uint8Array): void {
    const { FS } = this.#module;
    let offset = 0;
    for (const [path, size] of files) {
      if (size === null) FS.mkdirTree(path);
      else FS.createDataFile(path, null, contents.subarray(offset, offset + size), true, true, true);
      offset += size ?? 0;
    }
    // matplotlib keeps its fonts open.
    for (const { fd, path, flags, position } of streams.filter(({ fd }) => !FS.streams[fd])) {
      const stream = FS.open(path, flags);
      FS.streams[stream.fd] = null;
      FS.streams[fd] = Object.assign(stream, { fd, position });
    }
  }
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
