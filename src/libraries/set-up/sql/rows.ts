import { argumentsOf, calledName, literalOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { isA, type Node } from "../../../python/tree";
import { byName, NUMBERS, singular, suggestedType, TEXTS, wordsOf } from "../../names";

export type Cell = string | number | boolean | null;
export type ColumnType = "int" | "float" | "str" | "bool" | "date" | "datetime" | "time" | "uuid" | "json" | "bytes";

export interface Column {
  name: string;
  type: ColumnType;
  isKey?: boolean;
  isUnique?: boolean;
  maxLength?: number;
  choices?: Cell[];
  /** The table whose key it holds. */
  references?: string;
}

export interface Table {
  name: string;
  columns: Column[];
}

export type Test =
  "=" | "!=" | ">" | ">=" | "<" | "<=" | "contains" | "starts" | "ends" | "null" | "repeats" | "single";

/** What a query asks of a column. One that is grouped by has to repeat a value, and one that `get` asks for must not. */
export interface Condition {
  table: string;
  column: string;
  test: Test;
  value: Cell;
}

export type Row = Record<string, Cell>;

const ROW_COUNT = 3;
const DAY_MS = 86_400_000;
const BY_TYPE: Partial<Record<ColumnType, Cell[]>> = {
  int: [3, 1, 2],
  float: [9.5, 4.25, 12.75],
  bool: [true, false, true],
  date: ["2024-03-15", "2024-01-08", "2024-07-22"],
  datetime: ["2024-03-15 14:30:00", "2024-01-08 09:15:00", "2024-07-22 18:45:00"],
  time: ["14:30:00", "09:15:00", "18:45:00"],
  json: ["{}"],
};
const TYPE_OF_PYTHON: Record<string, ColumnType> = {
  int: "int",
  float: "float",
  bool: "bool",
  "datetime.date": "date",
  "datetime.datetime": "datetime",
};
const PEOPLE = ["user", "member", "staff", "profile", "teacher", "client", "contact", "owner", "actor", "patient"];
const MOMENTS = ["at", "created", "updated", "modified", "published"];

/** The type of a column that nothing declares. */
export function likelyType(name: string, value?: Cell): ColumnType {
  const suggested = TYPE_OF_PYTHON[suggestedType(name) ?? ""];
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return Number.isInteger(value) && suggested !== "float" ? "int" : "float";
  const type = suggested ?? (MOMENTS.includes(wordsOf(name)[0] ?? "") ? "datetime" : byName(NUMBERS, name) && "int");
  if (typeof value === "string") return type?.startsWith("date") && !Number.isNaN(Date.parse(value)) ? type : "str";
  return type || "str";
}

/** A plain value for the column, which differs from row to row. */
export function sampleCell({ name, type, choices, maxLength }: Column, index = 0, table = ""): Cell {
  const cycle = <T>(values: T[] | undefined) => values?.[index % values.length];
  if (choices?.length) return cycle(choices) ?? null;
  if (type === "uuid") return `00000000-0000-4000-8000-${String(index + 1).padStart(12, "0")}`;
  const number = type === "int" || type === "float" ? cycle(byName(NUMBERS, name)) : undefined;
  if (number !== undefined) return type === "int" ? Math.ceil(number) : number;
  // A product's name is no person's.
  const owner = singular(wordsOf(table)[0] ?? "");
  const subject = name === "name" && owner && !PEOPLE.includes(owner) ? owner : name;
  const fallback = [subject.replaceAll("_", " "), index + 1].join(wordsOf(name)[0] === "slug" ? "-" : " ");
  const text = cycle(byName(TEXTS, subject === "product" ? "item" : subject)) ?? fallback;
  return cycle(BY_TYPE[type]) ?? (maxLength && text.length > maxLength ? text.slice(-maxLength).trim() : text);
}

const isYear = (value: number) => value > 1900 && value < 2100;

/** A value so many steps from a bound: days for a date, and otherwise about a tenth of it. */
function beyond(bound: Cell, steps: number, type: ColumnType): Cell {
  if (typeof bound === "number") {
    const step =
      Math.abs(bound) < 1 && type === "float"
        ? 0.125
        : isYear(bound)
          ? 2
          : Math.max(1, Math.round(Math.abs(bound) / 10));
    return bound > 0 && bound + steps * step < 0 ? 0 : bound + steps * step;
  }
  const day = Date.parse(String(bound).slice(0, 10));
  if (!type.startsWith("date") || Number.isNaN(day)) return steps > 0 ? `${bound}z` : "";
  const date = new Date(day + steps * DAY_MS).toISOString().slice(0, 10);
  return type === "date" ? date : `${date} 12:00:00`;
}

function fits({ type }: Column, value: Cell): boolean {
  if (type === "int" || type === "float") return typeof value === "number";
  if (type === "date" || type === "datetime") return typeof value === "string" && !Number.isNaN(Date.parse(value));
  return type === "bool" ? typeof value !== "string" : type === "str";
}

/** The first and the third row pass the column's conditions, and the second fails them. */
function cellsOf(column: Column, conditions: Condition[], table: string, plain: Cell[]): Cell[] {
  const asked = conditions.filter((one) => one.table === table && one.column === column.name);
  const find = (...tests: Test[]) => asked.filter(({ test, value }) => tests.includes(test) && fits(column, value));
  const cells = [...plain];
  const [[low], [high], [part], [unwanted]] = [
    find(">", ">="),
    find("<", "<="),
    find("contains", "starts", "ends"),
    find("!="),
  ];
  const bound = low ?? high;
  if (bound && !column.isKey) {
    const way = low ? 1 : -1;
    for (const [i, steps] of [way, -way, 2 * way].entries()) cells[i] = beyond(bound.value, steps, column.type);
    if (typeof low?.value === "number" && typeof high?.value === "number" && low.value < high.value) {
      const middle = (low.value + high.value) / 2;
      [cells[0], cells[2]] = [column.type === "int" ? Math.round(middle) : middle, beyond(high.value, 1, column.type)];
    }
  }
  const natural = cells.findIndex((cell) => part?.test === "starts" && String(cell).startsWith(String(part.value)));
  if (natural >= 0) cells.unshift(...cells.splice(natural, 1));
  else if (part && column.type === "str")
    cells[0] = part.test === "ends" ? `${cells[0]} ${part.value}` : `${part.value} ${cells[0]}`;
  if (unwanted && !column.isKey) cells[1] = unwanted.value;
  if (asked.some(({ test }) => test === "null") && !column.isKey) cells[1] = null;
  const wanted = [...new Set(find("=").map(({ value }) => value))].slice(0, ROW_COUNT);
  for (const [i, value] of wanted.entries()) {
    // `get` wants only one row to have the value.
    const twin = cells.indexOf(value, i);
    if (twin >= 0) cells[twin] = cells[i] ?? null;
    cells[i] = value;
  }
  const repeats = asked.some(({ test }) => test === "repeats");
  if (!column.isKey && !column.isUnique) return repeats ? cells.with(2, cells[0] ?? null) : cells;
  return cells.map((cell, i) => (cells.indexOf(cell) === i ? cell : beyond(cell, 10 + i, column.type)));
}

/** A few rows for each table, parents first, of which the conditions keep some and drop others. */
export function sampleRows(tables: Table[], conditions: Condition[]): Map<string, Row[]> {
  const made = new Map<string, Row[]>();
  const started = new Set<string>();
  const indices = Array.from({ length: ROW_COUNT }, (_, i) => i);

  function keysOf(name: string): Cell[] {
    const parent = tables.find((table) => table.name === name);
    if (parent) fill(parent);
    const key = parent?.columns.find(({ isKey }) => isKey)?.name ?? "";
    return indices.map((i) => made.get(name)?.[i]?.[key] ?? i + 1);
  }

  function cells(table: Table, column: Column): Cell[] {
    if (column.references) {
      const keys = keysOf(column.references);
      // Two rows share a parent, so that grouping and joining show.
      const isSingle = conditions.some(
        (one) => one.test === "single" && one.table === table.name && one.column === column.name,
      );
      return column.isUnique || column.isKey || isSingle ? keys : indices.map((i) => keys[i % 2] ?? null);
    }
    const isCounter = column.isKey && column.type === "int";
    const plain = indices.map((i) => (isCounter ? i + 1 : sampleCell(column, i, table.name)));
    return cellsOf(column, conditions, table.name, plain);
  }

  function fill(table: Table): void {
    if (started.has(table.name)) return;
    started.add(table.name);
    const columns = table.columns.map((column) => [column.name, cells(table, column)] as const);
    made.set(
      table.name,
      indices.map((i) => Object.fromEntries(columns.map(([name, values]) => [name, values[i] ?? null]))),
    );
  }

  for (const table of tables) fill(table);
  return made;
}

/** What `LIKE` asks for. */
export function likeness(pattern: string): Pick<Condition, "test" | "value"> {
  const [open, closed] = [pattern.startsWith("%"), pattern.endsWith("%")];
  const test = open ? (closed ? "contains" : "ends") : closed ? "starts" : "=";
  return { test, value: pattern.replaceAll("%", "") };
}

/** A literal, with `date(2024, 3, 1)` as its ISO text. */
export function cellOf(source: Source, node: Node | undefined): Cell | undefined {
  const value = node && source.resolve(node);
  if (!isA(value, "call") || !["date", "datetime"].includes(calledName(value))) return literalOf(value);
  const parts = argumentsOf(value).slice(0, 3).map(literalOf);
  const isDate = parts.length === 3 && parts.every((part) => typeof part === "number");
  return isDate ? parts.map((part) => String(part).padStart(2, "0")).join("-") : undefined;
}
