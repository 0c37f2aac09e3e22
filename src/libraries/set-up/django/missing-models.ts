import { quote } from "../../../python/literals";
import { argumentsOf, lastName, nameOf, stringOf } from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { lastPart, words } from "../../../python/table";
import { ancestor, field, isA, type Node } from "../../../python/tree";
import type { Names } from "../fresh-names";
import {
  attributeOf,
  callsNamed,
  callTaking,
  isCapitalised,
  membersIn,
  type Outside,
  outsideNames,
  stringsIn,
} from "../reading";
import { type Column, type ColumnType, cellOf, likelyType } from "../sql/rows";
import { handlingOf, type Mention, SHORTCUTS } from "./lookups";
import { type Model, modelClasses, RELATIONS, targetOf, USER } from "./models";

/** A model that the snippet uses and does not have. */
export interface MissingModel extends Model {
  /** Where the snippet imports it from. */
  module?: string;
  methods: string[];
  managerMethods: Map<string, boolean>;
}

const FIELDS: Partial<Record<ColumnType, string>> = {
  int: "IntegerField(default=0)",
  float: "FloatField(default=0)",
  bool: "BooleanField(default=False)",
  date: "DateField(null=True)",
  datetime: "DateTimeField(null=True)",
};
/** Where a form, a view or an admin page lists a model's fields. */
const FIELD_LISTS = words("fields exclude list_display list_filter search_fields readonly_fields ordering");
const RESERVED = words("class def from global import in is lambda pass return with check save delete objects pk id");

function namesAModel(read: Node): boolean {
  const call = callTaking(read);
  const callee = call && argumentsOf(call)[0] === read ? field(call, "function")?.text : undefined;
  const key = field(read.parent, isA(read.parent, "keyword_argument") ? "name" : "left");
  return (
    ["objects", "DoesNotExist"].includes(attributeOf(read)) ||
    [...RELATIONS, ...SHORTCUTS].includes(lastPart(callee ?? "")) ||
    ["admin.site.register", "admin.register"].includes(callee ?? "") ||
    (key !== read && ["model", "sender", "through"].includes(key?.text ?? ""))
  );
}

function isModel({ name, module, reads }: Outside): boolean {
  if (module?.startsWith("django") || (!module && ["User", "Group", "self", "cls", "model"].includes(name)))
    return false;
  const isOfModels = lastPart(module ?? "") === "models" && isCapitalised(name) && !name.endsWith("Form");
  const isBase = reads.some(({ parent }) => parent?.field === "superclasses");
  return !isBase && (isOfModels || reads.some(namesAModel));
}

/** The fields that forms, views and admin pages list for the model. */
function listedFields(source: Source, reads: Node[]): Mention[] {
  const classes = reads.flatMap((read) => {
    const call = callTaking(read);
    if (!call) return field(read.parent, "left")?.text === "model" ? ancestor(read, "class_definition") : [];
    return isA(call.parent, "decorator")
      ? field(call.parent.parent, "definition")
      : source.definitionOf(argumentsOf(call)[1]);
  });
  const lists = classes.flatMap((one) => FIELD_LISTS.map((list) => field(membersIn(one).get(list), "right")));
  const own = source.all("function_definition").map(nameOf);
  const names = lists.flatMap(stringsIn).map((name) => name.replace("-", ""));
  return names
    .filter((name) => /^[a-z]\w*$/i.test(name) && !own.includes(name))
    .map((name) => ({ path: name.split("__"), asked: [] }));
}

