import Papa from "papaparse";
import { labelOf, NUMBER, type Table, tableOfRows } from "./table";

const DELIMITERS = [",", ";", "\t"];
/** A longer field is a clause of a sentence. */
const MAX_WORDS = 6;

/** The rows of CSV, where every line has as many fields as the first. */
export function readDelimited(text: string): string[][] | null {
  for (const delimiter of DELIMITERS) {
    const rows = Papa.parse<string[]>(text.trim(), { delimiter, skipEmptyLines: true }).data;
    const [header = []] = rows;
    const isRegular = rows.length > 1 && header.length > 1 && rows.every((row) => row.length === header.length);
    const hasNumbers = rows.some((row) => row.some((field) => NUMBER.test(field.trim())));
    const isWordy = header.some(
      (field) => field.split(" ").length > MAX_WORDS || (field.startsWith(" ") && !hasNumbers),
    );
    if (isRegular && !isWordy && header.at(-1)?.trim() && !header.some((field) => field.includes(": ")))
      return rows.map((row) => row.map((field) => field.trim()));
  }
  return null;
}

export function tableOfDelimited(text: string): Table | null {
  const [header, ...rows] = readDelimited(text) ?? [];
  return header && !header.every((label) => NUMBER.test(label)) ? tableOfRows(header, rows) : null;
}

/** The rows of the file that pandas would have read the table from. An index with no name was not in it. */
export function rowsOf({ index, columns }: Table): string[][] {
  const all = [...index.filter(labelOf), ...columns];
  const rows = (all[0]?.cells ?? []).map((_, i) =>
    all.map(({ cells }) => (cells[i] === "NaN" ? "" : (cells[i] ?? ""))),
  );
  return [all.map(labelOf), ...rows];
}

export function writeDelimited(table: Table, delimiter: string): string {
  return `${Papa.unparse(rowsOf(table), { delimiter, newline: "\n" })}\n`;
}
