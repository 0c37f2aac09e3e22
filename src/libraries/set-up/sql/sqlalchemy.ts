import { isMisuse } from "../../../python/fault";
import { bracket, indent, quote, writeLiteral } from "../../../python/literals";
import { argumentsOf, calledName, callOf, lastName } from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import { lastPart } from "../../../python/table";
import { field } from "../../../python/tree";
import { Names } from "../fresh-names";
import { attributeOf, callsNamed, callTaking, importsAny, isCapitalised, mentions } from "../reading";
import type { Framework, Need, SetUp } from "../set-up";
import { dialectGap } from "./drivers";
import { conditionsOn, type Mapped, missingMapped, ownMapped } from "./mapped";
import { type Cell, type Column, sampleRows } from "./rows";
import { sampleDatabase } from "./sample-database";
import { bases, classes, engineName, handles, idOf, redirect } from "./sqlalchemy-definitions";

const OF_THE_ROWS = ["NoResultFound", "MultipleResultsFound"];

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
  const body = [
    ...owners.map(({ expression }) => `${expression}.metadata.create_all(${engine})`),
    ...(statements.length ? [`with ${engine}.begin() as ${connection}:`, indent(statements.join("\n"))] : []),
  ].join("\n");
  if (!body) return [];
  const app = isFlasks && field(callsNamed(source, "Flask")[0]?.parent, "left")?.text;
  const lines = [
    `# The tables${statements.length ? ", and some made-up rows" : ""}.`,
    ...(app ? [`with ${app}.app_context():`, indent(body)] : [body]),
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
