import type { Job } from "../../engine/runner";
import { lostReport, type Notice, type Report } from "../protocol";
import { memory, realNow } from "./boot";
import { Output } from "./output";
import type { Listener, ProbeEvent, Python } from "./python";

const STREAM_INTERVAL_MS = 40;
/** For laying out files and compiling, and again for describing the end. */
const PROBE_TIME_MS = 15_000;
/** A heap never shrinks, so a worker whose heap has grown by this much in one run is replaced. */
const MAX_GROWTH = 2 ** 28;

type ProbeReport = Omit<Report, "output" | "stdout" | "ms" | "loadMs" | "spent"> & { imported: string[] };

/** One run: its clock, its output and its end. */
export class Run implements Listener {
  readonly #job: Job;
  readonly #notify: (notice: Notice) => void;
  readonly #output = new Output();
  readonly #decoders = { stdout: new TextDecoder("utf-8", { ignoreBOM: true }), stderr: new TextDecoder() };
  /** How much had been printed at each trace point. */
  readonly #marks: number[] = [];
  #deadline = Number.POSITIVE_INFINITY;
  #streamedAt = 0;
  #running = false;
  #muted = false;

  constructor(job: Job, notify: (notice: Notice) => void) {
    this.#job = job;
    this.#notify = notify;
  }

  /** Leaves Python in the middle of a call: restore a checkpoint next. `imported` is worth importing ahead. */
  async execute(python: Python, imports: string[]): Promise<Omit<Report, "loadMs"> & { imported: string[] }> {
    const { machine } = python;
    const [began, heapBytes, libraryCount] = [realNow(), machine.heapBytes, machine.libraryCount];
    this.#setDeadline(PROBE_TIME_MS);
    const report = await this.#askProbe(python, imports);
    memory.useReserve = false;
    this.#stream();

    const { limit } = report;
    if (limit?.kind === "time" && this.#output.isCut) limit.kind = "output";
    for (const [index, point] of report.trace.entries()) point.printed = this.#marks[index] ?? 0;
    const spent =
      limit?.kind === "crash" || machine.heapBytes - heapBytes > MAX_GROWTH || machine.libraryCount !== libraryCount;
    return { ...report, ...this.#output.result(), ms: realNow() - began, spent };
  }

  async #askProbe(python: Python, imports: string[]): Promise<ProbeReport> {
    try {
      return await python.watch("run", { ...this.#job, imports }, this);
    } catch (error) {
      const kind = /call stack|too much recursion/i.test(String(error)) ? "stack" : "crash";
      try {
        // Python's frames are still in memory, so the probe can tell where the program was.
        return await python.watch("interrupted", kind, this);
      } catch {
        return { ...lostReport({ kind, line: null }), imported: [] };
      }
    }
  }

  event(event: ProbeEvent): void {
    switch (event[0]) {
      case "statements":
        this.#notify({ type: "statements", lines: event[1] });
        break;
      case "line":
        this.#stream();
        this.#notify({ type: "line", line: event[1] });
        break;
      case "input":
        this.#output.write("input", event[1]);
        break;
      case "show":
        this.#output.show(event[1]);
        break;
      case "mute":
        this.#muted = event[1];
        break;
      case "mark":
        this.#marks.push(this.#output.printed);
        break;
      case "begin":
        this.#running = true;
        this.#setDeadline(this.#job.timeLimitMs);
        break;
      case "allow":
        if (this.#running) this.#setDeadline(Math.max(0, this.#deadline + event[1] - realNow()));
        break;
      case "ending":
        this.#running = false;
        memory.useReserve = true;
        this.#setDeadline(PROBE_TIME_MS);
        break;
    }
  }

  write(kind: "stdout" | "stderr", bytes: Uint8Array): void {
    if (!this.#muted) this.#output.write(kind, this.#decoders[kind].decode(bytes, { stream: true }));
  }

  shouldStop(): boolean {
    if (!this.#running) return false;
    const now = realNow();
    if (now - this.#streamedAt > STREAM_INTERVAL_MS) this.#stream();
    if (now < this.#deadline && !this.#output.isFlood) return false;
    // Only once, or the probe would be interrupted too.
    this.#running = false;
    return true;
  }

  #setDeadline(inMs: number): void {
    this.#deadline = realNow() + inMs;
    this.#notify({ type: "deadline", inMs });
  }

  #stream(): void {
    this.#streamedAt = realNow();
    const items = this.#output.takeUnsent();
    if (items.length) this.#notify({ type: "output", items });
  }
}
