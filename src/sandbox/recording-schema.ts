import * as z from "zod/mini";
import type { Recording } from "../engine/recording";

const count = z.int().check(z.gte(0));
const text = z.string().check(z.maxLength(1_000));
const list = <T extends z.ZodMiniType>(item: T, max: number) => z.array(item).check(z.maxLength(max));
const cell = z.union([text, count]);
const entries = list(z.tuple([text, cell]), 100);

/**
 * It bounds the sizes at those of probe/recorder.py, so that a forged one cannot hang the page.
 * An index may still point at nothing, which the page allows for.
 */
export const recordingSchema: z.ZodMiniType<Recording> = z.object({
  first: count,
  total: z.nullable(count),
  steps: list(
    z.object({
      event: z.enum(["line", "return", "yield", "wait", "raise", "pass", "end"]),
      stack: list(count, 24),
      depth: count,
      heap: list(count, 150),
      value: z.nullable(cell),
      shown: count,
      strokes: count,
    }),
    3_001,
  ),
  frames: list(
    z.object({
      call: count,
      line: count,
      variables: entries,
      omitted: count,
      captured: list(text, 100),
      defined: list(text, 100),
    }),
    100_000,
  ),
  objects: list(
    z.object({
      id: count,
      kind: z.enum(["sequence", "set", "mapping", "fields", "table"]),
      title: text,
      note: text,
      line: z.nullable(count),
      entries,
      length: count,
      grid: list(list(text, 100), 30),
    }),
    4_500,
  ),
  calls: list(
    z.object({
      name: text,
      arguments: text,
      parent: z.nullable(count),
      first: count,
      last: z.nullable(count),
      ending: z.nullable(z.enum(["return", "yield", "wait", "raise"])),
      result: text,
    }),
    10_000,
  ),
});
