import { bracket, quote, writeLiteral } from "../../../python/literals";
import { calledName } from "../../../python/nodes";
import { scopeOf } from "../../../python/scopes";
import type { Source } from "../../../python/source";
import { field } from "../../../python/tree";
import { Names } from "../fresh-names";
import { basesOf, membersIn } from "../reading";
import type { Need, SetUp } from "../set-up";
import { type Cell, type Column, type Condition, type Row, sampleRows } from "../sql/rows";
import { handlingOf } from "./lookups";
import { missingModels } from "./missing-models";
import { type Model, ownModels, USER, USER_COLUMNS } from "./models";
import { contribApps, labelOf, settings } from "./settings";

type Place = Need["place"];

export const modelsId = (module = ""): string => `django:models:${module}`;

/** The models that exist once the code above the place has run. */
function modelsAt(source: Source, place: Place, has: Need["has"]): Model[] {
  const isAbove = (line = 0) => place === "end" || line < place;
  const own = ownModels(source).filter(
    ({ definition }) => (definition && source.moduleOf(definition)) || isAbove(definition?.line),
  );
  const written = missingModels(source).filter(({ module }) => has(modelsId(module)));
  const imported = written.filter(({ module }) =>
    isAbove(source.imports.find((one) => one.module === module)?.node?.line),
  );
  const isOwnUser = [...own, ...written].some(({ name }) => name === "User");
  const reads = isOwnUser ? [] : (source.scopes.global("User")?.reads ?? []);
  const users = contribApps(source).includes("auth")
    ? [{ name: USER, columns: USER_COLUMNS, links: new Map(), reads }]
    : [];
  return [...users, ...imported, ...own];
}

function conditionsOn(source: Source, models: Model[]): Condition[] {
  return models.flatMap((model) =>
    handlingOf(source, model.reads).mentions.flatMap(({ path, asked }) => {
      let owner: Model | undefined = model;
      for (const step of path.slice(0, -1)) {
        const target: string =
          owner?.columns.find(({ name }) => name === step)?.references ?? owner?.links.get(step) ?? step;
        owner = models.find(({ name }) => name.toLowerCase() === target.toLowerCase());
      }
      const column = path.at(-1) === "pk" ? owner?.columns.find(({ isKey }) => isKey)?.name : path.at(-1);
      return asked.map((one) => ({ ...one, table: owner?.name ?? "", column: column ?? "" }));
    }),
  );
}

/** Leaves out the models whose rows the snippet makes itself, and those that depend on them. */
function toFill(source: Source, models: Model[]): Model[] {
  const isSelfMade = ({ reads }: Model) =>
    handlingOf(source, reads).insertions.some((call) => scopeOf(call) === source.tree);
  const inherits = ({ definition }: Model) =>
    definition && basesOf(definition).some((base) => models.some(({ name }) => name === base.text));
  const isMet = (kept: Model[]) => (column: Column) =>
    !column.references || kept.some(({ name }) => name === column.references);
  return models.reduce(
    (kept) => kept.filter(({ columns }) => columns.every(isMet(kept))),
    models.filter((one) => !isSelfMade(one) && !inherits(one)),
  );
}

function cellCode({ type }: Column, cell: Cell): string {
  if (type === "json") return "{}";
  const isMoment = type === "datetime" && typeof cell === "string";
  return writeLiteral(isMoment ? `${cell.length > 10 ? cell : `${cell} 00:00:00`}Z` : cell);
}

function fillCode(source: Source, model: Model, rows: Row[], filled: Model[], names: Names) {
  const isNamed = model.definition
    ? !source.moduleOf(model.definition)
    : model.name !== USER && !("module" in model && model.module);
  const isImported = model.reads.some((read) => read.text === model.name && !source.moduleOf(read));
  const found = () =>
    `${names.use("django.apps.apps")}.get_model(${quote(model.name === USER ? USER : `${labelOf(source)}.${model.name}`)})`;
  const local = model.definition ? model.name : names.fresh(model.name === USER ? "User" : model.name);
  const [name, lookUp] = isNamed || isImported ? [model.name, []] : [local, [`${local} = ${found()}`]];
  const values = [...membersIn(model.definition).values()].flatMap((member) => field(member, "right") ?? []);
  const manager = values.some((value) => calledName(value).toLowerCase().endsWith("manager"))
    ? "_base_manager"
    : "objects";
  const objects = rows.map((row) => {
    const cells = model.columns.map(
      (column) => `${column.name}${column.references ? "_id" : ""}=${cellCode(column, row[column.name] ?? null)}`,
    );
    return bracket(`${name}(`, cells, ")");
  });
  const links = [...model.links].filter(([, target]) => filled.some((one) => one.name === target));
  const row = names.fresh("row");
  const joined = links.map(([link]) => `\n    ${row}.${link}.set(${row}.${link}.model._base_manager.all()[:2])`);
  return {
    rows: [...lookUp, `${name}.${manager}.bulk_create(${bracket("[", objects, "]")})`],
    links: links.length ? [`for ${row} in ${name}.${manager}.all()[:2]:${joined.join("")}`] : [],
  };
}

/** Tables for the models that exist at the place, with rows where `isFilled`. */
export function tables(source: Source, place: Place, has: Need["has"], isFilled = true): SetUp {
  const names = new Names(source);
  const models = modelsAt(source, place, has);
  const [connection, editor, model] = [names.use("django.db.connection"), names.fresh("editor"), names.fresh("model")];
  const earlier = source.tree.children.findLast(({ line }) => has(`django:tables:${line}`))?.line;
  const done = earlier ? modelsAt(source, earlier, has).map(({ name }) => name) : [];
  const fillable = isFilled ? toFill(source, models) : [];
  const filled = fillable.filter(({ name }) => !done.includes(name));
  const fillings = [...sampleRows(fillable, conditionsOn(source, models))].flatMap(([name, some]) => {
    const one = filled.find((other) => other.name === name);
    return one ? [fillCode(source, one, some, filled, names)] : [];
  });
  const skipped = [
    ...(source.code.includes("proxy") ? [`not ${model}._meta.proxy`] : []),
    ...(earlier ? [`${model}._meta.db_table not in ${connection}.introspection.table_names()`] : []),
  ];
  const create = `${editor}.create_model(${model})`;
  const lines = [
    `# The tables, which \`migrate\` would make${filled.length ? ", and some made-up rows" : ""}.`,
    `with ${connection}.schema_editor() as ${editor}:`,
    `    for ${model} in ${names.use("django.apps.apps")}.get_models():`,
    skipped.length ? `        if ${skipped.join(" and ")}:\n            ${create}` : `        ${create}`,
    ...fillings.flatMap(({ rows }) => rows),
    ...fillings.flatMap(({ links }) => links),
  ];
  return {
    id: `django:tables:${place}`,
    title: filled.length ? "Made the tables, with a few rows" : "Made the tables",
    reason: `The database starts empty.${filled.length ? " The rows are made up, so that the queries keep some and drop others." : ""}`,
    trust: filled.length ? "guessed" : "real",
    needs: [settings(source)],
    place,
    precedes: "django:request",
    code: lines.join("\n"),
    imports: names.imports,
    fills: filled.map(({ name }) => (name === USER ? "User" : name)),
  };
}