const camelCase = (name: string) => name.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Models with the fields that the code's lookups and attributes name. */
export function missingModels(source: Source): MissingModel[] {
  const own = modelClasses(source).map(nameOf);
  const models: MissingModel[] = [];
  const add = (name: string, module?: string, reads: Node[] = []) => {
    const columns: Column[] = [{ name: "id", type: "int", isKey: true }];
    models.push({ name, module, reads, columns, links: new Map(), methods: [], managerMethods: new Map() });
    return models.at(-1) as MissingModel;
  };
  const find = (name: string) =>
    [...own, ...models.map((model) => model.name)].find((one) => one.toLowerCase() === name.toLowerCase());

  function mention(model: MissingModel, { path: [name = "", ...rest], value, hint, asked }: Mention): void {
    if (RESERVED.includes(name) || name.endsWith("_") || model.columns.some((column) => `${column.name}_id` === name))
      return;
    const isUser = name === "user" || lastName(value) === "user";
    const cell = hint === "datetime" ? undefined : cellOf(source, value);
    const related = cell === undefined ? (find(camelCase(name)) ?? (isUser ? USER : undefined)) : undefined;
    const references =
      related ??
      (rest.length ? (isUser ? USER : (find(camelCase(name)) ?? add(camelCase(name), model.module).name)) : undefined);
    const saysNothing = !hint && cell === undefined && asked.every((one) => one.value === null);
    const type = (hint === "int" && likelyType(name) === "float" ? undefined : hint) ?? likelyType(name, cell);
    const column = model.columns.find((one) => one.name === name);
    if (!column) model.columns.push({ name, type, references });
    else Object.assign(column, { references: column.references ?? references }, saysNothing ? {} : { type });
    const next = models.find((one) => one.name === references);
    if (next && rest.length) mention(next, { path: rest, value, hint, asked });
  }

  for (const { name, module, reads } of outsideNames(source).filter(isModel)) if (!find(name)) add(name, module, reads);
  for (const call of callsNamed(source, ...RELATIONS).filter((one) => stringOf(argumentsOf(one)[0]))) {
    const target = targetOf(source, call, USER);
    if (target !== USER && /^[A-Za-z]\w*$/.test(target) && !find(target)) add(target);
  }
  for (const model of [...models]) {
    const { mentions, methods, managerMethods, children } = handlingOf(source, model.reads);
    model.managerMethods = managerMethods;
    for (const manager of children) {
      const name = camelCase(lastName(manager).slice(0, -"_set".length));
      const child = find(name) ? models.find((one) => one.name === find(name)) : add(name, model.module);
      const link = { path: [model.name.toLowerCase()], asked: [] };
      if (child) for (const one of [link, ...handlingOf(source, [], [manager]).mentions]) mention(child, one);
    }
    for (const one of [...mentions, ...listedFields(source, model.reads)]) mention(model, one);
    model.methods = [...methods].filter((method) => !model.columns.some(({ name }) => name === method));
  }
  for (const { columns } of models) if (columns.length === 1) columns.push({ name: "name", type: "str" });
  return models;
}

/** `label` is the app that the model belongs to, which one in another module has to say. */
export function writeModel(
  { name, columns, methods, managerMethods, module }: MissingModel,
  names: Names,
  label: string,
): string {
  const models = names.use("django.db.models");
  const fields = columns.slice(1).map(({ name: column, type, references }) => {
    const relation = references && `ForeignKey(${quote(references)}, ${models}.CASCADE, null=True)`;
    return `${column} = ${models}.${relation ?? FIELDS[type] ?? "CharField(max_length=100)"}`;
  });
  const shown = columns.find(({ type, references }) => type === "str" && !references);
  const own = [...managerMethods].map(
    ([method, isOne]) => `    def ${method}(self, *args, **kwargs):\n        return self.${isOne ? "first" : "all"}()`,
  );
  const manager = own.length ? `class ${name}Manager(${models}.Manager):\n${own.join("\n\n")}\n\n` : "";
  const parts = [
    [...fields, ...(own.length ? [`objects = ${name}Manager()`] : [])].join("\n    "),
    ...(module ? [`class Meta:\n        app_label = ${quote(label)}`] : []),
    ...(shown ? [`def __str__(self):\n        return self.${shown.name}`] : []),
    ...methods.map((method) => `def ${method}(self, *args, **kwargs):\n        pass`),
  ];
  return `${manager}class ${name}(${models}.Model):\n    ${parts.join("\n\n    ")}`;
}
