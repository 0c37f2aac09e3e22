import { isMisuse } from "../../../python/fault";
import { bracket, indent, quote, writeLiteral } from "../../../python/literals";
import { argumentsOf, calledName, callOf, lastName } from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import type { Source } from "../../../python/source";
import { lastPart, words } from "../../../python/table";
import {
  attributeOf,
  callsNamed,
  callTaking,
  importsAny,
  isCapitalised,
  membersIn,
  mentions,
  Names,
  type Outside,
  outsideNames,
} from "../reading";
import type { Framework, Need, SetUp } from "../set-up";
import { dialectGap } from "./drivers";
import { conditionsOn, type Mapped, missingMapped, ownMapped } from "./mapped";
import { sampleDatabase } from "./queries";
import { type Cell, type Column, type ColumnType, sampleRows } from "./rows";

const OF_A_SESSION = words("query add add_all scalars merge flush execute commit");
const SESSION_MAKERS = words("Session SessionLocal DBSession");
const TYPES: Partial<Record<ColumnType, string>> = {
  int: "Integer",
  float: "Float",
  bool: "Boolean",
  date: "Date",
  datetime: "DateTime",
};
const OF_THE_ROWS = ["NoResultFound", "MultipleResultsFound"];

const idOf = (what: string, module = "") => `sqlalchemy:${what}:${module}`;

function newEngine(source: Source, names: Names): string {
  // FastAPI runs each route in a thread, and they must all see the one database.
  const shared = importsAny(source, "fastapi", "threading")
    ? `, poolclass=${names.use("sqlalchemy.StaticPool")}, connect_args={"check_same_thread": False}`
    : "";
  return `${names.use("sqlalchemy.create_engine")}("sqlite://"${shared})`;
}

/** A set-up that defines one name, in the snippet or in a missing module. */
function defining(
  source: Source,
  { name, module }: Omit<Outside, "reads">,
  what: string,
  value: (names: Names) => string,
  needs: SetUp[] = [],
): SetUp {
  const names = new Names(module ? undefined : source);
  return {
    id: idOf(name, module),
    title: `Made \`${name}\` a real ${what}`,
    reason: `\`${name}\` is not defined in the paste. This one is SQLAlchemy's own, with SQLite in memory for the database.`,
    trust: "real",
    needs,
    module,
    code: `${name} = ${value(names)}`,
    imports: names.imports,
    defines: [name],
  };
}

const engineName = (source: Source) => (source.scopes.global("engine")?.bindings.length ? "sample_engine" : "engine");
const engineIn = (source: Source, module?: string) =>
  defining(source, { name: module ? "engine" : engineName(source), module }, "engine", (names) =>
    newEngine(source, names),
  );

/** The missing engines and sessions, each with the expression for its engine. */
function handles(source: Source): { setUp: SetUp; engine: string }[] {
  return outsideNames(source).flatMap((outside) => {
    const { name, module, reads } = outside;
    const engine = engineIn(source, module);
    const [own, written] = [engine.defines?.[0], reads[0]?.text ?? name];
    const handle = (what: string, maker: string, bind: string) => ({
      setUp: defining(
        source,
        outside,
        what,
        (names) => (maker ? `${names.use(`sqlalchemy.orm.${maker}`)}(${own})` : `${own}.connect()`),
        [engine],
      ),
      engine: module ? written + bind : (own as string),
    });
    const methods = reads.filter((read) => read.parent && callOf(read.parent)).map(attributeOf);
    if (name === "engine") return { setUp: engine, engine: written };
    if (
      SESSION_MAKERS.includes(name) &&
      reads.length &&
      reads.every((read) => callOf(read) && !argumentsOf(read.parent ?? read).length)
    )
      return handle("session maker", "sessionmaker", "().get_bind()");
    if (["conn", "connection"].includes(name) && methods.includes("execute"))
      return handle("connection", "", ".engine");
    const isSession =
      methods.some((method) => OF_A_SESSION.includes(method)) &&
      (methods.includes("query") || name.toLowerCase().includes("sess"));
    return isSession && (!isCapitalised(name) || name.endsWith("Session"))
      ? handle("session", "Session", ".get_bind()")
      : [];
  });
}

