import type { Block } from "../snippet";
import type { ValueReading } from "./readings";

/** Something that the code lacks and the post shows. */
export type Datum = {
  block: Block;
  /** "table", "list", "JSON": what to call the block. */
  noun: string;
  /** The post says what this is, by a name, a label or its columns. Otherwise it is only the likeliest thing. */
  isSure: boolean;
  /** The post shows only some of it. */
  isPart?: boolean;
} & (
  | { role: "name" | "replacement"; name: string; readings: ValueReading[] }
  /** A workbook has `sheet` in the place of its text. */
  | { role: "file"; name: string; text: string; sheet?: { name: string; rows: (string | number)[][] } }
  /** `name` is the library that fetches it. */
  | { role: "reply"; name: string; text: string }
  | { role: "input"; name: "stdin"; text: string }
);
