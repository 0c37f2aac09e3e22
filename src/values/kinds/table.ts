import { evidentType } from "../../libraries/evident-type";
import { suggestedType } from "../../libraries/names";
import { firstArgumentOf } from "../../python/follow-argument";
import { argumentsOf } from "../../python/nodes";
import { words } from "../../python/table";
import { contains, field, type Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, keyStep } from "../../python/uses";
import { sizes } from "../constraint";
import { expectationsOf } from "../expected";
import { type Kind, madeByCall, SEQUENCE, VECTOR } from "../kind";
import { times, unique } from "../lists";
import { needsOf } from "../needs";
import { type CallShape, call, code, type Literal, list, type Member, type Shape, scalar } from "../shape";
import { DEFAULT_SIZE, type Hints, MAX_SIZE, type Slot } from "../slot";
import { type Columns, columnsOf } from "./columns";
import { keysRead } from "./dict";
import { sizeFor } from "./sequence";

const CELL_TYPES = ["int", "float", "str", "bool", "datetime.datetime"];
const SUMMARIES = words("sum mean median std cumsum diff round abs plot hist rolling corr quantile");

/** Whether the column picks rows of its own table, as in `df[df["paid"]]`. */
function isMaskOf(column: Usage, subscript: Node): boolean {
  const table = field(subscript, "value")?.text.split(".loc")[0];
  return [...column.nodes].some((node) => node.children[0]?.text === table && contains(subscript, node));
}

/** The type of a column's cells. Its usage is that of the whole column, and `inRows` read single cells of it. */
function cellType(slot: Slot, column: Usage, name: string, grouped: boolean, inRows: Node[] = []): string {
  const attributes = column.all("attribute").map((use) => use.name);
  const others = column.all("operator").map((use) => evidentType(column.source, use.other));
  const handlers = column.calls("apply", "map").flatMap((call) => argumentsOf(call).slice(0, 1));
  const cell = new Usage(column.source, [
    ...handlers.map((handler) => firstArgumentOf(handler, column.source)),
    ...inRows,
  ]);
  if (cell.has("attribute", "index", "contains") || expectationsOf(cell).length)
    return slot.likeliest(cell, { name, only: CELL_TYPES }) ?? "str";
  if (column.all("key").some(({ node }) => node.type === "subscript" && isMaskOf(column, node))) return "bool";
  if (others.includes("bool")) return "bool";
  if (attributes.includes("dt")) return "datetime.datetime";
  const dateText = expectationsOf(column).some((entry) => entry.name === "when");
  if (
    attributes.includes("str") ||
    dateText ||
    others.includes("str") ||
    typeof needsOf({ usage: column }).hoped[0] === "string"
  )
    return "str";
  const suggested = suggestedType(name) ?? "";
  if (attributes.some((attribute) => SUMMARIES.includes(attribute)) || others.length)
    return suggested === "float" ? "float" : "int";
  if (suggested === "float" || suggested === "int") return suggested;
  return (suggested === "str" && name.length > 1) || suggested.startsWith("datetime.date") || grouped ? "str" : "int";
}

function cells(
  slot: Slot,
  step: string,
  column: Usage,
  size: number,
  hints: Hints & { prefer: string },
  /** Which of the columns that rows are grouped by it is, from 1. */
  group = 0,
): Shape[] {
  const only = unique([hints.prefer, ...CELL_TYPES]).filter((type) => !slot.plain || !type.includes("."));
  const index = (i: number) => (group ? (i >> (group - 1)) % 2 : i + (hints.index ?? 0) * 2);
  return times(size, (i) => slot.part(step, column, { ...hints, index: index(i), only, wholeColumn: true }));
}

export interface Table {
  columns: [name: Literal, cells: Shape[]][];
  labels: Literal[];
  levels: Columns["levels"];
  timed: boolean;
}

export function tableFor(slot: Slot, also: Literal[] = []): Table {
  const { usage } = slot;
  const needs = needsOf(slot);
  const { reads, cells: inRows, groups, labels, width, timed, dates, levels } = columnsOf(usage);
  const names = unique([...also, ...reads.keys(), ...needs.items]).filter((name) => !needs.absent.includes(name));
  const wanted = needs.width ?? Math.max(width, names.length ? 0 : 2, names.length === 1 && groups.size ? 2 : 0);
  for (let i = 0; names.length < Math.min(wanted, 30); i++) {
    const spare = i < 26 ? String.fromCharCode(65 + i) : `column${i}`;
    if (!names.includes(spare)) names.push(spare);
  }
  const rowNumbers = [
    ...labels.filter((label) => typeof label === "number").map((label) => label + 1),
    needsOf({ usage: usage.part(".iloc") }).minSize,
  ];
  const texts = unique(labels.filter((label) => typeof label === "string"));
  const size = Math.min(needs.size ?? Math.max(levels.size ? 4 : DEFAULT_SIZE, texts.length, ...rowNumbers), MAX_SIZE);
  const columns = names.map((name, i): Table["columns"][number] => {
    const nodes = reads.get(name) ?? [];
    const column = new Usage(usage.source, nodes);
    const group = [...groups].indexOf(name) + 1;
    const prefer =
      dates.has(name) && !slot.plain
        ? "datetime.datetime"
        : cellType(
            slot,
            column,
            String(name),
            group > 0,
            nodes.filter((node) => inRows.has(node)),
          );
    return [name, cells(slot, keyStep(name), column, size, { name: String(name), index: i, prefer }, group)];
  });
  return {
    columns,
    levels,
    timed: (timed && !dates.size) || needs.dated,
    labels: texts.length ? times(size, (i) => texts[i] ?? `row${i + 1}`) : [],
  };
}

