import { table } from "../libraries/table";
import { calledName, isBytes, operatorOf } from "../python/nodes";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";

const BY_SYNTAX = table<string>([
  ["string concatenated_string", "str"],
  ["integer", "int"],
  ["float", "float"],
  ["true false not_operator", "bool"],
  ["none", "NoneType"],
  ["list list_comprehension", "list"],
  ["tuple expression_list", "tuple"],
  ["set set_comprehension", "set"],
  ["dictionary dictionary_comprehension", "dict"],
  ["lambda", "function"],
  ["generator_expression", "generator"],
]);

/** Calls whose result has this type whatever they are given, by last name. */
const BY_CALL = table<string>([
  [
    "str repr input raw_input chr format join strip rstrip lstrip upper lower title strftime dumps getcwd hexdigest",
    "str",
  ],
  ["int len ord randint", "int"],
  ["float sqrt", "float"],
  ["bytes encode", "bytes"],
  ["list sorted split splitlines readlines findall listdir tolist", "list"],
  ["tuple", "tuple"],
  ["set", "set"],
  ["dict", "dict"],
  ["range", "range"],
  ["map", "map"],
  ["filter", "filter"],
  ["zip", "zip"],
  ["open", "io.TextIOWrapper"],
  ["DataFrame read_csv read_excel", "pandas.DataFrame"],
  ["Series", "pandas.Series"],
  ["array asarray zeros ones arange linspace", "numpy.ndarray"],
  ["timedelta relativedelta", "datetime.timedelta"],
  ["datetime now utcnow strptime", "datetime.datetime"],
  ["date today", "datetime.date"],
]);

/** The type of an expression, where its form alone shows it. */
export function evidentType(source: Source, expression: Node | undefined, depth = 0): string | undefined {
  if (!expression || depth > 6) return undefined;
  const node = source.resolve(expression);
  if (isBytes(node)) return "bytes";
  if (node.type === "call") return BY_CALL.get(calledName(node));
  if (node.type === "subscript") return evidentType(source, node.children[0], depth + 1) === "str" ? "str" : undefined;
  if (node.type === "unary_operator") return evidentType(source, node.children[0], depth + 1);
  if (node.type !== "binary_operator") return BY_SYNTAX.get(node.type);
  const [left, right] = node.children.map((child) => evidentType(source, child, depth + 1));
  return operatorOf(node) === "+"
    ? (left ?? right)
    : left === "str" || left === "list" || left === right
      ? left
      : undefined;
}
