import type { Source } from "../../../python/source";
import { createdTables, isSame, KEYWORDS, queriedTables } from "./queries";
import { type Cell, type ColumnType, sampleRows } from "./rows";

const SQL_TYPES: Partial<Record<ColumnType, string>> = { int: "INTEGER", float: "REAL", bool: "INTEGER" };

const sqlName = (name: string) => (KEYWORDS.has(name.toLowerCase()) || name.includes(".") ? `"${name}"` : name);
function sqlLiteral(cell: Cell): string {
  return typeof cell === "string" ? `'${cell.replaceAll("'", "''")}'` : cell === null ? "NULL" : String(Number(cell));
}

/** SQL that makes and fills the tables that the snippet queries and does not make itself. */
export function sampleDatabase(source: Source, except: string[] = []): { tables: string[]; statements: string[] } {
  const own = [...except, ...createdTables(source)];
  const queried = queriedTables(source);
  const tables = queried.tables.filter(({ name }) => !own.some((other) => isSame(other, name)));
  const rows = sampleRows(tables, queried.conditions);
  const statements = tables.flatMap(({ name, columns }) => {
    const declarations = columns.map((column) => `${sqlName(column.name)} ${SQL_TYPES[column.type] ?? "TEXT"}`);
    const values = rows
      .get(name)
      ?.map((row) => `(${columns.map((column) => sqlLiteral(row[column.name] ?? null)).join(", ")})`);
    return [
      `CREATE TABLE ${sqlName(name)} (${declarations.join(", ")})`,
      `INSERT INTO ${sqlName(name)} VALUES ${values?.join(", ")}`,
    ];
  });
  return { tables: tables.map(({ name }) => name), statements };
}
