// What leans on the insides of Pyodide and Emscripten. With heap.ts, image.ts and runtime-source.ts, it is why Pyodide is pinned.
import type { PyodideAPI } from "pyodide";
import { type Heap, heapOf, type Memory, moduleOf, putHeap } from "./heap";
import { Quota } from "./quota";

interface FileNode {
  mode: number;
  name: string;
  parent: FileNode;
  usedBytes: number;
  contents?: Uint8Array | Record<string, FileNode>;
  name_next?: FileNode;
}

interface Stream {
  node: FileNode;
  shared: object;
}

type Transfer = (stream: Stream, heap: Int8Array, offset: number, length: number, ...rest: unknown[]) => number;

interface Emscripten extends Memory {
  FS: {
    root: FileNode;
    nameTable: (FileNode | undefined)[];
    streams: (Stream | null)[];
    currentPath: string;
    nextInode: number;
    ErrnoError: new (errno: number) => Error;
    isDir(mode: number): boolean;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(device: number, operations: { read: Transfer; write: Transfer }): void;
  };
  MEMFS: {
    ops_table: { file: { stream: { write: Transfer } } };
    stream_ops: { write: Transfer };
    resizeFileStorage(node: FileNode, size: number): void;
  };
  mergeLibSymbols(symbols: Record<string, () => number>): void;
  stackRestore(pointer: number): void;
  _PyObject_CallNoArgs(callable: number): number;
  __hiwire_get(slot: number): unknown;
  __hiwire_set(slot: number, value: unknown): void;
}

export interface Checkpoint {
  restore(): void;
}

const NO_SPACE = 51;

export class Machine {
  readonly #module: Emscripten;
  /** File contents that a checkpoint shares, and that must be copied before they are written to. */
  readonly #shared = new WeakSet<object>();
  #quota: Quota<FileNode> | null = null;
  #devices = 0;

  constructor(pyodide: PyodideAPI) {
    this.#module = moduleOf(pyodide);
    this.#guardFiles();
    // Some builds of numpy ask for the C stack before they reuse a large array, and Emscripten has no such function.
    this.#module.mergeLibSymbols({ backtrace: () => 0 });
  }

  get heapBytes(): number {
    return this.#module.HEAPU8.length;
  }

  /** Until the next restore. So installed packages do not count. */
  limitFiles(): Quota<FileNode> {
    const { FS } = this.#module;
    this.#quota = new Quota(
      (node) =>
        (node.parent.contents as Record<string, FileNode>)[node.name] === node ||
        FS.streams.some((stream) => stream?.node === node),
    );
    return this.#quota;
  }

  /** Calls a Python function by its `id()`. No proxy is made, so none can be collected after a restore. */
  call(address: number): void {
    if (!this.#module._PyObject_CallNoArgs(address)) throw new Error("The probe raised an exception.");
  }

  /** Where the browser can switch stacks, the new one is about twice as deep. Nothing is ever suspended on it. */
  async callOnLargeStack(address: number): Promise<void> {
    const { promising } = WebAssembly as { promising?: (call: unknown) => (address: number) => Promise<number> };
    if (!promising) return this.call(address);
    if (!(await promising(this.#module._PyObject_CallNoArgs)(address)))
      throw new Error("The probe raised an exception.");
  }

  addDevice(path: string, write: (bytes: Uint8Array) => void, read: () => Uint8Array = () => new Uint8Array()): void {
    const { FS } = this.#module;
    const device = FS.makedev(200, this.#devices++);
    FS.registerDevice(device, {
      read(_stream, heap, offset) {
        const bytes = read();
        heap.set(bytes, offset);
        return bytes.length;
      },
      write(_stream, heap, offset, length) {
        write(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    FS.mkdev(path, device);
  }

  /**
   * Only between calls. Restoring undoes all that Python did since, even a call that was cut short by a throw.
   * `heap` is a copy of the memory as it is now, for a caller that has one.
   */
  checkpoint(heap = this.#copyHeap()): Checkpoint {
    const module = this.#module;
    const slots = this.#hiwireSlots();
    const restoreFiles = this.#saveFiles();
    return {
      restore: () => {
        putHeap(module, heap);
        module.stackRestore(heap.stackPointer);
        for (const [slot, value] of slots.entries()) module.__hiwire_set(slot, value);
        restoreFiles();
        this.#quota = null;
      },
    };
  }

  #copyHeap(): Heap {
    const { below, above, stackPointer } = heapOf(this.#module);
    return { below: below.slice(), above: above.slice(), stackPointer };
  }

  #hiwireSlots(): unknown[] {
    const slots: unknown[] = [];
    try {
      for (;;) slots.push(this.#module.__hiwire_get(slots.length));
    } catch {
      // The table has no length to read; it traps past its end.
      return slots;
    }
  }

  #saveFiles(): () => void {
    const { FS } = this.#module;
    const { currentPath, nextInode } = FS;
    const [nameTable, streams] = [FS.nameTable.slice(), FS.streams.slice()];
    const nodes = new Set([FS.root]);
    for (const first of nameTable) for (let node = first; node; node = node.name_next) nodes.add(node);

    const open = streams.filter((stream) => !!stream);
    const fields = [...nodes, ...open, ...open.map(({ shared }) => shared)].map((item) => [item, { ...item }] as const);
    const folders = [...nodes]
      .filter(({ mode }) => FS.isDir(mode))
      .map((node) => [node, { ...node.contents }] as const);
    for (const { contents } of nodes) if (ArrayBuffer.isView(contents)) this.#shared.add(contents);

    return () => {
      for (const [item, saved] of fields) Object.assign(item, saved);
      for (const [node, entries] of folders) node.contents = { ...entries } as Record<string, FileNode>;
      Object.assign(FS, { currentPath, nextInode, nameTable: nameTable.slice(), streams: streams.slice() });
    };
  }

  /** Files live outside Python's heap, so they need their own copy-on-write and their own limit. */
  #guardFiles(): void {
    const { FS, MEMFS } = this.#module;
    const reserve = (node: FileNode, size: number) => {
      if (this.#quota && !this.#quota.allows(node, size)) throw new FS.ErrnoError(NO_SPACE);
    };
    const { write } = MEMFS.stream_ops;
    const guarded: Transfer = (stream, heap, offset, length, position, ...rest) => {
      const contents = stream.node.contents as Uint8Array;
      reserve(stream.node, (position as number) + length);
      if (this.#shared.has(contents)) stream.node.contents = contents.slice();
      return write(stream, heap, offset, length, position, ...rest);
    };
    MEMFS.stream_ops.write = MEMFS.ops_table.file.stream.write = guarded;
    const resize = MEMFS.resizeFileStorage;
    MEMFS.resizeFileStorage = (node, size) => {
      reserve(node, size);
      resize(node, size);
    };
  }
}