function bases(source: Source): SetUp[] {
  const isBase = ({ name, reads }: Outside) =>
    name.endsWith("Base") &&
    name !== "DeclarativeBase" &&
    reads.some(
      (read) => attributeOf(read) === "metadata" || membersIn(read.parent?.parent ?? undefined).has("__tablename__"),
    );
  return outsideNames(source)
    .filter(isBase)
    .map((base) => defining(source, base, "declarative base", declarativeBase));
}

const declarativeBase = (names: Names) => `${names.use("sqlalchemy.orm.declarative_base")}()`;

function classes(source: Source): SetUp[] {
  return missingMapped(source).map(({ name: table, expression, module, columns }) => {
    const names = new Names(module ? undefined : source);
    const hasOwn = !module && source.scopes.global("Base")?.bindings.length;
    const base = defining(
      source,
      { name: hasOwn ? "SampleBase" : "Base", module },
      "declarative base",
      declarativeBase,
    );
    const lines = columns.map(({ name, type, isKey }) => {
      const given = `${names.use(`sqlalchemy.${TYPES[type] ?? "String"}`)}${isKey ? ", primary_key=True" : ""}`;
      return `    ${name} = ${names.use("sqlalchemy.Column")}(${given})`;
    });
    const name = lastPart(expression);
    return {
      id: idOf(name, module),
      title: `Wrote the model \`${name}\``,
      reason: `\`${name}\` is not in the paste. This is a real mapped class, with the columns that the code uses.`,
      trust: "stand-in",
      needs: [base],
      module,
      code: [`class ${name}(${base.defines?.[0]}):`, `    __tablename__ = ${quote(table)}`, ...lines].join("\n"),
      imports: names.imports,
      defines: [name],
    };
  });
}

/** Makes the snippet's own `create_engine` give SQLite, whatever it is asked for. */
function redirect(source: Source): SetUp {
  const names = new Names(source);
  const engine = engineIn(source);
  const replacement = `lambda *args, **options: ${engine.defines?.[0]}  # SQLite, whatever the URL`;
  const isImported = source.scopes.global("create_engine")?.bindings.length !== 0;
  return {
    id: "sqlalchemy:redirect",
    title: "Pointed the engine at SQLite",
    reason: "Your database is not here, so the queries run on one in memory.",
    trust: "guessed",
    needs: [engine],
    code: `${isImported ? `${names.use("sqlalchemy")}.` : ""}create_engine = ${replacement}`,
    imports: names.imports,
  };
}

function cellCode({ type }: Column, cell: Cell, names: Names): string {
  if (cell === null) return "None";
  if (type === "json") return "{}";
  if (type === "bytes") return quote(String(cell), true);
  if (type === "uuid") return `${names.use("uuid.UUID")}(${quote(String(cell))})`;
  const isMoment = ["date", "datetime", "time"].includes(type);
  return isMoment
    ? `${names.use(`datetime.${type}`)}(${String(cell)
        .match(/\d+/g)
        ?.slice(0, type === "date" ? 3 : 5)
        .map(Number)
        .join(", ")})`
    : writeLiteral(cell);
}

