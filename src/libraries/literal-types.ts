import { table } from "../python/table";

/** A kind of syntax node → the type of the value that it writes out. */
export const LITERAL_TYPES = table<string>([
  ["string concatenated_string", "str"],
  ["integer", "int"],
  ["float", "float"],
  ["list list_comprehension", "list"],
  ["dictionary", "dict"],
  ["tuple", "tuple"],
  ["set", "set"],
  ["none", "NoneType"],
]);
