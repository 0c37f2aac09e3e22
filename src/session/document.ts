import { type Answers, NO_PINS, type Options, type Pins } from "../engine/result";

/** What a teacher sets. Any part may be empty. */
export interface Exercise {
  note: string;
  /** Python, in which each top-level `assert` and each `test_` function is a test. */
  tests: string;
  /** What the program should print when it is given `input`. */
  output: string;
  input: string;
}

export const NO_EXERCISE: Exercise = { note: "", tests: "", output: "", input: "" };

/** What the user has set besides the text and the pins. Each has a default below, and a schema in schema.ts. */
export interface Settings {
  timeLimitMs: number;
  /** The user's description of the input, for the search for scenarios. */
  description: string;
  /** "This program is complete": nothing is supplied or repaired. */
  strict: boolean;
  /** Where `random` and `numpy.random` start. */
  seed: number;
  exercise: Exercise | undefined;
  /** What the assistant gave. It never leaves this browser. */
  answers: Answers | undefined;
  /** Packages from the index, as "name==version". Each is fetched only once this browser's user has asked for it. */
  install: string[] | undefined;
}

const DEFAULT_SETTINGS: Settings = {
  timeLimitMs: 5000,
  description: "",
  strict: false,
  seed: 0,
  exercise: undefined,
  answers: undefined,
  install: undefined,
};

/** All that the user has entered for one snippet. It is undone, saved, shared and replaced as a whole. */
export interface UserDocument extends Settings {
  /** Stays the same through edits, and differs for a document that takes this one's place. */
  id: string;
  text: string;
  pins: Pins;
}

export type Contents = Partial<Omit<UserDocument, "id">>;

export const withUnixLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** `crypto.randomUUID` is missing on a classroom server without HTTPS. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newDocument({ text = "", ...contents }: Contents = {}): UserDocument {
  return { ...DEFAULT_SETTINGS, pins: NO_PINS, ...contents, text: withUnixLineEnds(text), id: newId() };
}

/** The settings that differ from their defaults, which are all that is stored. */
export function settingsOf(doc: Settings): Partial<Settings> {
  const names = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];
  return Object.fromEntries(names.flatMap((name) => (doc[name] === DEFAULT_SETTINGS[name] ? [] : [[name, doc[name]]])));
}

/** What the engine is told about the document. */
export function optionsOf({ pins, timeLimitMs, strict, seed, answers, install }: UserDocument): Options {
  // The last line of typed input ends with Enter, as it would at a terminal.
  const stdin = pins.stdin && !pins.stdin.endsWith("\n") ? `${pins.stdin}\n` : pins.stdin;
  return { pins: { ...pins, stdin }, timeLimitMs, strict, seed, answers, install, display: true };
}

/** Whether a result for the one holds for the other. Only the search for scenarios reads the description. */
export function runsAlike(a: UserDocument, b: UserDocument): boolean {
  const parts = Object.keys(a) as (keyof UserDocument)[];
  return parts.every((part) => part === "id" || part === "description" || a[part] === b[part]);
}

export function hasPins({ values, files, stdin, supply, skip, sent: _, ...optional }: Pins): boolean {
  const lists = [Object.keys(values), files, supply, skip, Object.values(optional).filter((pin) => pin !== undefined)];
  return stdin !== null || lists.some((list) => list.length > 0);
}