function tables({ source, place, has }: Need, isFilled: boolean): SetUp[] {
  const names = new Names(source);
  const given = handles(source).find(({ setUp }) => has(setUp.id));
  const needs = given || !mentions(source, "create_engine") ? [] : [redirect(source)];
  const isFlasks = source.attributes("Model").some(({ text }) => text === "db.Model") && mentions(source, "SQLAlchemy");
  const engine = given?.engine ?? (isFlasks ? "db.engine" : needs.length ? engineName(source) : undefined);
  if (!engine) return [];
  const written = missingMapped(source).filter(({ expression, module }) => has(idOf(lastPart(expression), module)));
  const mapped = [...written, ...ownMapped(source).filter(({ line }) => place === "end" || line < place)];
  const isSelfMade = ({ reads }: Mapped) =>
    reads.some(
      (read) =>
        scopeOf(read) === source.tree &&
        (callOf(read) || attributeOf(read) === "insert" || calledName(callTaking(read) ?? read) === "insert"),
    );
  const filled = isFilled ? mapped.filter((one) => !isSelfMade(one)) : [];
  const rows = sampleRows(
    filled,
    mapped.flatMap((one) => conditionsOn(source, one)),
  );
  const raw = sampleDatabase(
    source,
    mapped.map(({ name }) => name),
  );
  const connection = names.fresh("connection");
  const inserts = filled.map(({ name, expression, columns }) => {
    const values = rows.get(name)?.map((row) =>
      bracket(
        "{",
        columns.map((column) => `${quote(column.name)}: ${cellCode(column, row[column.name] ?? null, names)}`),
        "}",
      ),
    );
    // Flask-SQLAlchemy's database is a file, which has the rows on a second run.
    const statement = `${names.use("sqlalchemy.insert")}(${expression})${isFlasks ? '.prefix_with("OR IGNORE")' : ""}`;
    return `${connection}.execute(${statement}, ${bracket("[", values ?? [], "]")})`;
  });
  const statements = [
    ...inserts,
    ...raw.statements.map((statement) => `${connection}.exec_driver_sql(${quote(statement)})`),
  ];
  const owners = mapped.filter(
    (one, i) => mapped.findIndex(({ line, module }) => module === one.module && !line === !one.line) === i,
  );
  const lines = [
    `# The tables${statements.length ? ", and some made-up rows" : ""}.`,
    ...owners.map(({ expression }) => `${expression}.metadata.create_all(${engine})`),
    ...(statements.length ? [`with ${engine}.begin() as ${connection}:`, indent(statements.join("\n"))] : []),
  ];
  return [
    {
      id: "sqlalchemy:tables",
      title: statements.length ? "Made the tables, with a few rows" : "Made the tables",
      reason: `The database starts empty.${statements.length ? " The rows are made up, so that the queries keep some and drop others." : ""}`,
      trust: statements.length ? "guessed" : "real",
      guessesTypes: raw.tables.length > 0,
      needs,
      place,
      code: lines.join("\n"),
      imports: names.imports,
      fills: [
        ...filled.map(({ expression }) => lastPart(expression)),
        ...(raw.tables.length ? ["text", "engine"] : []),
      ],
    },
  ];
}

export const sqlalchemy: Framework = {
  module: "sqlalchemy",

  isUsedBy(source) {
    const isQuery = callsNamed(source, "query").some((call) => {
      const [first] = argumentsOf(call);
      return first && isCapitalised(first.text) && !call.text.startsWith("self.") && lastName(first) !== "";
    });
    return (
      importsAny(source, "sqlalchemy", "flask_sqlalchemy") ||
      isQuery ||
      mentions(source, "__tablename__", "create_engine", "declarative_base")
    );
  },

  familiar: {
    sqlalchemy: `create_engine Column Integer BigInteger String Text Float Numeric Boolean Date DateTime ForeignKey MetaData
      Table UniqueConstraint select insert func and_ or_ not_ desc asc`,
    "sqlalchemy.orm":
      "declarative_base DeclarativeBase Mapped mapped_column sessionmaker Session relationship backref joinedload aliased",
  },

  writesSql: true,

  definitions: (source) => [...bases(source), ...handles(source).map(({ setUp }) => setUp), ...classes(source)],

  remedies(need) {
    const { source, fault, node, is, has } = need;
    if (fault.kind === "database" && is("SQLAlchemyError", "DatabaseError"))
      return [...tables(need, true), ...tables(need, false)];
    const isUnreachable =
      calledName(node) === "create_engine" && is("ImportError", "ArgumentError", "AttributeError", "ValueError");
    return isUnreachable && !has("sqlalchemy:redirect") ? [redirect(source)] : [];
  },

  gap(need) {
    const { source, fault, is, has } = need;
    if (is("NoReferenceError") || isMisuse(fault, "missing-model"))
      return "It refers to a model that is not in the paste.";
    const isOurs = has("sqlalchemy:redirect") || handles(source).some(({ setUp }) => has(setUp.id));
    if (isOurs && is(...OF_THE_ROWS)) return "It depends on the rows in the database, which are not yours.";
    return isOurs || fault.kind === "database" ? dialectGap(need) : undefined;
  },
};
