import { NO_PINS, type Pins } from "../../engine/result";
import type { Slice } from ".";
import { keepingMarks } from "./sent-pins";

export const DEFAULT_TIME_LIMIT_MS = 5000;

/** What the user has written and chosen. */
export interface DraftSlice {
  text: string;
  pins: Pins;
  timeLimitMs: number;
  /** Goes up each time that another snippet takes the editor over. */
  loads: number;
  /** Typing: the result goes stale and nothing runs. */
  edit(text: string): void;
  /** `text` is the editor's whole text after a paste. Runs it. */
  pasted(text: string): void;
  /** Swaps the text, keeps the pins and runs. Ctrl+Z undoes it, as does the notice that `message` makes. */
  replaceText(text: string, message?: string): void;
  /** Starts on another snippet, and runs it. */
  load(text: string, pins?: Pins): void;
  pin(change: Partial<Pins>): void;
  setTimeLimit(timeLimitMs: number): void;
}

function sharesALine(before: string, after: string): boolean {
  const lines = new Set(before.split("\n").map((line) => line.trim()));
  return after.split("\n").some((line) => line.trim() !== "" && lines.has(line.trim()));
}

/** Pins follow their names into an unrelated snippet; the rest would only get in its way. */
function pinsNamedIn(text: string, pins: Pins): Pins {
  const words = new Set(text.match(/[\p{L}\p{N}_]+/gu));
  return keepingMarks(pins, {
    ...NO_PINS,
    values: Object.fromEntries(Object.entries(pins.values).filter(([name]) => words.has(name))),
    files: pins.files.filter((file) => text.includes(file.path)),
  });
}

export const draftSlice: Slice<DraftSlice> = (set, get) => ({
  text: "",
  pins: NO_PINS,
  timeLimitMs: DEFAULT_TIME_LIMIT_MS,
  loads: 0,

  edit(typed) {
    const text = typed.replace(/\r\n?/g, "\n");
    const { pins } = get();
    if (text === get().text) return;
    // Skipped statements go by line number, which an edit may have moved.
    set({ text, pins: pins.skip.length > 0 ? { ...pins, skip: [] } : pins });
  },

  pasted(text) {
    const { ranText, pins } = get();
    if (!sharesALine(ranText, text)) set({ pins: pinsNamedIn(text, pins), loads: get().loads + 1 });
    get().replaceText(text);
  },

  replaceText(text, message) {
    const before = get().text;
    get().edit(text);
    if (message) get().notify(message, { label: "Undo", run: () => get().replaceText(before) });
    void get().run();
  },

  load(text, pins = NO_PINS) {
    set({ loads: get().loads + 1 });
    get().edit(text);
    set({ pins, timeLimitMs: DEFAULT_TIME_LIMIT_MS, resultTab: "timeline", outputTab: "output" });
    void get().run();
  },

  pin(change) {
    set(({ pins }) => ({ pins: keepingMarks(pins, { ...pins, ...change }) }));
    void get().run();
  },

  setTimeLimit(timeLimitMs) {
    set({ timeLimitMs });
    void get().run();
  },
});
