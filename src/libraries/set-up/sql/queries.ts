import { argumentsOf, isDisplay, numberOf, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { lastPart, ownerPart, words } from "../../../python/table";
import { field, isA, type Node } from "../../../python/tree";
import { Usage } from "../../../python/usage";
import { EACH, ITEM, keyStep } from "../../../python/uses";
import { callsNamed } from "../reading";
import {
  type Cell,
  type Column,
  type ColumnType,
  type Condition,
  likelyType,
  likeness,
  type Table,
  type Test,
} from "./rows";

// Reads the tables that the SQL in a snippet's strings takes for granted.

const TOKEN = /'(?:[^']|'')*'|%\(\w+\)s|%[sd]|\{\w*\}|(?<!:):\w+|\d+\.\d+|\w+(?:\.[\w*]+)*|[<>!]=|<>|::|\S/g;
export const KEYWORDS = new Set(
  words(`select from where and or not in is null like ilike between order by group having limit offset asc desc insert into
  values update set delete distinct as join left right full cross natural inner outer on using replace ignore case when then
  else end union all any exists rowid true false returning with top over partition interval conflict do nothing duplicate key
  current_date current_time current_timestamp collate nulls default excluded`),
);
const STATEMENTS = words("select insert update delete replace");
const TESTS: Record<string, Test> = { "=": "=", "!=": "!=", "<>": "!=", ">": ">", ">=": ">=", "<": "<", "<=": "<=" };
const DECLARED: [start: string, type: ColumnType][] = [
  ["int bigint smallint tinyint serial bigserial", "int"],
  ["real float double decimal numeric money", "float"],
  ["bool boolean", "bool"],
  ["date", "date"],
  ["datetime timestamp timestamptz", "datetime"],
];

