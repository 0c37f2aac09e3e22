// Changes to the text of pyodide.asm.mjs, made as it is loaded. Emscripten offers no hook for any of them.

const ALLOCATION = "getMemory(metadata.memorySize+memAlign)";
const UNRESOLVED = 'GOT[symName]=new WebAssembly.Global({value:"i32",mutable:true},-1)';

/** In the order in which they come in the text. */
const EDITS: [old: string, replacement: string][] = [
  // In brackets, a function is compiled as it is read. Otherwise its megabyte is read twice.
  ["async function _createPyodideModule(", "const pending=new Set,wrappers={};export default(async function("],
  // After each library the linker looks through every symbol for the few that are unresolved. Have it note those.
  [UNRESOLVED, `${UNRESOLVED};pending.add(symName)`],
  // The same few wrappers are compiled again for each of hundreds of JavaScript functions.
  ["var module=new WebAssembly.Module(bytes);", "var module=wrappers[sig]??=new WebAssembly.Module(bytes);"],
  // An image needs each library's data where it was; see image.ts.
  [ALLOCATION, `(Module.placeLibrary?.(libName,()=>${ALLOCATION})??${ALLOCATION})`],
  [
    "for(var[symName,entry]of Object.entries(GOT)){if(entry.value==-1){",
    "for(var symName of pending){var entry=GOT[symName];if(entry.value!=-1)pending.delete(symName);else{",
  ],
  ["export default _createPyodideModule;", ");"],
];

/** The edited text, in pieces for a Blob. */
export function editedRuntime(source: string): string[] {
  let from = 0;
  const pieces = EDITS.flatMap(([old, replacement]) => {
    const at = source.indexOf(old, from);
    if (at < 0) throw new Error(`This Pyodide is not the pinned one: it lacks ${old}`);
    const before = source.slice(from, at);
    from = at + old.length;
    return [before, replacement];
  });
  return [...pieces, source.slice(from)];
}
