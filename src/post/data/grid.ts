/** A range of character positions; the end is exclusive. */
export interface Band {
  start: number;
  end: number;
}

const DATE_THEN_TIME = /(?<=\d{4}-\d\d-\d\d|\d days) (?=\+?\d\d:\d\d)|(?<=\d) (?=days\b)/g;
/** Holds the parts of a date together while lines are cut at spaces. */
const GLUE = "\u0001";

export const glued = (line: string): string => line.replace(DATE_THEN_TIME, GLUE);
export const unglued = (cell: string): string => cell.replaceAll(GLUE, " ");

/** Lines of fixed-width text, by position. Python pads by code points, so those are counted. */
export class Grid {
  readonly rows: string[][];

  constructor(lines: string[]) {
    this.rows = lines.map((line) => [...glued(line.trimEnd())]);
  }

  /** The ranges between the positions that are blank in every row. */
  bands(): Band[] {
    const filled: boolean[] = [];
    for (const row of this.rows) for (const [i, character] of row.entries()) filled[i] ||= character !== " ";
    const bands: Band[] = [];
    for (const [i, isFilled] of filled.entries()) {
      const last = bands.at(-1);
      if (isFilled && last?.end === i) last.end++;
      else if (isFilled) bands.push({ start: i, end: i + 1 });
    }
    return bands;
  }

  cells({ start, end }: Band): string[] {
    return this.rows.map((row) => unglued(row.slice(start, end).join("").trim()));
  }

  /** Every cell of the band that is not blank touches the edge. */
  isFlush(band: Band, edge: "left" | "right"): boolean {
    const at = edge === "left" ? band.start : band.end - 1;
    return this.cells(band).every((cell, i) => !cell || (this.rows[i]?.[at] ?? " ") !== " ");
  }

  /** For each row, whether its text in the band starts one space after other text. */
  touches(band: Band): boolean[] {
    const isFilled = (row: string[], at: number) => (row[at] ?? " ") !== " ";
    return this.rows.map((row) => isFilled(row, band.start) && isFilled(row, band.start - 2));
  }
}

/** Joins each band to the one before it where the test says that they are parts of one. */
export function joined(bands: Band[], belongs: (before: Band, band: Band) => boolean): Band[] {
  const result: Band[] = [];
  for (const band of bands) {
    const before = result.at(-1);
    if (before && belongs(before, band)) before.end = band.end;
    else result.push({ ...band });
  }
  return result;
}
