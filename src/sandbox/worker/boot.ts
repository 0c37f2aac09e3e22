import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { StartRequest } from "../protocol";
import { withPlacement } from "./image";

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

function importBytes(bytes: Blob | string) {
  return import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
}

/** Starts Pyodide from the bytes that the page sent, and imports the probe. A cold start also makes a snapshot. */
export async function boot(request: StartRequest): Promise<{ pyodide: PyodideAPI; made: ArrayBuffer | null }> {
  const { files, probe } = request;
  installClock();
  capMemory();
  self.fetch = async (url) => {
    const bytes = files[String(url).replace(BASE, "") as keyof typeof files];
    if (!bytes) throw new TypeError("The sandbox has no network.");
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, runtime, snapshot] = await Promise.all([
    importBytes(files["pyodide.mjs"]),
    files["pyodide.asm.mjs"].text().then(withPlacement).then(importBytes),
    request.snapshot?.arrayBuffer(),
  ]);
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    createPyodideModule: runtime.default,
    indexURL: BASE,
    packageBaseUrl: BASE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { HOME: "/home/user", USER: "user", PYTHONHASHSEED: "0" },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });

  for (const [path, text] of Object.entries(probe)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  if (snapshot) return { pyodide, made: null };
  pyodide.runPython("import sys; sys.path.append('/lib/understudy'); import _probe.entry; sys.path.pop()");
  return { pyodide, made: pyodide.makeMemorySnapshot().buffer as ArrayBuffer };
}
