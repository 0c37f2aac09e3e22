// Families of types, by the bare names that faults and live values give them.

export const TEXT = ["str", "str_"];
const INT = ["int", "int32", "int64"];
export const FLOAT = ["float", "float32", "float64"];
export const NUMBER = [...INT, ...FLOAT];
export const DICT = ["dict", "Counter", "defaultdict", "OrderedDict"];
export const MOMENT = ["datetime", "Timestamp"];
export const DELTA = ["timedelta", "Timedelta"];
export const FUNCTION = ["function", "method", "builtin_function_or_method", "ufunc"];
export const CLASS = ["type", "ABCMeta"];
export const FILE = ["TextIOWrapper", "BufferedReader", "BufferedWriter"];
const VIEWS = ["dict_keys", "dict_values", "dict_items", "odict_keys", "odict_values", "odict_items"];
const ITERATORS = ["map", "filter", "zip", "generator", "reversed", "enumerate", "reader", "DictReader"];
export const LAZY = [...VIEWS, ...ITERATORS, "range", "Cursor", "product", "permutations", "combinations", "chain"];

/** The holes of a rewrite that take only a value of certain types. */
export const TYPED_HOLES: Record<string, string[]> = {
  TEXT,
  INT,
  FLOAT,
  NUMBER,
  DICT,
  MOMENT,
  DELTA,
  FUNCTION,
  CLASS,
  FILE,
  LAZY,
  SCALAR: [...TEXT, ...NUMBER, "bool", "NoneType", "Timestamp"],
  LIST: ["list"],
  ITEMS: ["list", "tuple", "range", "set"],
  NONE: ["NoneType"],
  ARRAY: ["ndarray"],
  COLUMN: ["Series"],
  TABLE: ["DataFrame", "DataFrameGroupBy"],
};

export const isAmong = (type: string | undefined, ...families: (string | string[])[]): boolean =>
  families.flat().includes(type ?? "");
