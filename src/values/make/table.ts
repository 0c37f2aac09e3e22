import { suggestedType } from "../../libraries/names";
import { firstArgumentOf } from "../../python/follow-argument";
import { argumentsOf } from "../../python/nodes";
import { Usage } from "../../python/usage";
import { EACH, keyStep } from "../../python/uses";
import { expectationsOf } from "../evidence";
import { evidentType } from "../evident";
import { deduce } from "../rank";
import { call, type Literal, list, type Member, type Shape, scalar } from "../shape";
import { DEFAULT_SIZE, type Hints, MAX_SIZE, type Spot, times, unique } from "../spot";
import { columnsOf } from "./columns";
import { keysRead } from "./dict";
import { hopedFor, lengthNeeded } from "./wishes";

const CELL_TYPES = ["int", "float", "str", "bool", "datetime.datetime"];
const SUMMARIES = /^(sum|mean|median|std|cumsum|diff|round|abs|plot|hist|rolling|corr|quantile)$/;

/** The type of a column's cells. Its usage is that of the whole column. */
function cellType(column: Usage, name: string, grouped: boolean): string {
  const attributes = column.all("attribute").map((use) => use.name);
  const others = column.all("operator").map((use) => evidentType(column.source, use.other));
  const handlers = column.calls("apply", "map").flatMap((call) => argumentsOf(call).slice(0, 1));
  const cell = new Usage(
    column.source,
    handlers.map((handler) => firstArgumentOf(handler, column.source)),
  );
  if (cell.has("attribute", "index", "contains") || expectationsOf(cell).length)
    return deduce(cell, { name, only: CELL_TYPES })[0]?.type ?? "str";
  if (attributes.includes("dt")) return "datetime.datetime";
  const dateText = expectationsOf(column).some((entry) => entry.name === "when");
  if (attributes.includes("str") || dateText || others.includes("str") || typeof hopedFor(column)[0] === "string")
    return "str";
  const suggested = suggestedType(name) ?? "";
  if (attributes.some((attribute) => SUMMARIES.test(attribute)) || others.length)
    return suggested === "float" ? "float" : "int";
  return /^(float|int)$/.test(suggested)
    ? suggested
    : (suggested === "str" && name.length > 1) || /date/.test(suggested) || grouped
      ? "str"
      : "int";
}

function cells(
  spot: Spot,
  step: string,
  column: Usage,
  size: number,
  hints: Hints & { name: string },
  grouped = false,
): Shape[] {
  const prefer = cellType(column, hints.name, grouped);
  const only = unique([prefer, ...CELL_TYPES]).filter((type) => !spot.plain || !type.includes("."));
  const index = (i: number) => (grouped ? i % 2 : i + (hints.index ?? 0) * 2);
  return times(size, (i) => spot.part(step, column, { ...hints, index: index(i), prefer, only, wholeColumn: true }));
}

export interface Table {
  columns: [name: Literal, cells: Shape[]][];
  labels: Literal[];
  timed: boolean;
}

export function tableFor(spot: Spot, also: Literal[] = []): Table {
  const { usage, choice } = spot;
  const { reads, groups, labels, width, timed } = columnsOf(usage);
  const names = unique([...also, ...reads.keys(), ...(choice.keys ?? [])]).filter(
    (name) => !choice.without?.includes(name),
  );
  const wanted =
    choice.dimensions?.[1] ?? Math.max(width, names.length ? 0 : 2, names.length === 1 && groups.size ? 2 : 0);
  for (let i = 0; names.length < Math.min(wanted, 30); i++) {
    const spare = i < 26 ? String.fromCharCode(65 + i) : `column${i}`;
    if (!names.includes(spare)) names.push(spare);
  }
  const rowNumbers = [
    ...labels.filter((label) => typeof label === "number").map((label) => label + 1),
    lengthNeeded(usage.part(".iloc")),
  ];
  const texts = unique(labels.filter((label) => typeof label === "string"));
  const size = Math.min(choice.size ?? Math.max(DEFAULT_SIZE, texts.length, ...rowNumbers), MAX_SIZE);
  const columns = names.map((name, i): Table["columns"][number] => {
    const column = new Usage(usage.source, reads.get(name) ?? []);
    return [name, cells(spot, keyStep(name), column, size, { name: String(name), index: i }, groups.has(name))];
  });
  return {
    columns,
    timed: timed || choice.variant === 1,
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

export function makeTable(spot: Spot): Shape {
  const { columns, labels, timed } = tableFor(spot);
  const data: Shape = { kind: "dict", entries: columns.map(([name, values]) => [scalar(name), list(values)]) };
  return call("pandas.DataFrame", "pandas:DataFrame", [data], indexOf(labels, timed, columns[0]?.[1].length ?? 0));
}

export function makeSeries(spot: Spot): Shape {
  const { usage, choice } = spot;
  const keys = unique([...keysRead(usage).keys(), ...(choice.keys ?? [])]).filter((key) => typeof key === "string");
  const size = Math.min(choice.size ?? Math.max(DEFAULT_SIZE, keys.length, lengthNeeded(usage)), MAX_SIZE);
  const values = cells(spot, EACH, usage, size, { name: spot.name.replace(/^s\d*$/, "") });
  const labels = keys.length ? times(size, (i) => keys[i] ?? `row${i + 1}`) : [];
  return call(
    "pandas.Series",
    "pandas:Series",
    [list(values)],
    indexOf(labels, choice.variant === 1 || usage.calls("resample").length > 0, size),
  );
}

/** The table as rows of cells, with or without a first row of names. */
export function rowsOf({ columns }: Table, header = true): Shape {
  const rows = times(columns[0]?.[1].length ?? 0, (i) => list(columns.map(([, values]) => values[i] ?? scalar(null))));
  return list(header ? [list(columns.map(([name]) => scalar(name))), ...rows] : rows);
}
