import { indentOf } from "../listing";
import { Grid, glued, joined, unglued } from "./grid";
import { readFrame, readSeries, readUnheaded } from "./pandas-print";
import { labelOf, NUMBER, type Table, tableOfRows } from "./table";

const SIZE = /^\s*\[\d+ rows x \d+ columns\]\s*$|^\s*\d+ rows × \d+ columns\s*$|^\(\d+ rows?\)$|^only showing top/;
const DOTS = /^[\s|.…]*(?:\.\.|…)[\s|.…]*$/;
const RULE = /^[\s|+:│┃╞╪╡├┼┤┌┬┐└┴┘╒╤╕╘╧╛]*[-=─═╌]{2}[-=─═╌\s|+:│┃╞╪╡├┼┤┌┬┐└┴┘╒╤╕╘╧╛]*$/;
const BAR = /(?<!\\)[|│┃┆]/;
const WIDE_GAP = /\s*\t\s*| {2,}/;

/** Reads a table that is printed by pandas, ruled, copied from a spreadsheet or lined up by hand. */
export function readTable(text: string): Table | null {
  const all = text.split("\n").filter((line) => line.trim() && !SIZE.test(line));
  const lines = dedented(all.filter((line) => !DOTS.test(line)));
  if (lines.length < 2 || lines[0]?.trimStart().startsWith("{")) return null;
  const table = readSeries(lines) ?? readRuled(lines) ?? readWrapped(lines.filter((line) => !RULE.test(line)));
  if (!table) return null;
  const columns = table.columns.filter((column) => labelOf(column) !== "...");
  return { ...table, columns, cut: lines.length < all.length || columns.length < table.columns.length };
}

export function dedented(lines: string[]): string[] {
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, indentOf(line).length) : least),
    Infinity,
  );
  // In copied cells, a tab at the start of a line stands after an empty cell.
  return lines.map((line) => line.slice(margin));
}

/** pandas breaks a wide frame into parts, and ends the header of each but the last with a backslash. */
function readWrapped(lines: string[]): Table | null {
  if (!lines[0]?.trimEnd().endsWith("\\")) return readSpaced(lines);
  const starts = lines.flatMap((line, i) => (i === 0 || (indentOf(line) && !indentOf(lines[i - 1] ?? "")) ? [i] : []));
  const parts = starts.map((start, i) =>
    readSpaced(lines.slice(start, starts[i + 1]).map((line) => line.replace(/\\\s*$/, ""))),
  );
  const [first] = parts;
  const height = (part: Table | null) => part?.columns[0]?.cells.length;
  if (!first || parts.some((part) => height(part) !== height(first))) return null;
  return { ...first, columns: parts.flatMap((part) => part?.columns ?? []) };
}

function readRuled(lines: string[]): Table | null {
  const rows = lines.filter((line) => !RULE.test(line)).map((line) => line.trim());
  if (rows.length < 2 || !rows.every((row) => BAR.test(row))) return null;
  const isFramed = rows.every((row) => BAR.test(row.charAt(0)));
  const [header = [], ...body] = rows.map((row) => {
    const cells = row.split(BAR).map((cell) => cell.trim().replaceAll("\\|", "|"));
    return isFramed ? cells.slice(1, cells.at(-1) === "" ? -1 : undefined) : cells;
  });
  return tableOfRows(header, body);
}

function readSpaced(lines: string[]): Table | null {
  if (lines.length < 2) return null;
  const isTabbed = lines.every((line) => line.includes("\t"));
  const table =
    (isTabbed ? split(lines, "\t") : readFrame(lines)) ??
    readBareSeries(lines) ??
    split(lines, WIDE_GAP) ??
    split(lines, /\s+/) ??
    readLinedUp(lines);
  // A last row with only its first cell is a line of code or prose that follows the table.
  const rest = table?.columns.slice(table.index.length > 0 ? 0 : 1) ?? [];
  return isTabbed || rest.some(({ cells }) => cells.at(-1)) ? table : null;
}

/** A Series that was pasted without its footer counts its rows from 0. */
function readBareSeries(lines: string[]): Table | null {
  const isCounted = lines.every((line, i) => line.startsWith(`${i}   `) || line.startsWith(`${i}\t`));
  return isCounted && lines.every((line) => line.trim().split(WIDE_GAP).length === 2) ? readUnheaded(lines) : null;
}

function split(lines: string[], gap: string | RegExp): Table | null {
  const cellsOf = (line: string) =>
    (gap === "\t" ? line : glued(line.trim())).split(gap).map((cell) => unglued(cell.trim()));
  const [header = [], ...rest] = lines.map(cellsOf);
  const name = rest.length > 1 && rest[0]?.length === 1 && rest[1]?.length === header.length + 1 ? rest.shift() : null;
  const table = tableOfRows(header, rest);
  if (!table || table.columns.length + table.index.length < 2 || !isHeader(header, table)) return null;
  // Words that are one space apart are a sentence, unless they make a column of numbers.
  const isSpacedOut = lines.every((line) => WIDE_GAP.test(line.trim()));
  const hasNumbers = [...table.index, ...table.columns].some(({ cells }) => cells.every((cell) => NUMBER.test(cell)));
  if (!isSpacedOut && !(hasNumbers && (rest.length > 1 || table.index.length > 0))) return null;
  return name ? { ...table, index: table.index.map((level) => ({ ...level, labels: name })) } : table;
}

/** Numbers in the first row are data, unless they count the columns beside an index. */
function isHeader(header: string[], table: Table): boolean {
  return table.index.length > 0 || !header.some((label) => NUMBER.test(label) && Number(label) < 1000);
}

/** Columns that are flush left, where a cell may be blank or hold spaces. */
function readLinedUp(lines: string[]): Table | null {
  const grid = new Grid(lines);
  const bands = joined(grid.bands(), (before, band) => band.start - before.end < 2 || !grid.cells(band)[0]);
  const columns = bands.map((band) => grid.cells(band));
  const [header = [], ...rows] = lines.map((_, i) => columns.map((cells) => cells[i] ?? ""));
  const table = bands.length > 1 && rows.length > 1 ? tableOfRows(header, rows) : null;
  return table && isHeader(header, table) ? table : null;
}