const tokensOf = (sql: string): string[] => sql.replace(/["`[\]]/g, "").match(TOKEN) ?? [];
const isWord = (token = "") => /^[A-Za-z_]/.test(token) && !KEYWORDS.has(token.toLowerCase());
const isPlaceholder = (token = "") => /^(\?|%.|:\w|\{)/.test(token);

/** The text of a string, with a blank for each field of an f-string. */
function textOf(node: Node): string {
  if (isA(node, "concatenated_string")) return node.children.map(textOf).join("");
  const parts = node.children.slice(1, -1).map((part) => (isA(part, "interpolation") ? "{}" : part.text));
  return stringOf(node) ?? parts.join("").replaceAll("\\n", " ");
}

function stringsOf(source: Source): Node[] {
  return source.all("concatenated_string", "string").filter(({ parent }) => !isA(parent, "concatenated_string"));
}

/** The snippet's strings that are queries. */
export function queriesIn(source: Source): Node[] {
  return stringsOf(source).filter((node) => {
    const [first = "", ...rest] = words(textOf(node).toLowerCase());
    return STATEMENTS.includes(first) && rest.some((word) => ["from", "into", "set"].includes(word));
  });
}

/** The tables that `CREATE TABLE` declares in the text. */
function declaredIn(text: string): Table[] {
  return text
    .split(/create\s+table\s+(?:if\s+not\s+exists\s+)?/i)
    .slice(1)
    .map((statement) => {
      const [name = "", , ...tokens] = tokensOf(statement);
      const entries: string[][] = [[]];
      let depth = 0;
      for (const token of tokens) {
        depth += Number(token === "(") - Number(token === ")");
        if (depth < 0) break;
        if (token === "," && !depth) entries.push([]);
        else entries.at(-1)?.push(token);
      }
      const columns = entries
        .filter(
          ([first = ""]) =>
            isWord(first) && !words("primary foreign unique constraint check index").includes(first.toLowerCase()),
        )
        .map(([column = "", ...rest]): Column => {
          const details = rest.map((word) => word.toLowerCase());
          const type = DECLARED.find(([names]) => words(names).includes(details[0] ?? ""))?.[1] ?? "str";
          return { name: column, type, isKey: details.includes("primary"), isUnique: details.includes("unique") };
        });
      return { name, columns };
    });
}

/** What is passed for the query's placeholders, by position and by name. */
function parametersOf(source: Source, query: Node): Map<string | number, Cell | undefined> {
  const call = source
    .all("call")
    .find((one) => argumentsOf(one)[0] && source.resolve(argumentsOf(one)[0] as Node) === query);
  const [, given, ...more] = call ? argumentsOf(call) : [];
  const all = given && source.resolve(given);
  if (isA(all, "dictionary"))
    return new Map(
      all.children.map((pair) => [stringOf(field(pair, "key")) ?? "", source.constant(field(pair, "value"))]),
    );
  return new Map((isDisplay(all) ? all.children : [all, ...more]).map((node, i) => [i, source.constant(node)]));
}

class Reader {
  readonly tables = new Map<string, Table>();
  readonly conditions: Condition[] = [];

  constructor(
    private readonly source: Source,
    private readonly declared: Table[],
  ) {}

  read(query: Node): void {
    const tokens = tokensOf(textOf(query));
    const parameters = parametersOf(this.source, query);
    const valueAt = (at: number): Cell | undefined => {
      const token = tokens[at] ?? "";
      if (isPlaceholder(token))
        return parameters.get(/\w{2,}/.exec(token)?.[0] ?? tokens.slice(0, at).filter(isPlaceholder).length);
      if (token.startsWith("'")) return token.includes("{") ? undefined : token.slice(1, -1).replaceAll("''", "'");
      if (["true", "false"].includes(token.toLowerCase())) return token.toLowerCase() === "true";
      return /^\d/.test(token) ? Number(token) : undefined;
    };
    const named = this.tablesIn(tokens);
    const [main] = named.values();
    if (!main) return;
    const aliases = tokens.filter((_, i) => ["as", "::"].includes(tokens[i - 1]?.toLowerCase() ?? ""));
    for (const [i, token] of tokens.entries()) {
      const isColumn = isWord(token) && !named.has(token) && !aliases.includes(token) && tokens[i + 1] !== "(";
      const table = ownerPart(token) ? named.get(ownerPart(token)) : main;
      if (!isColumn || !table || token.endsWith("*")) continue;
      const asked = askedAt(tokens, i + 1, valueAt);
      const column = this.column(table, lastPart(token), asked[0]?.value ?? undefined);
      this.conditions.push(...asked.map((one) => ({ ...one, table: table.name, column: column.name })));
    }
    if (tokens.some((token, i) => token.endsWith("*") && tokens[i - 1] !== "(")) this.widen(main, this.rowsRead());
    const values = tokens.findIndex((token) => token.toLowerCase() === "values");
    if (values > 0 && tokens[values - 1] !== ")")
      this.widen(main, {
        width: tokens.slice(values, tokens.indexOf(")", values)).filter((token) => token === ",").length + 1,
      });
  }

  /** By name and by alias. */
  private tablesIn(tokens: string[]): Map<string, Table> {
    const named = new Map<string, Table>();
    for (const [i, token] of tokens.entries()) {
      if (!["from", "join", "into", "update"].includes(token.toLowerCase())) continue;
      for (let at = i + 1; isWord(tokens[at]); at++) {
        const name = tokens[at++] as string;
        const known = [...this.tables.values(), ...this.declared].find((one) => isSame(one.name, name));
        const table = known ?? { name, columns: [] };
        this.tables.set(table.name, table);
        named.set(name, table);
        if (tokens[at]?.toLowerCase() === "as") at++;
        if (isWord(tokens[at])) named.set(tokens[at++] as string, table);
        if (tokens[at] !== ",") break;
      }
    }
    return named;
  }

  private column(table: Table, name: string, value?: Cell): Column {
    const known = table.columns.find((column) => isSame(column.name, name));
    const column = known ?? { name, type: likelyType(name, value), isKey: name.toLowerCase() === "id" };
    if (this.declared.includes(table)) return column;
    if (!known) table.columns.push(column);
    if (value !== undefined) column.type = likelyType(name, value);
    return column;
  }

  /** How the code reads whole rows: how many cells, and by which names. */
  private rowsRead(): { width: number; names: string[] } {
    const all = Usage.of(this.source, ...callsNamed(this.source, "fetchall", "fetchmany", "execute", "cursor"));
    const row = Usage.of(this.source, ...callsNamed(this.source, "fetchone")).with(
      ...[EACH, ITEM, keyStep(0)].map((step) => all.part(step)),
    );
    const keys = row.all("index").map(({ keys: [key] }) => key);
    const widths = [...keys.map((key) => (numberOf(key) ?? 0) + 1), ...row.all("unpack").map(({ count }) => count)];
    return {
      width: row.has("unpack") ? Math.max(...widths) : Math.max(3, ...widths),
      names: keys.flatMap((key) => stringOf(key) ?? []),
    };
  }

  private widen(table: Table, { width, names = [] }: { width: number; names?: string[] }): void {
    if (this.declared.includes(table)) return;
    for (const name of names.filter((one) => /^\w+$/.test(one))) this.column(table, name);
    const spare = ["id", "name", "price", ...Array.from({ length: Math.min(width, 40) }, (_, i) => `column${i + 4}`)];
    for (const name of spare) if (table.columns.length < width) this.column(table, name).isKey = false;
    // `row[0]` is usually the id.
    table.columns.sort((a, b) => Number(b.name === "id") - Number(a.name === "id"));
  }
}

export const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

function askedAt(tokens: string[], at: number, valueAt: (at: number) => Cell | undefined) {
  const operator = tokens[at]?.toLowerCase() ?? "";
  const one = (test: Test | undefined, value: Cell | undefined) =>
    test && value !== undefined ? [{ test, value }] : [];
  const value = valueAt(at + 1);
  const before = [tokens[at - 3], tokens[at - 2]].join(" ").toLowerCase();
  if (before === "group by" || before.endsWith(" distinct")) return [{ test: "repeats" as const, value: null }];
  if (operator.endsWith("like")) return typeof value === "string" ? [likeness(value)] : [];
  if (operator === "between") return [...one(">=", value), ...one("<=", valueAt(at + 3))];
  if (operator === "in") return one("=", valueAt(at + 2));
  // What `SET` stores is no condition.
  const clause = tokens.slice(0, at).findLast((token) => ["set", "where"].includes(token.toLowerCase()));
  if (operator === "is") return [{ test: "null" as const, value: null }];
  return clause?.toLowerCase() === "set" ? [] : one(TESTS[operator], value);
}

/** The tables that the snippet's queries read, and what they ask of their rows. */
export function queriedTables(source: Source): { tables: Table[]; conditions: Condition[] } {
  // The post's own schema, if it shows one, has become a comment.
  const comments = source.code.split("\n").filter((line) => line.trimStart().startsWith("#"));
  const reader = new Reader(source, declaredIn(comments.map((line) => line.replace("#", "")).join("\n")));
  for (const query of queriesIn(source)) reader.read(query);
  const tables = [...reader.tables.values()];
  for (const table of tables) if (!table.columns.length) table.columns.push({ name: "id", type: "int", isKey: true });
  return { tables, conditions: reader.conditions };
}

/** The names of the tables that the snippet's own SQL creates. */
export const createdTables = (source: Source): string[] =>
  stringsOf(source).flatMap((node) => declaredIn(textOf(node)).map(({ name }) => name));
