import { table } from "../python/table";

/** A kind of syntax node → the type of the value that it writes out. */
export const LITERAL_TYPES = table<string>([
  ["string concatenated_string", "str"],
  ["integer", "int"],
  ["float", "float"],
  ["list list_comprehension", "list"],
  ["dictionary dictionary_comprehension", "dict"],
  ["tuple expression_list", "tuple"],
  ["set set_comprehension", "set"],
  ["true false not_operator", "bool"],
  ["lambda", "function"],
  ["generator_expression", "generator"],
  ["none", "NoneType"],
]);
