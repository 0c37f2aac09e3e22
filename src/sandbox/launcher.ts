import { downloadBlob, runtimeUrl } from "./download";
import { Frame } from "./frame";
import { PYODIDE_VERSION, RUNTIME_FILES, type RuntimeFiles } from "./protocol";
import { doneSchema, snapshotSchema } from "./schemas";
import { loadSnapshot, type Snapshot, saveSnapshot } from "./snapshot-store";

interface Code {
  workerCode: string;
  probe: Record<string, string>;
}

const codeOf = ({ recipe }: Snapshot): Code => JSON.parse(recipe);
const workerOf = ({ workerCode }: Code) => workerCode;

/** `recipe` is all that a worker is made from. */
export async function loadCode(): Promise<Code & { recipe: string }> {
  const { workerCode, probe } = await import("./code");
  const recipe = JSON.stringify({ pyodide: PYODIDE_VERSION, browser: navigator.userAgent, workerCode, probe });
  return { workerCode, probe, recipe };
}

/** Starts workers, from a snapshot of Python's memory when there is one. */
export class Launcher {
  #snapshot: Snapshot | null = null;
  #early: Promise<Frame> | null = null;
  #setUnderWay = () => {};
  /** Resolves once the first worker has all that it needs from the page, or is waiting for the network. */
  readonly underWay = new Promise<void>((resolve) => {
    this.#setUnderWay = resolve;
  });
  /** Hears how many bytes of Python have arrived. */
  onProgress: (loaded: number) => void = () => {};

  /** Starts the worker that the next `launch` gives, which also reports a failure. */
  launchEarly(): this {
    this.#early = this.#start();
    this.#early.catch(() => {});
    return this;
  }

  launch(): Promise<Frame> {
    const frame = this.#early ?? this.#start();
    this.#early = null;
    return frame;
  }

  async #start(): Promise<Frame> {
    const found = Promise.resolve(this.#snapshot ?? loadSnapshot());
    // The frame loads while storage is read.
    const frame = new Frame(found.then((snapshot) => (snapshot ? codeOf(snapshot) : loadCode())).then(workerOf));
    const snapshot = await found;
    if (!snapshot) return this.#startCold(frame);
    try {
      return await this.#startFrom(snapshot, frame);
    } catch {
      // One that is damaged or out of date is replaced by the one that a cold start makes.
      frame.close();
      return this.#startCold(new Frame(loadCode().then(workerOf)));
    }
  }

  async #startFrom(snapshot: Snapshot, frame: Frame): Promise<Frame> {
    const { files, memory } = snapshot;
    await frame.call({ type: "ping" }, doneSchema);
    this.#setUnderWay();
    // The worker starts before our own code has arrived, and is given nothing to run until the two prove the same.
    await Promise.all([
      frame.call({ type: "start", files, probe: codeOf(snapshot).probe, snapshot: memory }, snapshotSchema),
      loadCode().then(({ recipe }) => {
        if (recipe !== snapshot.recipe) throw new Error("The snapshot is out of date.");
      }),
    ]);
    this.#snapshot = snapshot;
    return frame;
  }

  async #startCold(frame: Frame): Promise<Frame> {
    this.#setUnderWay();
    const arriving = Promise.all([loadCode(), downloadRuntime((loaded) => this.onProgress(loaded))]);
    const [{ probe, recipe }, files] = await arriving.catch((error) => {
      frame.close();
      throw error;
    });
    // The only way in for a snapshot: the first reply of a new worker, which has not yet been sent any snippet.
    const memory = await frame.call({ type: "start", files, probe, snapshot: null }, snapshotSchema);
    this.#snapshot = memory && { recipe, files, memory };
    if (this.#snapshot) void saveSnapshot(this.#snapshot);
    return frame;
  }
}

let ofPage: Launcher | undefined;

/** The app's own, whose first worker is started by the first call. */
export function pageLauncher(): Launcher {
  ofPage ??= new Launcher().launchEarly();
  return ofPage;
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
