import * as z from "zod/mini";
import { METHODS } from "../engine/result";
import type { Settings } from "./document";

// Format 2, as docs/links.md describes it. Records of format 1 must go on passing: only add optional keys.

const text = z.string();
const count = z.int().check(z.gte(0));
const line = z.int().check(z.gte(1));

const file = z.object({
  path: text,
  text: z.optional(text),
  base64: z.optional(z.base64()),
  isPasted: z.optional(z.literal(true)),
});

/** Keep that many lines; drop that many, when negative; or insert the text. The lines left over are kept. */
const edits = z.array(z.union([z.int(), text]));

const change = z.object({
  p: z.optional(edits),
  // A number stands for the file at that index in the program before.
  f: z.optional(z.array(z.union([count, file])).check(z.maxLength(1000))),
  i: z.optional(text),
  a: z.optional(z.array(text)),
});

/** Type, message, subject, explanation, span. */
const error = z.nullable(z.tuple([text, text, text, text, z.nullable(z.tuple([line, count, line, count]))]));

const extras = z.object({
  before: z.optional(change),
  dropped: z.optional(z.array(z.tuple([text, text, text])).check(z.maxLength(1000))),
  byAssistant: z.optional(z.literal(true)),
});

/** Stage, rule, trust, error, title, reason, change. */
const step = z.tuple([
  z.enum(["intake", "mock", "unmock"]),
  text,
  z.enum(["real", "guessed", "stand-in"]),
  error,
  text,
  text,
  change,
  z.optional(extras),
]);

export const pinsSchema = z.object({
  values: z.record(text, z.union([z.object({ type: text }), z.object({ code: text })])),
  files: z.array(z.extend(file, { droppedAs: z.optional(text), isReply: z.optional(z.literal(true)) })),
  stdin: z.nullable(text),
  supply: z.array(text),
  skip: z.array(line),
  entry: z.optional(text),
  part: z.optional(count),
  variant: z.optional(count),
  requests: z.optional(z.array(z.object({ method: z.enum(METHODS), path: text, body: text }))),
  sent: z.optional(z.array(text)),
});

const answers = z.object({
  values: z.array(z.object({ name: text, code: text, imports: z.record(text, text) })),
  imports: z.array(z.object({ name: text, statement: text })),
  mends: z.array(z.object({ broken: z.array(text), mended: z.array(text), type: text, message: text })),
});

export const settingsSchema = z.partial(
  z.object({
    // A link must not be able to keep the page busy for longer than its reader could choose.
    timeLimitMs: z.int().check(z.gte(1), z.lte(60_000)),
    description: text,
    strict: z.boolean(),
    seed: count.check(z.lt(2 ** 32)),
    exercise: z.object({ note: text, tests: text, output: text, input: text }),
    answers,
    install: z.array(z.string().check(z.regex(/^[a-z0-9-]{1,100}==[\w.!+]{1,50}$/))).check(z.maxLength(20)),
  } satisfies Record<keyof Settings, unknown>),
);

export const documentSchema = z.object({
  paste: text,
  pins: z.optional(pinsSchema),
  settings: z.optional(settingsSchema),
  leftOut: z.optional(z.array(text)),
});

export const recordSchema = z.extend(documentSchema, {
  steps: z.array(step).check(z.maxLength(5000)),
  final: change,
  /** Runs of [first pasted line, length]; a first line of 0 is a run of supplied lines. */
  lines: z.array(z.tuple([count, line])),
  verdict: z.enum(["runs", "bug", "stuck", "limit", "not-python"]),
  basis: z.optional(z.enum(["real", "guessed", "stand-in"])),
  summary: text,
  error,
  blame: z.optional(text),
  limit: z.optional(
    z.object({ kind: z.enum(["time", "memory", "output", "stack", "crash", "size", "files"]), line: z.nullable(line) }),
  ),
  packages: z.optional(z.array(text)),
  printed: z.optional(text),
  selected: z.optional(count),
  moment: z.optional(count),
  scenario: z.optional(z.object({ label: text, change })),
});

export type DocumentRecord = z.infer<typeof documentSchema>;
export type SessionRecord = z.infer<typeof recordSchema>;
export type Change = z.infer<typeof change>;
export type Edits = z.infer<typeof edits>;
export type RecordedError = z.infer<typeof error>;
