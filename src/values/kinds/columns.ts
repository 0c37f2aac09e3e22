import { hasMember } from "../../libraries/members";
import { firstArgumentOf } from "../../python/follow-argument";
import { argument, argumentsOf, keywordsOf, lastName, literalOf, literalsIn, stringOf } from "../../python/nodes";
import { words } from "../../python/table";
import { field, type Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ITEM, RESULT } from "../../python/uses";
import type { Literal } from "../shape";

/** Methods whose positional arguments name columns, and keywords that do. */
const BY_POSITION = words(
  "groupby sort_values set_index drop pivot pivot_table drop_duplicates explode nlargest nsmallest melt pop value_counts agg",
);
const BY_KEYWORD = words(
  "by subset on left_on right_on x y hue column columns values index id_vars value_vars keys usecols parse_dates index_col",
);
const SAME_ROWS =
  words(`groupby sort_values sort_index set_index reset_index drop dropna fillna drop_duplicates copy head tail
  query sample replace astype merge resample`);
const BY_DATE = words("resample asfreq between_time tz_localize to_period");
const BY_LEVEL = words("unstack swaplevel droplevel");
const LEVELS = ["group", "item"];
const QUERY_WORDS = words("and or not in index True False");

export interface Columns {
  /** Column → the expressions that read it. */
  reads: Map<Literal, Node[]>;
  /** Those of the reads that are from one row, and so give a cell. */
  cells: Set<Node>;
  /** Columns that rows are grouped by. */
  groups: Set<Literal>;
  /** Row labels that the code asks for. */
  labels: Literal[];
  /** How many columns are read by position. */
  width: number;
  timed: boolean;
  /** Columns that become an index of dates. */
  dates: Set<Literal>;
  /** The levels of the index that the code names, each with a label that it asks for. */
  levels: Map<string, Literal | undefined>;
}

const isAcross = (axis: Literal | undefined) => axis === 1 || axis === "columns";

/** Where the code gets the table's rows one at a time, with the type that it gets them as. */
function rowsIn(table: Usage): [row: Usage, type: string][] {
  const { source } = table;
  const handlers = table
    .calls("apply")
    .filter((call) => isAcross(source.constant(argument(call, 1, "axis"))))
    .flatMap((call) => argument(call, 0, "func") ?? [])
    .map((handler) => firstArgumentOf(handler, source));
  return [
    [new Usage(source, handlers), "pandas.Series"],
    [table.part(".iterrows", RESULT, EACH, "[1]"), "pandas.Series"],
    [table.part(".itertuples", RESULT, EACH), "tuple"],
  ];
}

/** Whether `row.name` is the row's own, and no column. A named tuple has `Index`, and `_1` for a column without a fit name. */
const isOfRow = (type: string, name: string) =>
  type === "tuple" ? name === "Index" || name.startsWith("_") : hasMember(type, name);

