import { lostReport, type Notice, type Report, type RunRequest } from "../protocol";
import { memory, realNow } from "./boot";
import { Output } from "./output";
import type { Listener, ProbeEvent, Python } from "./python";

const STREAM_INTERVAL_MS = 40;
/** The page hears of a later deadline only once it has stood this long, and differs by more than the slack. */
const BRIEF_MS = 20;
const SLACK_MS = 200;
/** For describing the end. */
const PROBE_TIME_MS = 15_000;
/** Huge numbers and endless iterators: what keeps a call into C from returning, so that the worker gets killed. */
const MAY_HANG = /\*\* *\d|<<|\d[\d_]{6}|\de\d|itertools|maxsize|factorial|\biter\(/;
/** A heap never shrinks, so a worker whose heap has grown by this much in one run is replaced. */
const MAX_GROWTH = 2 ** 28;
const MAX_NOTICES = 20;

type ProbeReport = Omit<Report, "output" | "stdout" | "ms" | "loadMs" | "spent" | "notices"> & { imported: string[] };

/** One run: its clock, its output and its end. */
export class Run implements Listener {
  readonly #request: RunRequest;
  readonly #notify: (notice: Notice) => void;
  readonly #output = new Output();
  readonly #decoders = { stdout: new TextDecoder("utf-8", { ignoreBOM: true }), stderr: new TextDecoder() };
  /** How much output there was at each recorded step. */
  readonly #marks: number[] = [];
  readonly #notices = new Set<string>();
  #deadline = Number.POSITIVE_INFINITY;
  /** The deadline as the page knows it. Each message costs time, so a short run sends only one. */
  #announced = Number.POSITIVE_INFINITY;
  #streamedAt = realNow();
  #movedAt = 0;
  #running = false;
  #muted = false;

  constructor(request: RunRequest, notify: (notice: Notice) => void) {
    this.#request = request;
    this.#notify = notify;
  }

  /** Leaves Python in the middle of a call: restore a checkpoint next. `imported` is worth importing ahead. */
  async execute(python: Python, spare: string[]): Promise<Omit<Report, "loadMs"> & { imported: string[] }> {
    const { machine, linker } = python;
    const [began, heapBytes, libraryCount] = [realNow(), machine.heapBytes, linker.libraryCount];
    const quota = machine.limitFiles();
    const report = await this.#askProbe(python, spare);
    if (quota.wasExceeded) this.#blameFullDisk(report);
    memory.useReserve = false;
    if (this.#request.live) this.#stream();

    const { limit } = report;
    if (limit?.kind === "time" && this.#output.isCut) limit.kind = "output";
    for (const [index, step] of report.recording?.steps.entries() ?? []) step.shown = this.#marks[index] ?? 0;
    const spent =
      limit?.kind === "crash" || machine.heapBytes - heapBytes > MAX_GROWTH || linker.libraryCount !== libraryCount;
    const output = this.#output.result();
    const notices = [...this.#notices, ...this.#output.notices];
    return { ...report, ...output, notices, ms: realNow() - began, spent };
  }

  #blameFullDisk(report: ProbeReport): void {
    if (report.end === "error") {
      const line = report.failure?.frames.findLast(({ file }) => file === "main.py")?.span.line ?? null;
      Object.assign(report, { end: "limit", failure: null, limit: { kind: "files", line } });
    } else {
      this.#notices.add("A write failed, because a run may hold only 256 MB of files here.");
    }
  }

  async #askProbe(python: Python, spare: string[]): Promise<ProbeReport> {
    const { job, needs } = this.#request;
    const announce = Boolean(job.display) || MAY_HANG.test(job.program);
    try {
      return await python.watch("run", { ...job, imports: needs.modules, spare, announce }, this);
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
      case "line":
        this.#stream();
        this.#notify({ type: "line", line: event[1] });
        break;
      case "input":
        this.#output.write("input", event[1]);
        break;
      case "notice":
        if (this.#notices.size < MAX_NOTICES) this.#notices.add(event[1]);
        break;
      case "show":
        this.#output.show(event[1]);
        break;
      case "write":
        this.#notify({ type: "write", write: event[1] });
        break;
      case "mute":
        this.#muted = event[1];
        break;
      case "mark":
        this.#marks.push(this.#output.position);
        break;
      case "begin":
        this.#running = true;
        this.#deadline = this.#announced = realNow() + this.#request.job.timeLimitMs;
        this.#notify({ type: "begin", statements: event[1] });
        break;
      case "allow":
        this.#moveDeadline(this.#deadline + event[1]);
        break;
      case "ending":
        this.#running = false;
        memory.useReserve = true;
        this.#moveDeadline(realNow() + PROBE_TIME_MS);
        break;
    }
  }

  write(kind: "stdout" | "stderr", bytes: Uint8Array): void {
    if (!this.#muted) this.#output.write(kind, this.#decoders[kind].decode(bytes, { stream: true }));
  }

  shown(): string {
    const texts = this.#output.result().output.flatMap((item) => {
      if (item.kind === "table") return item.rows.flat();
      return item.kind === "stdout" || item.kind === "value" ? item.text : [];
    });
    return texts.join(" ");
  }

  shouldStop(): boolean {
    const now = realNow();
    const isStale = now > this.#announced || now - this.#movedAt > BRIEF_MS;
    if (isStale && this.#deadline > this.#announced + SLACK_MS) this.#announceDeadline();
    if (!this.#running) return false;
    if (now - this.#streamedAt > STREAM_INTERVAL_MS) this.#stream();
    if (now < this.#deadline && !this.#output.isFlood) return false;
    // Only once, or the probe would be interrupted too.
    this.#running = false;
    return true;
  }

  #moveDeadline(deadline: number): void {
    this.#deadline = deadline;
    this.#movedAt = realNow();
    if (this.#running && deadline < this.#announced - SLACK_MS) this.#announceDeadline();
  }

  #announceDeadline(): void {
    this.#announced = this.#deadline;
    this.#notify({ type: "deadline", inMs: Math.max(0, this.#deadline - realNow()) });
  }

  #stream(): void {
    this.#streamedAt = realNow();
    const items = this.#output.takeUnsent();
    if (items.length) this.#notify({ type: "output", items });
  }
}
