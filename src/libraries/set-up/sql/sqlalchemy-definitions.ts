import { quote } from "../../../python/literals";
import { argumentsOf, callOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { lastPart, words } from "../../../python/table";
import { Names } from "../fresh-names";
import { attributeOf, importsAny, isCapitalised, membersIn, type Outside, outsideNames } from "../reading";
import type { SetUp } from "../set-up";
import { missingMapped } from "./mapped";
import type { ColumnType } from "./rows";

// Real engines, sessions and mapped classes for the names that a snippet lacks.

const OF_A_SESSION = words("query add add_all scalars merge flush execute commit");
const SESSION_MAKERS = words("Session SessionLocal DBSession");
const TYPES: Partial<Record<ColumnType, string>> = {
  int: "Integer",
  float: "Float",
  bool: "Boolean",
  date: "Date",
  datetime: "DateTime",
};

export const idOf = (what: string, module = "") => `sqlalchemy:${what}:${module}`;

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

export const engineName = (source: Source) =>
  source.scopes.global("engine")?.bindings.length ? "sample_engine" : "engine";
const engineIn = (source: Source, module?: string) =>
  defining(source, { name: module ? "engine" : engineName(source), module }, "engine", (names) =>
    newEngine(source, names),
  );

/** The missing engines and sessions, each with the expression for its engine. */
export function handles(source: Source): { setUp: SetUp; engine: string }[] {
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

export function bases(source: Source): SetUp[] {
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

export function classes(source: Source): SetUp[] {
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
export function redirect(source: Source): SetUp {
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
