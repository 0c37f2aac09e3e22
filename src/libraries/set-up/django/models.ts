import {
  argument,
  calledName,
  isDisplay,
  keywordsOf,
  lastName,
  literalOf,
  nameOf,
  numberOf,
  stringOf,
} from "../../../python/nodes";
import type { Source } from "../../../python/source";
import { lastPart, table } from "../../../python/table";
import { field, isA, type Node } from "../../../python/tree";
import { allMembersIn, basesOf, membersIn, topLevel } from "../reading";
import type { Cell, Column, ColumnType, Table } from "../sql/rows";

/** A Django model: the snippet's own, one that we write, or Django's `User`. */
export interface Model extends Table {
  /** The expressions that name it. */
  reads: Node[];
  /** Many-to-many field → the model at its other end. */
  links: Map<string, string>;
  /** Its class, where the snippet has one. */
  definition?: Node;
}

/** The table of `django.contrib.auth`'s users. No class can have this name. */
export const USER = "auth.User";
export const RELATIONS = ["ForeignKey", "OneToOneField", "ManyToManyField"];
const USER_BASES = ["AbstractUser", "AbstractBaseUser"];

export const FIELD_TYPES = table<ColumnType>([
  ["IntegerField BigIntegerField SmallIntegerField AutoField BigAutoField SmallAutoField DurationField", "int"],
  ["PositiveIntegerField PositiveSmallIntegerField PositiveBigIntegerField", "int"],
  ["FloatField DecimalField", "float"],
  ["CharField TextField SlugField EmailField URLField FileField ImageField GenericIPAddressField", "str"],
  ["BooleanField NullBooleanField", "bool"],
  ["DateField", "date"],
  ["DateTimeField", "datetime"],
  ["TimeField", "time"],
  ["UUIDField", "uuid"],
  ["JSONField", "json"],
]);

export const USER_COLUMNS: Column[] = [
  { name: "id", type: "int", isKey: true },
  { name: "username", type: "str", isUnique: true },
  { name: "email", type: "str" },
];

/** A setting of a class's `Meta`. */
export function metaOf(definition: Node | undefined, name: string): Node | undefined {
  const meta = field(definition, "body")?.children.find((child) => nameOf(child) === "Meta");
  return field(membersIn(meta).get(name), "right");
}

export function modelClasses(source: Source): Node[] {
  const found: Node[] = [];
  const isModel = (base: Node) =>
    base.text === "models.Model" ||
    source.qualified(base) === "django.db.models.Model" ||
    USER_BASES.includes(lastName(base)) ||
    found.some((other) => nameOf(other) === base.text);
  for (const definition of topLevel(source, "class_definition"))
    if (basesOf(definition).some(isModel)) found.push(definition);
  return found;
}

/** The name of the model that a relation points at. */
export function targetOf(source: Source, call: Node, owner: string): string {
  const target = argument(call, 0, "to");
  const resolved = target && source.resolve(target);
  const name = stringOf(resolved) ?? (isA(resolved, "call") ? calledName(resolved) : lastName(resolved));
  const isOwnUser = modelClasses(source).some((definition) => nameOf(definition) === "User");
  if (["AUTH_USER_MODEL", "get_user_model", USER].includes(name) || (name === "User" && !isOwnUser)) return USER;
  return name === "self" ? owner : lastPart(name);
}

function choicesOf(source: Source, definition: Node, given: Node | undefined): Cell[] {
  const named = field(membersIn(definition).get(given?.text ?? ""), "right") ?? given;
  const pairs = named && source.resolve(named);
  if (isDisplay(pairs) || isA(pairs, "dictionary"))
    return pairs.children.flatMap((pair) => literalOf(pair.children[0]) ?? []);
  const name = lastName(field(given, "object") ?? given);
  const enumeration = source.all("class_definition").find((one) => nameOf(one) === name);
  return [...membersIn(enumeration).values()].flatMap((member) => {
    const value = field(member, "right");
    return literalOf(isDisplay(value) ? value.children[0] : value) ?? [];
  });
}

function columnOf(source: Source, definition: Node, name: string, call: Node): Column | undefined {
  const [kind, options] = [calledName(call), keywordsOf(call)];
  const isSet = (option: string) => literalOf(options.get(option)) === true;
  const shared = { isKey: isSet("primary_key"), isUnique: isSet("unique") || kind === "OneToOneField" };
  if (RELATIONS.includes(kind))
    return { name, type: "int", references: targetOf(source, call, nameOf(definition)), ...shared };
  const type = FIELD_TYPES.get(kind);
  if (!type || isSet("auto_now") || isSet("auto_now_add")) return undefined;
  const byKind = {
    EmailField: ["grace@example.com", "ada@example.com", "linus@example.com"],
    URLField: ["https://example.com/a", "https://example.com/b", "https://example.com/c"],
    GenericIPAddressField: ["192.0.2.1", "192.0.2.2", "192.0.2.3"],
  }[kind];
  const choices = choicesOf(source, definition, options.get("choices"));
  const maxLength = numberOf(options.get("max_length"));
  return { name, type, maxLength, choices: choices.length ? choices : byKind, ...shared };
}

/** The models that the snippet defines, less those that have no table. */
export function ownModels(source: Source): Model[] {
  const concrete = modelClasses(source).filter(
    (definition) => !["abstract", "proxy"].some((option) => literalOf(metaOf(definition, option)) === true),
  );
  return concrete.map((definition) => {
    const name = nameOf(definition);
    const fields = [...allMembersIn(source, definition)].flatMap(([member, assignment]) => {
      const call = field(assignment, "right");
      return isA(call, "call") ? [[member, call] as const] : [];
    });
    const isLink = (call: Node) => calledName(call) === "ManyToManyField";
    const links = fields.filter(([, call]) => isLink(call) && !keywordsOf(call).has("through"));
    const columns = fields.flatMap(
      ([member, call]) => (!isLink(call) && columnOf(source, definition, member, call)) || [],
    );
    const isUser = basesOf(definition).some((base) => lastName(base) === "AbstractUser");
    const implied = USER_COLUMNS.filter((column) => (column.isKey ? !columns.some(({ isKey }) => isKey) : isUser));
    return {
      name,
      definition,
      columns: [...implied.filter((one) => !columns.some((column) => column.name === one.name)), ...columns],
      links: new Map(links.map(([member, call]) => [member, targetOf(source, call, name)])),
      reads: source.scopes.global(name)?.reads ?? [],
    };
  });
}
