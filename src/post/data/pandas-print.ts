import { indentOf } from "../listing";
import { type Band, Grid, glued, joined, unglued } from "./grid";
import { type Column, filledDown, type Table } from "./table";

const FOOTER =
  /^(?=Freq:|Name:|Length:|dtype:)(?:Freq: ([^,]+),? ?)?(?:Name: (.*?)(?:, |$)(?=Length:|dtype:|$))?(?:Length: \d+,? ?)?(?:dtype: (.+))?$/;
const CATEGORIES = /^Categories \(\d+, .*?\): (\[.*\])$/;
const WORDS = /^(?!NaN$|NaT$)\p{L}/u;
/** pandas leaves at least this much between the index and the values of a Series. */
const SERIES_GAP = 3;
const MAX_HEADER_ROWS = 4;

/** A Series, which is known by its footer. */
export function readSeries(lines: string[]): Table | null {
  const categories = CATEGORIES.exec(lines.at(-1)?.trim() ?? "")?.[1];
  const rows = lines.slice(0, categories ? -2 : -1);
  const footer = FOOTER.exec(lines[rows.length]?.trim() ?? "");
  if (!footer || rows.length === 0) return null;
  const [, frequency, name = "", dtype] = footer;
  const table = readUnheaded(rows);
  if (!table) return null;
  const columns = table.columns.map((column) => ({ ...column, labels: [name], dtype }));
  return { ...table, columns, frequency, categories };
}

/** The rows of a Series, under the names of its index if it has them. */
export function readUnheaded(lines: string[]): Table | null {
  const rest = new Grid(lines.slice(1));
  const [first = "", second = ""] = lines.map((line) => line.trimEnd());
  const valuesStart = boundary(rest.bands())?.start ?? 0;
  const isNamed = second !== "" && first.length < valuesStart && !(first === "0" && second.startsWith("1"));
  const grid = isNamed ? rest : new Grid(lines);
  const bands = grid.bands();
  const values = boundary(bands);
  if (!values) return readRagged(lines);
  const levels = bands.filter(({ end }) => end < values.start);
  const index = indexOf(grid, levels, isNamed ? first : "");
  return { isSeries: true, index, columns: [{ labels: [""], cells: grid.cells({ ...values, end: Infinity }) }] };
}

function boundary(bands: Band[]): Band | undefined {
  const gapBefore = (band: Band, i: number) => band.start - (bands[i - 1]?.end ?? band.start);
  return bands.find((band, i) => gapBefore(band, i) >= SERIES_GAP) ?? bands.slice(1).at(-1);
}

/** A Series whose columns no longer line up. */
function readRagged(lines: string[]): Table | null {
  const rows = lines.map((line) => /^\s*(\S+)\s+(.*\S)/.exec(glued(line)));
  if (rows.includes(null)) return null;
  const part = (group: number): Column => ({ labels: [""], cells: rows.map((row) => unglued(row?.[group] ?? "")) });
  return { isSeries: true, index: [part(1)], columns: [part(2)] };
}

/** A DataFrame exactly as pandas lays it out: labels and cells flush right, beside an index that is flush left. */
export function readFrame(lines: string[]): Table | null {
  const namesAt = lines
    .slice(0, MAX_HEADER_ROWS + 1)
    .findIndex((line, i) => i > 0 && isNamesRow(line, lines[i - 1] ?? ""));
  const height = namesAt > 0 ? namesAt : lines.findIndex((line) => !indentOf(line));
  const body = lines.slice(namesAt > 0 ? namesAt + 1 : height);
  if (height < 1 || height > MAX_HEADER_ROWS || body.length === 0) return null;

  const header = lines.slice(0, height);
  const names = header.map((line) => (indentOf(line) ? "" : (line.split(" ")[0] ?? "")));
  const unnamed = header.map((line, i) => " ".repeat(names[i]?.length ?? 0) + line.slice(names[i]?.length));
  const [head, grid] = [new Grid(unnamed), new Grid(body)];
  const bands = new Grid([...unnamed, ...body]).bands();
  const isLabelled = (band: Band) => head.cells(band).some(Boolean);
  // pandas puts two spaces before text, so words that are one space apart share a cell.
  const continuesText = (band: Band) => {
    const cells = grid.cells(band);
    return grid.touches(band).some((touches, i) => touches && WORDS.test(cells[i] ?? ""));
  };

  let first = bands.findIndex(isLabelled);
  while (first > 1 && continuesText(bands[first] as Band)) first--;
  if (first < 1) return null;
  const data = joined(bands.slice(first), (before, band) => {
    const isNear = band.start - before.end === 1;
    return !isLabelled(before) || continuesText(band) || (isNear && !grid.cells(before).some(Boolean));
  });
  if (!data.every((band) => isLabelled(band) && grid.isFlush(band, "right") && head.isFlush(band, "right")))
    return null;

  const labels = head.rows.map((_, level) => {
    const row = data.map((band) => head.cells(band)[level] ?? "");
    return level < height - 1 ? filledDown(row) : row;
  });
  return {
    index: indexOf(grid, bands.slice(0, first), lines[namesAt] ?? ""),
    headerNames: names,
    columns: data.map((band, i) => ({
      labels: labels.map((row) => row[i] ?? ""),
      cells: grid.cells(band),
      tight: tightness(grid, band, head),
    })),
  };
}

/** Undefined where a wide label hides the gap. */
function tightness(grid: Grid, band: Band, head: Grid): boolean | undefined {
  const widest = (cells: string[]) => cells.reduce((most, cell) => Math.max(most, cell.length), 0);
  if (widest(head.cells(band)) > widest(grid.cells(band))) return undefined;
  return [grid, head].some(({ rows }) => rows.some((row) => (row[band.start - 2] ?? " ") !== " "));
}

/** The names of an index stand on a row of their own, to the left of every label above. */
function isNamesRow(line: string, above: string): boolean {
  const firstLabel = /(?<= )\S/.exec(above)?.index ?? 0;
  return !indentOf(line) && line.trimEnd().length < firstLabel;
}

/** Tells the levels of a MultiIndex from the words of one label. */
function indexOf(grid: Grid, bands: Band[], namesRow: string): Column[] {
  const names = new Grid([namesRow]);
  const levels = joined(bands, (before, band) => {
    const [left, cells] = [grid.cells(before), grid.cells(band)];
    if (!grid.isFlush(band, "left")) return true;
    if (namesRow) return !names.cells(band)[0] || names.cells({ start: band.start - 1, end: band.start })[0] !== "";
    const touches = grid.touches(band);
    return left.every(Boolean) && cells.every((cell, i) => !cell || touches[i]);
  });
  return levels.map((band, i) => {
    const cells = grid.cells(band);
    const name = names.cells({ start: band.start, end: levels[i + 1]?.start ?? Infinity });
    return { labels: name, cells: i < levels.length - 1 ? filledDown(cells) : cells };
  });
}
