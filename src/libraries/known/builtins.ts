import { each, within } from "../../python/table";
import type { Library } from "../library";

const ARRAYS = "numpy.ndarray list tuple pandas.Series numpy.matrix pandas.DataFrame range array.array";
const NUMBERS = "int float numpy.float64 numpy.int64";
const COLLECTIONS = within("collections", "deque Counter defaultdict OrderedDict");

export const builtins: Library = {
  kinds: {
    int: { types: "int numpy.int64" },
    number: { types: NUMBERS },
    magnitude: { types: `${NUMBERS} complex ${ARRAYS}` },
    numeral: { types: `str ${NUMBERS} bool` },
    str: { types: "str" },
    bytes: { types: "bytes" },
    char: { types: "str", sample: "a" },
    path: { types: "str pathlib.Path", sample: "data.txt" },
    code: { types: "str", sample: "1 + 2" },
    module: { types: "str", sample: "math" },
    attribute: { types: "str", sample: "__doc__" },
    encoding: { types: "str", sample: "utf-8" },
    mode: { types: "str", sample: "w" },
    function: { types: "function" },
    class: { types: "class" },
    sized: { types: `list tuple str set dict ${ARRAYS} bytes ${COLLECTIONS} pandas.DatetimeIndex` },
    iterator: { types: "iterator map io.TextIOWrapper" },
    numbers: { types: `list tuple set ${ARRAYS} map iterator dict`, item: "number" },
    array: { types: `${ARRAYS} ${NUMBERS}`, item: "number" },
    strs: { types: "list tuple set str map iterator dict", item: "str" },
    rows: { types: "list tuple", item: "sized" },
    dict: { types: "dict collections.OrderedDict collections.Counter collections.defaultdict list" },
    file: { types: "io.TextIOWrapper io.StringIO" },
    binary: { types: "io.BytesIO" },
  },
  classes: {
    function: {
      fields: "__name__ __doc__ __code__ __defaults__ __module__ __qualname__ __annotations__ __dict__ __call__",
    },
    bytes: { derived: true },
    bytearray: { derived: true },
  },
  parameters: [
    ["range chr bin hex oct", "int *"],
    ["divmod pow", "number *"],
    ["round", "number int"],
    ["abs", "magnitude"],
    ["int float complex", "numeral int"],
    ["ord", "char"],
    ["len sorted reversed enumerate list tuple set frozenset iter any all list.extend", "sized"],
    ["zip", "sized *"],
    ["next", "iterator"],
    ["sum", "numbers"],
    ["str.join", "strs"],
    ["map filter", "function sized *"],
    ["isinstance", "- class"],
    ["issubclass", "class class"],
    ["getattr setattr hasattr delattr", "- attribute"],
    ["eval exec compile", "code"],
    ["__import__", "module"],
    ["dict dict.update", "dict *"],
    [within("str", "startswith endswith split strip rstrip lstrip find"), "str"],
    ["open", "path mode"],
    ["str.encode bytes.decode", "encoding"],
  ],
  keywords: [
    ["key target func default_factory callback", "function"],
    ["encoding", "encoding"],
    ["sep end delimiter", "char"],
    ["file", "file"],
  ],
  results: [
    ["raw_input", "str"],
    ["open", "io.TextIOWrapper"],
    ["map", "map"],
    ["filter", "filter"],
    ["zip", "zip"],
  ],
  releases: [
    {
      when: "in Python 3",
      renamed: {
        xrange: "range",
        raw_input: "input",
        ...each("unicode basestring", () => "str"),
        long: "int",
        unichr: "chr",
        StandardError: "Exception",
        reload: "importlib:reload",
        intern: "sys:intern",
      },
      moved: { __builtin__: "builtins" },
      builtins: { reduce: "`functools.reduce`", execfile: "`exec(open(path).read())`", cmp: "`(a > b) - (a < b)`" },
      members: {
        dict: {
          "has_key(A)": { advice: "`key in d`", rewrites: ["A in X"] },
          ...each("iteritems iterkeys itervalues viewitems viewkeys viewvalues", (old) => `X.${old.slice(4)}`),
        },
        str: { "decode(REST)": { advice: "the string as it is, since only bytes need decoding", rewrites: ["X"] } },
        bytes: { "encode(REST)": { advice: "the bytes as they are, or `.decode()` to get text", rewrites: ["X"] } },
        function: each(
          "func_name func_code func_doc func_defaults func_globals func_closure func_dict",
          (old) => `X.__${old.slice(5)}__`,
        ),
        method: { im_self: "X.__self__", im_func: "X.__func__", im_class: "X.__self__.__class__" },
        BaseException: { message: { advice: "`str(error)`", rewrites: ["X.args[0]"] } },
      },
      keywords: { "sort sorted": { cmp: "key=<functools.cmp_to_key>(A)" } },
    },
    {
      renamed: {
        ...each("izip imap ifilter", (old) => old.slice(1)),
        izip_longest: "itertools:zip_longest",
        WindowsError: "OSError",
        display: "print",
      },
    },
  ],
};
