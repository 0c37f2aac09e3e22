// Pyodide's own snapshot is a header and all of the memory. Ours keeps the header, and the half that is in use.
import type { PyodideAPI } from "pyodide";
import { type Heap, heapOf, moduleOf } from "./heap";
import { pack, unpack } from "./pack";

interface Description {
  stackPointer: number;
  /** Those of Pyodide's files, which are stored beside it. */
  checksums: number[];
}

export function makeSnapshot(pyodide: PyodideAPI, checksums: number[]): Blob {
  const whole = pyodide.makeMemorySnapshot();
  const module = moduleOf(pyodide);
  const { below, above, stackPointer } = heapOf(module);
  const description: Description = { stackPointer, checksums };
  return pack(description, [whole.subarray(0, whole.length - module.HEAPU8.length), below, above]);
}

/** `checksums` may come later, so that the snapshot is read beside the files. */
export async function readSnapshot(
  snapshot: Blob,
  checksums: Promise<number[]>,
): Promise<{ header: Uint8Array; heap: Heap }> {
  const [description, header, below, above] = await unpack<Description, [Uint8Array, Uint8Array, Uint8Array]>(snapshot);
  if (description.checksums.join() !== (await checksums).join())
    throw new Error("A stored file of Python's is damaged.");
  return { header, heap: { below, above, stackPointer: description.stackPointer } };
}
