import { downloadBlob, runtimeUrl } from "./download";
import { Frame } from "./frame";
import { PYODIDE_VERSION, RUNTIME_FILES, type RuntimeFiles } from "./protocol";
import { snapshotSchema } from "./schemas";
import { loadSnapshot, saveSnapshot } from "./snapshot-store";

/** `recipe` is all that a worker is made from. */
export async function loadCode() {
  const { workerCode, probe } = await import("./code");
  return { workerCode, probe, recipe: JSON.stringify([PYODIDE_VERSION, navigator.userAgent, workerCode, probe]) };
}

/** Starts workers, from a snapshot of Python's memory when there is one. */
export class Launcher {
  #files: RuntimeFiles | null = null;
  #snapshot: Blob | null = null;

  async launch(onProgress: (loaded: number) => void): Promise<Frame> {
    const code = loadCode();
    // The frame and its worker start while the files arrive.
    const opening = code.then(({ workerCode }) => new Frame(workerCode));
    const [{ workerCode, probe, recipe }, first, files, stored] = await Promise.all([
      code,
      opening,
      this.#files ?? downloadRuntime(onProgress),
      this.#snapshot ?? code.then(({ recipe }) => loadSnapshot(recipe)),
    ]).catch(async (error) => {
      (await opening).close();
      throw error;
    });
    this.#files = files;

    const start = async (frame: Frame, snapshot: Blob | null) => {
      // The only way in for a snapshot: the first reply of a new worker, which has not yet been sent any snippet.
      const made = await frame.call({ type: "start", files, probe, snapshot }, snapshotSchema);
      this.#snapshot = made ? new Blob([made]) : snapshot;
      if (made && this.#snapshot) void saveSnapshot(recipe, this.#snapshot);
      return frame;
    };
    // A damaged snapshot is replaced by the one that a cold start makes.
    return stored ? start(first, stored).catch(() => start(new Frame(workerCode), null)) : start(first, null);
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
    await downloadBlob(runtimeUrl(`pyodide-${PYODIDE_VERSION}/${name}`), onBytes),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
