import { readDelimited, tableOfDelimited } from "./delimited";
import { type Literal, readLiteral } from "./literal";
import { readTable } from "./read-table";
import type { Table } from "./table";

/** What a block of a post holds. */
export type Content =
  | { kind: "table"; table: Table }
  | { kind: "csv"; table: Table | null }
  | { kind: "value"; literal: Literal; isJson: boolean }
  | { kind: "markup" | "ini" | "text" };

const MARKUP = /^<(?:[?!]|[A-Za-z][\w:-]*(?:\s+[\w:-]+=|\s*\/?>))[\s\S]*(?:<\/[\w:-]+>|\/>)$/;
const INI = /^\[[^[\],\n]+\]\n+[\w. -]+[=:]/;
const EMPTY: Record<string, [code: string, type: string]> = {
  "Empty DataFrame Columns: [] Index: []": ["pd.DataFrame()", "pandas.DataFrame"],
  "Series([], dtype: object)": ["pd.Series([], dtype=object)", "pandas.Series"],
  "Series([], dtype: float64)": ["pd.Series([], dtype=float)", "pandas.Series"],
};

export function contentOf(text: string): Content {
  const trimmed = text.trim();
  const literal = readLiteral(trimmed) ?? emptyTable(trimmed);
  if (literal) return { kind: "value", literal, isJson: isJson(trimmed) };
  if (MARKUP.test(trimmed)) return { kind: "markup" };
  if (INI.test(trimmed)) return { kind: "ini" };
  // A comma inside a printed cell is followed by a space, and one between fields seldom is.
  const isCsv = !trimmed.includes("\t") && !trimmed.includes("  ") && readDelimited(trimmed);
  const table = isCsv ? null : readTable(text);
  if (table) return { kind: "table", table };
  return isCsv || readDelimited(trimmed) ? { kind: "csv", table: tableOfDelimited(trimmed) } : { kind: "text" };
}

function emptyTable(text: string): Literal | null {
  const [code, type] =
    (text.length < 50 && Object.hasOwn(EMPTY, text.replaceAll("\n", " ")) && EMPTY[text.replaceAll("\n", " ")]) || [];
  return code && type ? { code, type, imports: { pd: "import pandas as pd" } } : null;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
