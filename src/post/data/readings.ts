import { stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import type { Literal } from "./literal";
import { type Column, labelOf, type Table } from "./table";
import { looksNumeric, type Typing, tableCode } from "./table-code";
import { datesAre, isUsedAsText } from "./uses";

/** One way to take a printed value. */
export interface ValueReading extends Literal {
  /** Print does not suggest it, so only the author's own output can be a reason to take it. */
  isFarFetched?: boolean;
}

/** The ways to take a table, the likeliest for this code first. */
export function readingsOf(shown: Table, source?: Source): ValueReading[] {
  const strings = new Set(source?.all("string").map(stringOf));
  const dates = source && datesAre(source);
  const table = withCountedIndex(shown, strings);
  const likely: Typing = {
    isDated: ({ tight }, inIndex) => (dates ? dates === "dates" : inIndex || tight === true),
    isText: (column) => Boolean(source && looksNumeric(column) && isUsedAsText(source, labelOf(column))),
    isTextLabel: (label) => strings.has(label),
  };
  const asText = (column: Column) => table.columns.includes(column);
  const all: ValueReading[] = [
    tableCode(table, likely),
    tableCode(table, { ...likely, isDated: (column, inIndex) => !likely.isDated(column, inIndex) }),
    ...[
      tableCode(table, { ...likely, keepsObjects: true }),
      tableCode(table, { ...likely, isTextLabel: (label) => !strings.has(label) }),
      tableCode(table, { ...likely, isText: asText }),
      tableCode(table, { ...likely, isText: (column) => !asText(column) }),
    ].map((literal) => ({ ...literal, isFarFetched: true })),
  ];
  return all.filter(({ code }, i) => all.findIndex((other) => other.code === code) === i);
}

/** A first column that is headed "index" and counts the rows is the index, unless the code reads it. */
function withCountedIndex(table: Table, strings: Set<string | undefined>): Table {
  const [first, ...columns] = table.columns;
  const isIndex =
    first && labelOf(first).toLowerCase() === "index" && !strings.has(labelOf(first)) && table.index.length === 0;
  return isIndex && first.cells.every((cell, i) => cell === String(i)) ? { ...table, index: [], columns } : table;
}

/** Gives each column the type that the output of `df.dtypes` shows for it. */
export function withDtypes(table: Table, dtypes: Table): Table {
  const labels = dtypes.index[0]?.cells ?? [];
  const dtypeOf = (column: Column) => dtypes.columns[0]?.cells[labels.indexOf(labelOf(column))];
  return { ...table, columns: table.columns.map((column) => ({ ...column, dtype: dtypeOf(column) })) };
}
