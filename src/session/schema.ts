import * as z from "zod/mini";

// Format 1, as docs/links.md describes it. Old links must go on passing: only add optional keys.

const text = z.string();
const count = z.int().check(z.gte(0));
const line = z.int().check(z.gte(1));

const file = z.object({ path: text, text: z.optional(text), base64: z.optional(z.base64()) });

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
  files: z.array(file),
  stdin: z.nullable(text),
  supply: z.array(text),
  skip: z.array(line),
  sent: z.optional(z.array(text)),
});

export const recordSchema = z.object({
  paste: text,
  pins: z.optional(pinsSchema),
  steps: z.array(step).check(z.maxLength(5000)),
  final: change,
  /** Runs of [first pasted line, length]; a first line of 0 is a run of supplied lines. */
  lines: z.array(z.tuple([count, line])),
  verdict: z.enum(["runs", "bug", "stuck", "limit", "not-python"]),
  summary: text,
  error,
  blame: z.optional(text),
  limit: z.optional(
    z.object({ kind: z.enum(["time", "memory", "output", "stack", "crash", "size", "files"]), line: z.nullable(line) }),
  ),
  packages: z.optional(z.array(text)),
  printed: z.optional(text),
  selected: z.optional(count),
  scenario: z.optional(z.object({ label: text, change })),
});

export type SessionRecord = z.infer<typeof recordSchema>;
export type Change = z.infer<typeof change>;
export type Edits = z.infer<typeof edits>;
export type RecordedError = z.infer<typeof error>;
