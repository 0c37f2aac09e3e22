import { strToU8 } from "fflate";
import { entriesOf, itemsOf, type Shape, scalar, textOf } from "../shape";
import { bigEndian, concat, float64 } from "./bytes";

const PAGE = 4096;

/** From a dict of small tables, each a list of rows under a row of column names. Each table takes one page. */
export function sqlite(database: Shape): Uint8Array {
  const tables = entriesOf(database).map(([name, rows]) => ({ name: textOf(name), rows: itemsOf(rows).map(itemsOf) }));
  const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
  const schema = tables.map(({ name, rows }, i) => {
    const columns = (rows[0] ?? []).map((column) => quoted(textOf(column)));
    return ["table", name, name, i + 2, `CREATE TABLE ${quoted(name)} (${columns.join(", ")})`].map(scalar);
  });
  const first = leafPage(schema, 100);
  // After the page size: file versions and payload fractions, then counters, the schema format (4) and UTF-8 (1).
  const counters = [1, tables.length + 1, 0, 0, 1, 4, 0, 0, 1].flatMap((value) => bigEndian(value, 4));
  first.set(concat("SQLite format 3\0", bigEndian(PAGE, 2), [1, 1, 0, 64, 32, 32], counters));
  return concat(first, ...tables.map(({ rows }) => leafPage(rows.slice(1), 0)));
}

function leafPage(rows: Shape[][], headerAt: number): Uint8Array {
  const page = new Uint8Array(PAGE);
  const pointers: number[] = [];
  let start = PAGE;
  for (const [i, row] of rows.entries()) {
    const payload = writeRecord(row);
    const cell = concat(varint(payload.length), varint(i + 1), payload);
    if (start - cell.length < headerAt + 10 + pointers.length) break;
    start -= cell.length;
    page.set(cell, start);
    pointers.push(...bigEndian(start, 2));
  }
  page.set([13, 0, 0, ...bigEndian(pointers.length / 2, 2), ...bigEndian(start, 2), 0, ...pointers], headerAt);
  return page;
}

function writeRecord(row: Shape[]): Uint8Array {
  const fields = row.map((shape): [serialType: number, ArrayLike<number>] => {
    const value = shape.kind === "scalar" ? shape.value : null;
    if (typeof value === "number") return Number.isInteger(value) ? [6, bigEndian(value, 8)] : [7, float64(value)];
    if (value === null) return [0, []];
    const text = strToU8(textOf(shape));
    return [13 + 2 * text.length, text];
  });
  const types = fields.flatMap(([type]) => varint(type));
  return concat(varint(types.length + (types.length < 127 ? 1 : 2)), types, ...fields.map(([, data]) => data));
}

const varint = (value: number): number[] => (value < 128 ? [value] : [128 | (value >> 7), value & 127]);
