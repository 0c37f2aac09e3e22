import { calledName, keywordsOf, lastName, literalOf, numberOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { table } from "../../python/table";
import { field, fields, isA, type Node } from "../../python/tree";
import { singular } from "../names";
import { allMembersIn, basesOf, membersIn } from "./reading";
import { type ColumnType, sampleCell } from "./sql/rows";
import { type Fields, type Json, sampleFor } from "./web/fields";

// Values that fit annotations: the fields of pydantic models and dataclasses, and the parameters of FastAPI's routes.

const SCALARS = table<ColumnType>([
  ["int PositiveInt NonNegativeInt StrictInt conint", "int"],
  ["float Decimal PositiveFloat confloat condecimal", "float"],
  ["str bytes StrictStr SecretStr constr", "str"],
  ["bool StrictBool", "bool"],
  ["date", "date"],
  ["datetime", "datetime"],
  ["time", "time"],
  ["UUID UUID4", "uuid"],
]);
const MEANINGS = table<string>([
  ["EmailStr", "email"],
  ["HttpUrl AnyUrl AnyHttpUrl", "url"],
]);
const MANY = ["list", "set", "frozenset", "sequence", "iterable", "conlist"];
const MAX_DEPTH = 4;

/** Whether the class checks or at least declares its fields. */
export function isRecordClass(source: Source, definition: Node | undefined): definition is Node {
  if (!isA(definition, "class_definition")) return false;
  const isDecorated = definition.parent?.children.some(
    (node) => isA(node, "decorator") && node.text.includes("dataclass"),
  );
  const isBased = basesOf(definition).some((base) => {
    const parent = source.definitionOf(base);
    return (
      ["BaseModel", "NamedTuple", "TypedDict", "SQLModel"].includes(lastName(base)) ||
      (parent !== definition && isRecordClass(source, parent))
    );
  });
  return isDecorated || isBased;
}

/** An annotation's head and its arguments: `list` and `int`. A union is its first member. */
function partsOf(node: Node): [head: Node, parts: Node[]] {
  const [first, second] = node.children;
  if (first && isA(node, "type", "union_type", "binary_operator"))
    return partsOf(isA(first, "none") && second ? second : first);
  if (first && isA(node, "generic_type")) return [first, second?.children ?? []];
  return isA(node, "subscript") && first ? [first, fields(node, "subscript")] : [node, []];
}

/** Moves a value within the limits that `Field(...)` or `conint(...)` set. */
function limited(value: Json, calls: Node[]): Json {
  const limit = (...names: string[]) =>
    calls.flatMap((call) => names.flatMap((name) => numberOf(keywordsOf(call).get(name)) ?? []))[0];
  if (typeof value === "string") return value.padEnd(limit("min_length") ?? 0, "x").slice(0, limit("max_length"));
  if (typeof value !== "number") return value;
  const [low, high] = [limit("gt", "ge"), limit("lt", "le")];
  if ((low === undefined || value > low) && (high === undefined || value < high)) return value;
  if (low === undefined || high === undefined) return low === undefined ? (high ?? 0) - 1 : low + 1;
  return high - low > 1 ? Math.floor((low + high) / 2) : (low + high) / 2;
}

/** A value that fits the annotation and suits the name. `given` is the default, which may set limits. */
export function sampleOfType(
  source: Source,
  name: string,
  annotation: Node | undefined,
  given?: Node,
  depth = 0,
): Json {
  if (!annotation || depth > MAX_DEPTH) return annotation ? null : sampleFor(name);
  const [head, parts] = partsOf(annotation);
  const kind = isA(head, "call") ? calledName(head) : lastName(head);
  const inner = (part: Node | undefined, as = name, limits = given) =>
    sampleOfType(source, as, part, limits, depth + 1);
  const definition = source.definitionOf(head);
  if (kind === "Annotated") return inner(parts[0], name, parts[1]?.children[0] ?? given);
  if (kind === "Optional" || kind === "Union") return inner(parts[0]);
  if (kind === "Literal") return literalOf(parts[0] && partsOf(parts[0])[0]) ?? null;
  if (MANY.includes(kind.toLowerCase())) return [inner(parts[0], singular(name))].filter((item) => item !== null);
  if (kind.toLowerCase() === "tuple") return parts.filter(({ text }) => text !== "...").map((part) => inner(part));
  if (["dict", "mapping"].includes(kind.toLowerCase()))
    return { [String(inner(parts[0], "key"))]: inner(parts[1], "value") };
  if (isRecordClass(source, definition)) return sampleRecord(source, definition, depth + 1);
  if (definition) return literalOf(field([...membersIn(definition).values()][0], "right")) ?? null;
  const type = SCALARS.get(kind);
  const value = type ? sampleCell({ name, type }) : isA(head, "string") ? null : sampleFor(MEANINGS.get(kind) ?? name);
  return limited(
    value,
    [head, given].filter((node) => isA(node, "call")),
  );
}

/** A value for each field of the class, less those that have a default. */
export function sampleRecord(source: Source, definition: Node, depth = 0): Fields {
  const declared = [...allMembersIn(source, definition)].filter(
    ([, member]) => field(member, "type") && !field(member, "type")?.text.startsWith("ClassVar"),
  );
  const isRequired = (given: Node | undefined) =>
    !given ||
    (isA(given, "call") &&
      calledName(given) === "Field" &&
      !keywordsOf(given).has("default") &&
      !keywordsOf(given).has("default_factory"));
  const required = declared.filter(([, member]) => isRequired(field(member, "right")));
  return Object.fromEntries(
    (required.length ? required : declared).map(([name, member]) => {
      const given = field(member, "right");
      const alias = literalOf(given && keywordsOf(given).get("alias"));
      return [
        typeof alias === "string" ? alias : name,
        sampleOfType(source, name, field(member, "type"), given, depth),
      ];
    }),
  );
}
