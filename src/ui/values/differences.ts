import type { View } from "../../engine/effects/view";

type Table = Extract<View, { kind: "table" }>;

/** Whether a cell is not in the other table: its row or column is missing there, it differs, or its row has moved. */
export function cellDiffers(table: Table, other: View | null, row: number, column: number): boolean {
  if (other?.kind !== "table") return false;
  const cells = table.rows[row] ?? [];
  const labelled = other.rows.filter(([label]) => label === cells[0]);
  const twin = labelled.length > 1 ? other.rows[row] : labelled[0];
  // A row past those that are shown may well be there.
  if (!twin) return other.rows.length === other.total;
  if (column === 0) return table.total === other.total && other.rows.indexOf(twin) !== row;
  return twin[other.columns.indexOf(table.columns[column] ?? "", 1)] !== cells[column];
}

/** For each item, whether the other value lacks it; or, where both hold the same ones, whether it has moved. */
export function itemsDiffer(items: string[], other: View | null): boolean[] {
  if (!other || !("items" in other)) return items.map(() => false);
  const left = [...other.items];
  const lacking = items.map((item) => {
    const at = left.indexOf(item);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return lacking.includes(true) || left.length ? lacking : items.map((item, i) => item !== other.items[i]);
}
