import type { PyodideAPI } from "pyodide";
import type { OutputItem, Write } from "../../engine/runner";
import { clock } from "./boot";
import { Linker } from "./image";
import { Machine } from "./internals";

/** What probe/host.py sends while it serves a request. */
export type ProbeEvent =
  | ["begin", number[]]
  | ["line", number | null]
  | ["input" | "notice", string]
  | ["show", OutputItem]
  | ["write", Write]
  | ["mute", boolean]
  | ["allow", number]
  | ["mark" | "ending", null];

export interface Listener {
  event(event: ProbeEvent): void;
  write(kind: "stdout" | "stderr", bytes: Uint8Array): void;
  /** The text of the output so far. */
  shown(): string;
  /** Asked every few dozen bytecodes; true interrupts Python. */
  shouldStop(): boolean;
}

/** SIGXCPU, which unlike SIGINT no snippet expects to handle. */
const STOP_SIGNAL = 24;
/** Thrown through Python's frames, so that no `except` or `finally` can hold up the end of a run. */
const LEAVE = Symbol("leave");

/** Talks to the probe in JSON, through a device file. */
export class Python {
  readonly machine: Machine;
  readonly linker: Linker;
  readonly #pyodide: PyodideAPI;
  /** The address of the probe's function that serves a request. */
  readonly entry: number;
  #unread: Uint8Array[] = [];
  #reply: unknown;
  #listener: Listener | undefined;

  constructor(pyodide: PyodideAPI) {
    this.#pyodide = pyodide;
    this.machine = new Machine(pyodide);
    const decoder = new TextDecoder();
    this.machine.addDevice(
      "/dev/probe",
      (bytes) => this.#receive(JSON.parse(decoder.decode(bytes))),
      () => this.#unread.shift() ?? new Uint8Array(),
    );
    for (const kind of ["stdout", "stderr"] as const) {
      pyodide.FS.unlink(`/dev/${kind}`);
      this.machine.addDevice(`/dev/${kind}`, (bytes) => this.#listener?.write(kind, bytes));
    }
    // Python only reads and clears element 0, so a getter can stand in for shared memory.
    const interrupt = Object.defineProperty({}, 0, {
      get: () => (this.#listener?.shouldStop() ? STOP_SIGNAL : 0),
      set: () => {},
    });
    pyodide.setInterruptBuffer(interrupt as Int32Array);
    this.entry = pyodide.runPython("__import__('_probe.entry').entry.start()");
    this.linker = new Linker(pyodide);
  }

  writeFile(path: string, bytes: ArrayBuffer): void {
    this.#pyodide.FS.writeFile(path, new Uint8Array(bytes));
  }

  /** Calls a handler of probe/entry.py. If this throws, a checkpoint must be restored. */
  ask<T>(handler: string, argument: unknown): T {
    this.#post([handler, argument]);
    this.machine.call(this.entry);
    return this.#reply as T;
  }

  /** Calls a handler that ends by leaving from wherever it is. A checkpoint must be restored afterwards. */
  async watch<T>(handler: string, argument: unknown, listener: Listener): Promise<T> {
    this.#post([handler, argument]);
    this.#listener = listener;
    try {
      await this.machine.callOnLargeStack(this.entry);
    } catch (thrown) {
      if (thrown !== LEAVE) throw thrown;
    } finally {
      this.#listener = undefined;
      clock.skipped = 0;
    }
    return this.#reply as T;
  }

  #post(message: unknown): void {
    const encoder = new TextEncoder();
    const request = encoder.encode(JSON.stringify(message));
    this.#unread = [encoder.encode(String(request.length)), request];
  }

  #receive(
    message: ProbeEvent | ["reply" | "leave", unknown] | ["error", string] | ["clock", number] | ["shown", null],
  ): void {
    switch (message[0]) {
      case "reply":
        this.#reply = message[1];
        break;
      case "leave":
        this.#reply = message[1];
        throw LEAVE;
      case "error":
        throw new Error(message[1]);
      case "clock":
        clock.skipped = message[1];
        break;
      case "shown":
        this.#post(this.#listener?.shown() ?? "");
        break;
      default:
        this.#listener?.event(message);
    }
  }
}