/** What the code reads from a table and from the tables made of it. */
export function columnsOf(table: Usage): Columns {
  const { source } = table;
  const found: Columns = {
    reads: new Map(),
    cells: new Set(),
    groups: new Set(),
    labels: [],
    width: 0,
    timed: false,
    dates: new Set(),
    levels: new Map(),
  };
  const written = new Map<Literal, number>();
  const named = (node: Node | undefined): Literal[] => {
    const value = node && source.resolve(node);
    return value?.type === "dictionary"
      ? literalsIn({ ...value, type: "list", children: value.children.flatMap((pair) => pair.children.slice(0, 1)) })
      : literalsIn(value);
  };
  const read = (key: Literal, at: Node, gives = false) => {
    if (typeof key === "boolean" || key === null || (written.get(key) ?? Number.POSITIVE_INFINITY) <= at.start) return;
    found.reads.set(key, [...(found.reads.get(key) ?? []), ...(gives ? [at] : [])]);
  };
  const readKeywords = (call: Node) => {
    for (const [name, value] of keywordsOf(call))
      if (BY_KEYWORD.includes(name)) for (const key of named(value)) if (typeof key === "string") read(key, call);
  };

  const readLevels = (method: string, call: Node) => {
    const [label] = method === "xs" ? named(argumentsOf(call)[0]) : [];
    const given = named(
      keywordsOf(call).get("level") ?? (BY_LEVEL.includes(method) ? argumentsOf(call)[0] : undefined),
    );
    if (label !== undefined && !given.length) found.labels.push(label);
    const isNumbered = given.some((level) => typeof level === "number") || (!given.length && BY_LEVEL.includes(method));
    const names = given.map((level) => (typeof level === "number" ? (LEVELS.at(level) ?? "") : String(level)));
    // One level alone would not be a MultiIndex.
    const all = isNumbered ? LEVELS : names.length === 1 ? [...names, LEVELS[1] ?? ""] : names;
    for (const level of all)
      found.levels.set(level, found.levels.get(level) ?? (level === names[0] ? label : undefined));
  };

  const readItems = (usage: Usage) => {
    for (const { node, keys, store } of usage.all("index")) {
      for (const key of named(keys[0])) {
        if (store && !written.has(key)) written.set(key, node.parent?.end ?? node.end);
        if (!store) read(key, node, literalOf(source.resolve(keys[0] ?? node)) !== undefined);
      }
    }
  };

  const readRow = (row: Usage, type: string) => {
    if (type !== "tuple") readItems(row);
    for (const { node, name, called, store } of row.all("attribute"))
      if (!called && !store && !isOfRow(type, name)) read(name, node, true);
    for (const { node } of [...row.all("index"), ...row.all("attribute")]) found.cells.add(node);
  };

  const visit = (usage: Usage, depth: number): void => {
    readItems(usage);
    for (const use of usage.all("attribute")) {
      if (
        !use.called &&
        !use.store &&
        !hasMember("pandas.DataFrame", use.name) &&
        !hasMember("pandas.DataFrameGroupBy", use.name)
      )
        read(use.name, use.node, true);
      if (use.name === "columns" && use.store)
        found.width = Math.max(found.width, named(field(use.node.parent, "right")).length);
      if (BY_DATE.includes(use.name)) found.timed = true;
    }
    for (const { node, callee } of usage.all("argument"))
      if (callee.startsWith("seaborn") || callee.startsWith("pandas") || callee.endsWith(".merge")) readKeywords(node);
    for (const step of usage.steps) {
      const name = step.slice(1);
      for (const call of step.startsWith(".") ? usage.calls(name) : []) {
        if (name !== "rename" && name !== "reindex" && !name.startsWith("to_")) readKeywords(call);
        const [first] = argumentsOf(call);
        const byRow = name === "drop" && !named(keywordsOf(call).get("axis")).some(isAcross);
        const keys =
          BY_POSITION.includes(name) && (name !== "agg" || first?.type === "dictionary")
            ? argumentsOf(call)
                .slice(0, ["pivot", "pivot_table", "nlargest", "nsmallest"].includes(name) ? 3 : 1)
                .flatMap(named)
            : [];
        for (const key of keys.filter((key) => typeof key === "string"))
          byRow ? found.labels.push(key) : read(key, call);
        const isTimed = (result: Usage) => result.all("attribute").some((use) => BY_DATE.includes(use.name));
        const index = name === "set_index" ? first : keywordsOf(call).get(name === "resample" ? "on" : "index");
        if (name === "resample" || isTimed(Usage.of(source, call)))
          for (const key of named(index)) found.dates.add(key);
        if (depth === 0 && !usage.calls("set_index").length) readLevels(name, call);
        if (name === "groupby") for (const key of keys) found.groups.add(key);
        const query =
          name === "query" || name === "eval" ? (stringOf(first) ?? "").replace(/(["']).*?\1|[@.]\w+/g, "") : "";
        for (const [word] of query.matchAll(/\b[A-Za-z_]\w*/g)) if (!QUERY_WORDS.includes(word)) read(word, call);
      }
      if (step === ".loc" || step === ".at") {
        for (const { node, keys, store } of usage.part(step).all("index")) {
          if (!store) found.labels.push(...named(keys[0]));
          for (const key of named(keys[1])) read(key, node, !store);
        }
      }
      if (step === ".iloc" || step === ".iat") {
        for (const { keys } of usage.part(step).all("index"))
          found.width = Math.max(found.width, Number(named(keys[1]).at(-1) ?? -1) + 1);
      }
      if (depth > 4) continue;
      if (SAME_ROWS.includes(name)) visit(usage.part(step, RESULT), depth + 1);
      if (step === ITEM)
        visit(
          new Usage(
            source,
            usage
              .all("index")
              .filter((use) => !use.store && !lastName(use.keys[0]) && literalOf(use.keys[0]) === undefined)
              .map((use) => use.node),
          ),
          depth + 1,
        );
      if (step === ".index")
        found.labels.push(
          ...usage
            .part(step)
            .calls("get_loc")
            .flatMap((call) => named(argumentsOf(call)[0])),
        );
      if (step === ".plot")
        for (const kind of usage.part(step).all("attribute")) usage.part(step).calls(kind.name).forEach(readKeywords);
    }
    for (const [row, type] of rowsIn(usage)) readRow(row, type);
  };
  visit(table, 0);
  return found;
}
