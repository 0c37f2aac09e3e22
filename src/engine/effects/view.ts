import * as z from "zod/mini";

/** A value as a reader compares it. `total` counts the rows or items, of which only the first are here. */
export const viewSchema = z.discriminatedUnion("kind", [
  /** Each row starts with its label. */
  z.object({
    kind: z.literal("table"),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string())),
    total: z.int(),
  }),
  z.object({ kind: z.literal("items"), brackets: z.string(), items: z.array(z.string()), total: z.int() }),
  z.object({ kind: z.literal("lines"), items: z.array(z.string()), total: z.int() }),
  z.object({ kind: z.literal("text"), text: z.string() }),
]);

export type View = z.infer<typeof viewSchema>;

/** A variable or file that the snippet changed. Null where it did not exist. */
export interface Effect {
  name: string;
  before: View | null;
  after: View | null;
}

/** A chain of calls, with the value after each link, the first time that it ran. */
export interface Chain {
  line: number;
  links: { text: string; view: View }[];
}