function indexOf(labels: Literal[], timed: boolean, size: number): Member[] {
  if (timed)
    return [
      ["index", call("pandas.DatetimeIndex", "pandas:date_range", [scalar("2024-03-15")], [["periods", scalar(size)]])],
    ];
  return labels.length ? [["index", list(labels.map(scalar))]] : [];
}

/** Outer levels change slowest, as in a sorted index. */
function multiIndex(levels: Columns["levels"], size: number): Member[] {
  const labelsOf = ([name, asked]: [string, Literal | undefined], depth: number) =>
    times(size, (row) => {
      const turn = depth ? row % 2 : row >> 1;
      if (typeof asked === "number") return scalar(asked + turn);
      return scalar(turn === 0 && asked !== undefined ? asked : `${name} ${turn + 1}`);
    });
  const arrays = list([...levels].map((level, depth) => list(labelsOf(level, depth))));
  const names = list([...levels.keys()].map(scalar));
  return [["index", call("pandas.MultiIndex", "pandas:MultiIndex.from_arrays", [arrays], [["names", names]])]];
}

function makeTable(slot: Slot, also?: Literal[]): CallShape {
  const { columns, labels, levels, timed } = tableFor(slot, also);
  const data: Shape = { kind: "dict", entries: columns.map(([name, values]) => [scalar(name), list(values)]) };
  const size = columns[0]?.[1].length ?? 0;
  return call(
    "pandas.DataFrame",
    "pandas:DataFrame",
    [data],
    levels.size && !timed ? multiIndex(levels, size) : indexOf(labels, timed, size),
  );
}

function makeSeries(slot: Slot): Shape {
  const { usage } = slot;
  const needs = needsOf(slot);
  const keys = unique([...keysRead(usage).keys(), ...needs.items]).filter((key) => typeof key === "string");
  const size = Math.min(needs.size ?? Math.max(DEFAULT_SIZE, keys.length, needs.minSize), MAX_SIZE);
  const name = slot.name.replace(/^s\d*$/, "");
  const values = cells(slot, EACH, usage, size, { name, prefer: cellType(slot, usage, name, false) });
  const labels = keys.length ? times(size, (i) => keys[i] ?? `row${i + 1}`) : [];
  return call(
    "pandas.Series",
    "pandas:Series",
    [list(values)],
    indexOf(labels, needs.dated || usage.calls("resample").length > 0, size),
  );
}

/** The table as rows of cells, with or without a first row of names. */
export function rowsOf({ columns }: Table, header = true): Shape {
  const rows = times(columns[0]?.[1].length ?? 0, (i) => list(columns.map(([, values]) => values[i] ?? scalar(null))));
  return list(header ? [list(columns.map(([name]) => scalar(name))), ...rows] : rows);
}

const others: Kind["others"] = { mend: [{ kind: "dated" }], vary: [...sizes(0), { kind: "dated" }, ...sizes(1)] };

export const tables: Kind[] = [
  {
    type: "pandas.DataFrame",
    prior: 0.5,
    traits: ["iterate", "length", "key", "slice", "store", "number", "order", "subtract", "bits"],
    make: makeTable,
    others,
  },
  { type: "pandas.Series", prior: 0.2, traits: [...VECTOR, "key"], make: makeSeries, others },
  madeByCall(
    { type: "pandas.DatetimeIndex", prior: -2, traits: [...SEQUENCE, "join", "subtract"] },
    "pandas:date_range",
    (slot) => [scalar("2024-03-15"), code(`periods=${sizeFor(slot)}`)],
  ),
  madeByCall({ type: "pandas.MultiIndex", prior: -2.5, traits: SEQUENCE }, "pandas:MultiIndex.from_product", (slot) => [
    list([list([scalar("a")]), list(times(sizeFor(slot), scalar))]),
  ]),
  {
    type: "pandas.DataFrameGroupBy",
    prior: -2.5,
    traits: ["iterate", "length", "key"],
    make: (slot) => ({
      ...makeTable(slot, ["group", "value"]),
      type: "pandas.DataFrameGroupBy",
      suffix: '.groupby("group")',
    }),
  },
];
