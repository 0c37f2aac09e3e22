import * as z from "zod/mini";

const list = <T extends z.ZodMiniType>(item: T, max: number) => z.array(item).check(z.maxLength(max));
const colour = z.string().check(z.regex(/^(#[0-9a-f]{6})?$/));

const stroke = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("path"),
    points: list(z.number(), 400_000),
    outline: colour,
    width: z.number(),
    fill: z.optional(colour),
    layer: z.optional(z.number()),
  }),
  z.object({
    kind: z.literal("text"),
    at: z.array(z.number()).check(z.length(2)),
    text: z.string().check(z.maxLength(4_000)),
    colour,
    anchor: z.enum(["center", "n", "ne", "e", "se", "s", "sw", "w", "nw"]),
    size: z.number(),
    family: z.enum(["sans-serif", "serif", "monospace"]),
    bold: z.boolean(),
    italic: z.boolean(),
  }),
  z.object({ kind: z.literal("background"), colour }),
  z.object({ kind: z.literal("erase"), strokes: list(z.int(), 30_000) }),
]);

export const drawingSchema = z.object({
  kind: z.literal("drawing"),
  of: z.enum(["turtle", "window"]),
  title: z.string().check(z.maxLength(400)),
  view: z.array(z.number()).check(z.length(4)),
  strokes: list(stroke, 30_000),
});
