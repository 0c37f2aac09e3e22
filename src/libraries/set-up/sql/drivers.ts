import { bracket, quote } from "../../../python/literals";
import type { Source } from "../../../python/source";
import { words } from "../../../python/table";
import { Names } from "../fresh-names";
import { attributeOf, importsAny, mentions, outsideNames } from "../reading";
import type { Framework, Need, SetUp } from "../set-up";
import driver from "./driver.py?raw";
import { queriesIn } from "./queries";
import { sampleDatabase } from "./sample-database";

const DICT_ROWS = "from sqlite3 import Row as DictCursor\n\nfrom . import as_dict as RealDictCursor\n";
const CURSORS = "from . import as_dict as DictCursor\n";
const ERRORS = "from . import DatabaseError, Error, IntegrityError, OperationalError, ProgrammingError\n";

/** Driver → its submodules. */
const DRIVERS: Record<string, Record<string, string>> = {
  psycopg2: { extras: DICT_ROWS, errors: ERRORS },
  psycopg: {},
  "mysql.connector": { errors: ERRORS },
  pymysql: { cursors: CURSORS, err: ERRORS },
  MySQLdb: { cursors: CURSORS },
  pyodbc: {},
  pymssql: {},
  cx_Oracle: {},
};
const TOPS = Object.keys(DRIVERS).map((name) => name.split(".")[0] ?? name);
const MEMBERS = words(`connect connector Error DatabaseError DataError IntegrityError InterfaceError InternalError
  OperationalError ProgrammingError extras errors err cursors DictCursor RealDictCursor`);
const CURSOR_METHODS = ["execute", "executemany"];

/** Whether the snippet takes nothing from the driver that ours lacks. */
function isCovered(source: Source, top: string): boolean {
  const names = [
    ...source.imports.flatMap(({ module, member }) => (member ? `${module}.${member}` : module)),
    ...source.all("attribute").map((node) => source.qualified(node)),
  ];
  return names
    .map((name) => name.split("."))
    .every(([first, ...rest]) => first !== top || rest.every((part) => MEMBERS.includes(part)));
}

function describe(tables: string[]): string {
  const names = tables.map((name) => `\`${name}\``).join(", ");
  return tables.length ? ` The rows in ${names} are made up, so that the queries keep some and drop others.` : "";
}

/** What can hand over a row. */
const READERS = words("connect cursor execute fetchall fetchone fetchmany read_sql");

function moduleFor(source: Source, name: string): SetUp {
  const { tables, statements } = sampleDatabase(source);
  const folder = name.replaceAll(".", "/");
  const submodules = Object.entries(DRIVERS[name] ?? {}).filter(([submodule]) => source.code.includes(submodule));
  const text = driver.replace("  # noqa: F401", "").replace("TABLES: list[str] = []", () =>
    bracket(
      "TABLES = [",
      statements.map((one) => quote(one)),
      "]",
    ),
  );
  const imports = submodules.map(([submodule]) => `\n\nfrom . import ${submodule}\n`).join("");
  return {
    id: "sql:driver",
    title: `Wrote \`${name}\` over SQLite`,
    reason: `A browser cannot reach a database server, so the queries run on SQLite.${describe(tables)}`,
    trust: "stand-in",
    defines: [name],
    fills: READERS,
    files: [
      ...(name.includes(".") ? [{ path: `${name.split(".")[0]}/__init__.py`, text: "" }] : []),
      { path: `${folder}/__init__.py`, text: text + imports },
      ...submodules.map(([submodule, code]) => ({ path: `${folder}/${submodule}.py`, text: code })),
    ],
  };
}

/** A connection for a fragment that has none. */
function connectionFor(source: Source, name: string): SetUp {
  const names = new Names(source);
  const { tables, statements } = sampleDatabase(source);
  const isForeign = queriesIn(source).some(({ text }) => text.includes("%s") || text.includes("%("));
  const module = isForeign ? moduleFor(source, names.fresh("sample_database")) : undefined;
  const script = statements.map((statement) => `${name}.execute(${quote(statement)})`);
  const code = module
    ? [`${name} = ${names.use(names.fresh("sample_database"))}.connect()`]
    : [`${name} = ${names.use("sqlite3")}.connect(":memory:")`, ...script];
  return {
    id: "sql:connection",
    title: "Opened a database for the queries",
    reason: `The code expects a connection. This one is to SQLite.${describe(tables)}`,
    trust: module?.trust ?? "guessed",
    files: module?.files,
    code: code.join("\n"),
    imports: names.imports,
    defines: [name],
    fills: [name],
    guessesTypes: true,
  };
}

/** An error of SQLite's that another database need not have raised. */
export function dialectGap({ fault, is }: Need): string | undefined {
  const isEverywhereWrong = fault.kind === "misuse" && fault.what === "sql";
  return is("DatabaseError", "CompileError", "InterfaceError", "NoSuchTableError") && !isEverywhereWrong
    ? "The query ran on SQLite and on tables that we made up. Your own database may accept it."
    : undefined;
}

export const drivers: Framework = {
  isUsedBy: (source) => importsAny(source, ...TOPS) || queriesIn(source).length > 0,

  definitions(source) {
    if (importsAny(source, "django", "sqlalchemy", "pyspark", "cassandra", "google") || mentions(source, "connect"))
      return [];
    const free = outsideNames(source).filter(({ module }) => !module);
    const having = (...methods: string[]) =>
      free.filter(({ reads }) => reads.some((read) => methods.includes(attributeOf(read)))).map(({ name }) => name);
    const [own] = having("cursor", "commit");
    const cursors = having(...CURSOR_METHODS).filter((name) => name !== own);
    if (!queriesIn(source).length || !(own || cursors.length) || TOPS.includes(own ?? "")) return [];
    const connection = connectionFor(source, own ?? new Names(source).fresh("connection"));
    const cursorFor = (name: string): SetUp => ({
      id: `sql:${name}`,
      title: `Made \`${name}\` a real cursor`,
      reason: connection.reason,
      trust: connection.trust,
      needs: [connection],
      code: `${name} = ${connection.defines?.[0]}.cursor()`,
      defines: [name],
      fills: [name],
      guessesTypes: true,
    });
    return [connection, ...cursors.map(cursorFor)];
  },

  remedies({ source, fault }) {
    const top = fault.kind === "module" ? (fault.name.split(".")[0] ?? "") : "";
    const name = Object.keys(DRIVERS)[TOPS.indexOf(top)];
    return name && mentions(source, top) && isCovered(source, top) ? [moduleFor(source, name)] : [];
  },

  gap: (need) => (need.has("sql:driver") || need.has("sql:connection") ? dialectGap(need) : undefined),
};
