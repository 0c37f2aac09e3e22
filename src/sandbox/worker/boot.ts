import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { RuntimeFiles, StartRequest } from "../protocol";
import { type Memory, putHeap } from "./heap";
import { checksum } from "./pack";
import { editedRuntime } from "./runtime-source";
import { makeSnapshot, readSnapshot } from "./snapshot";

const BASE = "https://sandbox.invalid/";
const MAX_HEAP = 2 ** 30;
/** Lets the probe describe a run that used up the rest. */
const RESERVE = 2 ** 26;

export const memory = { useReserve: false };

/** Seconds that the current run has skipped by sleeping. Every clock that Python reads is ahead by this much. */
export const clock = { skipped: 0 };
export const realNow = performance.now.bind(performance);

function installClock(): void {
  const realDate = Date.now;
  Date.now = () => realDate() + clock.skipped * 1000;
  performance.now = () => realNow() + clock.skipped * 1000;
}

function capMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    const limit = MAX_HEAP + (memory.useReserve ? RESERVE : 0);
    if (this.buffer.byteLength + pages * 65_536 > limit) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** The worker's `fetch` gives the files that the page sent, and nothing else. */
function serveFiles(files: RuntimeFiles): void {
  self.fetch = async (url) => {
    const bytes = files[String(url).replace(BASE, "") as keyof RuntimeFiles];
    if (!bytes) throw new TypeError("The sandbox has no network.");
    return new Response(bytes);
  };
}

/**
 * Pyodide would begin to compile only once its script has been read and run, and would wait for ever after a failure.
 * The promise rejects on one.
 */
function compileEarly(wasm: Promise<BufferSource>): Promise<never> {
  const compiling = wasm.then(WebAssembly.compile);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const made = compiling.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      made.catch(reject);
      return made;
    };
  });
}

function importText(pieces: BlobPart[]) {
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob(pieces, { type: "text/javascript" })));
}

/** Each file is put to use as soon as it has been read. */
function load({ files, snapshot }: StartRequest) {
  const read = (name: keyof RuntimeFiles) => files[name].arrayBuffer();
  const [script, wasm] = [read("pyodide.asm.mjs"), read("pyodide.asm.wasm")];
  const all = [script, wasm, read("pyodide.mjs"), read("python_stdlib.zip")];
  const checksums = Promise.all(all.map(async (bytes) => checksum(new Uint8Array(await bytes))));
  const failure = compileEarly(wasm);
  return Promise.all([
    importText([files["pyodide.mjs"]]),
    script.then((bytes) => importText(editedRuntime(new TextDecoder().decode(bytes)))),
    snapshot && readSnapshot(snapshot, checksums),
    checksums,
  ]).then(([loader, runtime, snapshot, checksums]) => ({ loader, runtime, snapshot, checksums, failure }));
}

/** Starts Pyodide from the bytes that the page sent, and imports the probe. A cold start also makes a snapshot. */
export async function boot(request: StartRequest): Promise<{ pyodide: PyodideAPI; made: Blob | null }> {
  const { files, probe } = request;
  installClock();
  capMemory();
  serveFiles(files);
  const { loader, runtime, snapshot, checksums, failure } = await load(request);
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    async createPyodideModule(settings) {
      const module = await Promise.race([runtime.default(settings), failure]);
      if (snapshot) putHeap(module as Memory, snapshot.heap);
      return module;
    },
    indexURL: BASE,
    packageBaseUrl: BASE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { HOME: "/home/user", USER: "user", PYTHONHASHSEED: "0" },
    ...(snapshot ? { _loadSnapshot: snapshot.header } : { _makeSnapshot: true }),
  });

  const encoder = new TextEncoder();
  for (const [path, text] of Object.entries(probe)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, encoder.encode(text));
  }
  if (snapshot) return { pyodide, made: null };
  pyodide.runPython("import sys; sys.path.append('/lib/understudy'); import _probe.entry; sys.path.pop()");
  return { pyodide, made: makeSnapshot(pyodide, checksums) };
}
