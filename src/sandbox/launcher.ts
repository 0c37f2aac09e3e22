import { download, runtimeUrl } from "./download";
import { Frame } from "./frame";
import { PYODIDE_VERSION, RUNTIME_FILES, type RuntimeFiles } from "./protocol";
import { snapshotSchema } from "./schemas";
import { loadSnapshot, saveSnapshot } from "./snapshot-store";

/** Starts workers, from a snapshot of Python's memory when there is one. */
export class Launcher {
  #files: RuntimeFiles | null = null;
  #snapshot: ArrayBuffer | null = null;

  async launch(onProgress: (loaded: number) => void): Promise<Frame> {
    const code = import("./code").then((code) => ({
      ...code,
      recipe: JSON.stringify([PYODIDE_VERSION, navigator.userAgent, code.workerCode, code.probe]),
    }));
    const [{ workerCode, probe, recipe }, files, stored] = await Promise.all([
      code,
      this.#files ?? downloadRuntime(onProgress),
      this.#snapshot ?? code.then(({ recipe }) => loadSnapshot(recipe)),
    ]);
    this.#files = files;

    const start = async (snapshot: ArrayBuffer | null) => {
      const frame = new Frame(workerCode);
      // The only way in for a snapshot: the first reply of a new worker, which has not yet been sent any snippet.
      const made = await frame.call({ type: "start", files, probe, snapshot }, snapshotSchema);
      this.#snapshot = made ?? snapshot;
      if (made) void saveSnapshot(recipe, made);
      return frame;
    };
    // A damaged snapshot is replaced by the one that a cold start makes.
    return stored ? start(stored).catch(() => start(null)) : start(null);
  }
}

async function downloadRuntime(onProgress: (loaded: number) => void): Promise<RuntimeFiles> {
  let loaded = 0;
  const onBytes = (count: number) => {
    loaded += count;
    onProgress(loaded);
  };
  const entries = RUNTIME_FILES.map(async (name) => [
    name,
    await download(runtimeUrl(`pyodide-${PYODIDE_VERSION}/${name}`), onBytes),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
