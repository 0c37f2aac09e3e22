// Snippet code shares a worker with the probe, so nothing that comes out of the frame is taken on trust.
import * as z from "zod/mini";
import type { OutputItem } from "../engine/runner";
import { drawingSchema } from "./drawing-schema";
import type { Message } from "./protocol";

export const count = z.int().check(z.gte(0));
export const duration = z.number().check(z.gte(0));
export const text = (max: number) => z.string().check(z.maxLength(max));
export const list = <T extends z.ZodMiniType>(item: T, max: number) => z.array(item).check(z.maxLength(max));
export const name = text(2_000);
export const lines = list(count, 1_000_000);
export const printed = text(2_000_000);

const outputItem: z.ZodMiniType<OutputItem> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["stdout", "stderr", "input"]), text: printed }),
  z.object({ kind: z.literal("cut"), omitted: count }),
  z.object({ kind: z.literal("value"), line: count, text: printed }),
  z.object({
    kind: z.literal("table"),
    line: count,
    columns: list(name, 100),
    rows: list(list(name, 100), 100),
    totalRows: count,
  }),
  z.object({
    kind: z.literal("query"),
    line: count,
    sql: text(5_000),
    columns: list(name, 100),
    rows: list(list(name, 100), 100),
    hasMore: z.boolean(),
  }),
  z.object({
    kind: z.literal("image"),
    line: z.nullable(count),
    png: text(8_000_000).check(z.regex(/^iVBORw0KGgo[A-Za-z0-9+/=]*$/)),
  }),
  drawingSchema,
]);
export const output = list(outputItem, 20_000);

const write = z.object({
  action: z.enum(["write", "move", "delete", "shell"]),
  path: name,
  line: z.nullable(count),
  outside: z.boolean(),
});

export const snapshotSchema = z.nullable(z.instanceof(Blob));
export const namesSchema = list(name, 100_000);
export const imageSchema = z.object({ bytes: z.instanceof(Blob), missed: namesSchema });
export const doneSchema = z.boolean();

export const messageSchema: z.ZodMiniType<Message> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("deadline"), inMs: duration }),
  z.object({ type: z.literal("begin"), statements: lines }),
  z.object({ type: z.literal("line"), line: z.nullable(count) }),
  z.object({ type: z.literal("write"), write }),
  z.object({ type: z.literal("output"), items: output }),
  z.object({ type: z.literal("reply"), value: z.unknown() }),
  z.object({ type: z.literal("failed"), message: name }),
]);
