// The part of Python's memory that is in use between calls.
import type { PyodideAPI } from "pyodide";

export interface Memory {
  HEAPU8: Uint8Array;
  growMemory(bytes: number): void;
  stackSave(): number;
  _sbrk(increment: number): number;
  _emscripten_stack_get_end(): number;
}

/** Neither the unused part of the stack, between these two, nor what is beyond the allocator's top holds anything. */
export interface Heap {
  below: Uint8Array;
  above: Uint8Array;
  /** Where `above` begins. */
  stackPointer: number;
}

export const moduleOf = <Module extends Memory>(pyodide: PyodideAPI) =>
  (pyodide as unknown as { _module: Module })._module;

/** Views of the live memory, not copies. */
export function heapOf(module: Memory): Heap {
  const stackPointer = module.stackSave();
  return {
    below: module.HEAPU8.subarray(0, module._emscripten_stack_get_end() + 16),
    above: module.HEAPU8.subarray(stackPointer, module._sbrk(0)),
    stackPointer,
  };
}

export function putHeap(module: Memory, { below, above, stackPointer }: Heap): void {
  const size = stackPointer + above.length;
  if (module.HEAPU8.length < size) module.growMemory(size);
  module.HEAPU8.set(below);
  module.HEAPU8.set(above, stackPointer);
}
