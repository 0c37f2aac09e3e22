import { expect, test } from "vitest";
import type { View } from "../../engine/effects/view";
import { cellDiffers, itemsDiffer } from "./differences";

const items = (...all: string[]): View => ({ kind: "items", brackets: "[]", items: all, total: all.length });
const table = (columns: string[], ...rows: string[][]) => ({
  kind: "table" as const,
  columns,
  rows,
  total: rows.length,
});

test("items are marked where they are new, or else where they moved", () => {
  expect(itemsDiffer(["0", "1", "2"], items("1", "2"))).toEqual([true, false, false]);
  expect(itemsDiffer(["1", "2"], items("0", "1", "2"))).toEqual([false, false]);
  expect(itemsDiffer(["2", "1", "3"], items("1", "2", "3"))).toEqual([true, true, false]);
});

test("cells are matched by row label and column", () => {
  const before = table(["", "a"], ["0", "x"], ["1", "nan"], ["2", "z"]);
  const after = table(["", "a", "b"], ["1", "y", "7"], ["2", "z", "8"]);
  const marks = (one: typeof before, other: View) =>
    one.rows.map((cells, row) => cells.map((_, column) => cellDiffers(one, other, row, column)));
  expect(marks(after, before)).toEqual([
    [false, true, true],
    [false, false, true],
  ]);
  expect(marks(before, after)).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ]);
});
