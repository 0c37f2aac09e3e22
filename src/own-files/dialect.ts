// How a user's text file was saved, where Python's readers need to be told.

import type { ProgramFile } from "../program/program";

export interface Dialect {
  /** Unless it is plain UTF-8. */
  encoding?: "utf-8-sig" | "utf-16" | "utf-16-le" | "cp1252" | "latin-1";
  /** The separators that split most of its first lines into the same number of cells, likeliest first. */
  separators: string[];
  decimalComma: boolean;
  /** How many lines, such as a title, stand above the table. */
  linesAbove: number;
}

const SEPARATORS = [";", "\t", "|", ","];
const SAMPLE_CHARACTERS = 20_000;
const SAMPLE_LINES = 12;
const NOT_IN_CP1252 = ["\x81", "\x8d", "\x8f", "\x90", "\x9d"];

/** A file that is UTF-8 is held as text, so bytes mean some other encoding. */
function readStart({ text, base64 = "" }: ProgramFile): { start: string; encoding: Dialect["encoding"] } {
  if (text !== undefined) return { start: text, encoding: text.startsWith("\ufeff") ? "utf-8-sig" : undefined };
  const bytes = atob(base64);
  const narrowed = bytes.slice(0, SAMPLE_CHARACTERS).replaceAll("\0", "");
  if (["\xff\xfe", "\xfe\xff"].includes(bytes.slice(0, 2))) return { start: narrowed, encoding: "utf-16" };
  if (bytes[1] === "\0" && bytes[3] === "\0") return { start: narrowed, encoding: "utf-16-le" };
  // No encoding makes text of a workbook or a picture.
  if (bytes.includes("\0")) return { start: "", encoding: undefined };
  return { start: bytes, encoding: NOT_IN_CP1252.some((byte) => bytes.includes(byte)) ? "latin-1" : "cp1252" };
}

function splitsEvenly(lines: string[], separator: string): boolean {
  const cells = lines.map((line) => line.split(separator).length);
  const usual = cells.at(-1) ?? 1;
  return usual > 1 && cells.filter((count) => count === usual).length > lines.length / 2;
}

/** A title has one cell. A spreadsheet pads it with empty ones, and a header may lack only its first. */
function linesAbove(lines: string[], separator: string): number {
  const filled = lines.map((line) => line.split(separator).filter((cell) => cell.trim() !== "").length);
  const isTitle = (line: string, index: number) => !line.startsWith(separator) && filled[index] === 1;
  const header = filled.findIndex((cells) => cells > 1);
  return header > 0 && lines.slice(0, header).some(isTitle) ? header : 0;
}

export function dialectOf(file: ProgramFile): Dialect {
  const { start, encoding } = readStart(file);
  const unquoted = start.slice(0, SAMPLE_CHARACTERS).replace(/"[^"]*"/g, "_");
  const all = unquoted.split(/\r\n?|\n/, SAMPLE_LINES);
  const lines = all.filter((line) => line.trim() !== "");
  const even = SEPARATORS.filter((separator) => splitsEvenly(lines, separator));
  const [separator = ","] = even;
  const decimalComma =
    separator !== "," && lines.some((line) => line.split(separator).some((cell) => /^-?\d+,\d+$/.test(cell.trim())));
  const separators = even.filter((one) => one !== "," || !decimalComma);
  return { encoding, separators, decimalComma, linesAbove: even.length > 0 ? linesAbove(all, separator) : 0 };
}
