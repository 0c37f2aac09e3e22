/** A column, or one level of an index, as the text of its cells. */
export interface Column {
  /** One label for each row of the header. */
  labels: string[];
  cells: string[];
  /** As a `dtype:` footer or `df.dtypes` gives it. */
  dtype?: string;
  /** pandas leaves one space less before dates than before text. Unknown where pandas did not lay the table out. */
  tight?: boolean;
}

/** A table as a post shows it. Nothing is typed yet, as print does not tell `1` from `"1"`. */
export interface Table {
  columns: Column[];
  /** Empty when no index is shown. */
  index: Column[];
  /** The names of the rows of the header. */
  headerNames?: string[];
  isSeries?: boolean;
  frequency?: string;
  /** The Python list of a categorical Series, with `<` between ordered categories. */
  categories?: string;
  /** Dots stand for rows or columns that are not shown. */
  cut?: boolean;
}

export const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

export const labelOf = (column: Column): string => column.labels.at(-1) ?? "";

/** A table from its rows. A header that is short of the rows leaves their first cells for the index. */
export function tableOfRows(header: string[], rows: string[][]): Table | null {
  const width = rows[0]?.length ?? 0;
  const levels = width - header.length;
  if (levels < 0 || levels > 1 || rows.some((row) => row.length !== width)) return null;
  const labels = levels ? ["", ...header] : header;
  const all = labels.map((label, i) => ({ labels: [label], cells: rows.map((row) => row[i] ?? "") }));
  const indexed = labels[0] === "" && all.length > 1 ? 1 : 0;
  return { index: all.slice(0, indexed), columns: all.slice(indexed) };
}

/** pandas leaves a label out where it repeats the one before. */
export function filledDown(labels: string[]): string[] {
  let last = "";
  return labels.map((label) => {
    last = label || last;
    return last;
  });
}
