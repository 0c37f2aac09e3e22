// In a template, `$` is the object, `$1` is the first argument, `$*` is all of them and `$+` all but the first.
// With `$1` or `$*`, or with a closing bracket at its end, it replaces the whole call; otherwise only the attribute.

export type Templates = Record<string, string>;

const renamed = (names: Templates): Templates =>
  Object.fromEntries(Object.entries(names).map(([old, now]) => [old, `$.${now}`]));

const each = (names: string, template: (name: string) => string): Templates =>
  Object.fromEntries(names.split(" ").map((name) => [name, template(name)]));

const FRAME_AND_SERIES: Templates = {
  ...renamed({ sort: "sort_values", order: "sort_values", as_matrix: "to_numpy", iteritems: "items", ix: "loc" }),
  get_value: "$.at[$*]",
  irow: "$.iloc[$1]",
  icol: "$.iloc[:, $1]",
  convert_objects: "$.infer_objects()",
  reshape: "$.to_numpy().reshape",
};

/** What took the place of a removed attribute, by its owner: a class's bare name, or a module's name. */
export const REMOVED: Record<string, Templates> = {
  dict: {
    has_key: "($1 in $)",
    ...renamed({ iteritems: "items", iterkeys: "keys", itervalues: "values", viewitems: "items", viewkeys: "keys" }),
  },
  str: { decode: "str($)" },
  bytes: { encode: "bytes($)" },
  function: renamed({ func_name: "__name__", func_code: "__code__", func_doc: "__doc__", func_globals: "__globals__" }),
  method: renamed({ im_self: "__self__", im_func: "__func__", im_class: "__self__.__class__" }),
  object: { next: "next($)" },
  BaseException: { message: "$.args[0]" },
  Thread: renamed({ isAlive: "is_alive" }),
  Element: { getchildren: "list($)", getiterator: "$.iter" },
  ElementTree: renamed({ getiterator: "iter" }),
  TestCase: renamed({ assertEquals: "assertEqual", assertItemsEqual: "assertCountEqual" }),
  string: {
    ...renamed({ letters: "ascii_letters", lowercase: "ascii_lowercase", uppercase: "ascii_uppercase" }),
    ...each("maketrans split replace lower upper strip find", (name) => `str.${name}`),
    atoi: "int",
  },
  sys: renamed({ maxint: "maxsize" }),
  time: renamed({ clock: "perf_counter" }),
  itertools: { izip: "zip", imap: "map", ifilter: "filter", izip_longest: "$.zip_longest" },
  inspect: renamed({ getargspec: "getfullargspec" }),
  base64: renamed({ encodestring: "encodebytes", decodestring: "decodebytes" }),
  DataFrame: { ...FRAME_AND_SERIES, applymap: "$.map", append: "pd.concat([$, pd.DataFrame($1)], ignore_index=True)" },
  Series: { ...FRAME_AND_SERIES, append: "pd.concat([$, $1])" },
  RawConfigParser: renamed({ readfp: "read_file" }),
  ExcelWriter: renamed({ save: "close" }),
  pandas: {
    rolling_mean: "$1.rolling($+).mean()",
    ewma: "$1.ewm($+).mean()",
    rolling_std: "$1.rolling($+).std()",
    TimeGrouper: "$.Grouper",
  },
  numpy: {
    int: "int",
    float: "float",
    object: "object",
    ...renamed({ float_: "float64", NaN: "nan", product: "prod" }),
  },
  "PIL.Image": renamed({ ANTIALIAS: "LANCZOS" }),
  Graph: renamed({ node: "nodes", edges_iter: "edges", nodes_iter: "nodes" }),
  networkx: renamed({
    from_pandas_dataframe: "from_pandas_edgelist",
    from_numpy_matrix: "from_numpy_array",
    to_numpy_matrix: "to_numpy_array",
  }),
  Worksheet: { get_highest_row: "($.max_row)", get_highest_column: "($.max_column)" },
  Workbook: { get_sheet_by_name: "$[$1]" },
  ImageDraw: { textsize: "$.textbbox((0, 0), $*)[2:]" },
};

const SIZED = { length: "len($)", len: "len($)", size: "len($)", contains: "($1 in $)" };

/** What to write for a method that belongs to another type, or another language. */
export const BORROWED: Record<string, Templates> = {
  list: {
    ...SIZED,
    ...renamed({ push: "append", add: "append", find: "index", indexOf: "index" }),
    join: "$1.join($)",
    appendleft: "$.insert(0, $1)",
    popleft: "$.pop(0)",
    ...each("sum min max", (name) => `${name}($)`),
    ...each("lower upper strip rstrip split replace title encode", (name) => `[item.${name}($*) for item in $]`),
    ...each("shape reshape T mean astype dot transpose flatten ndim tolist", (name) => `np.array($).${name}`),
  },
  str: {
    ...SIZED,
    ...renamed({ trim: "strip", toLowerCase: "lower", toUpperCase: "upper" }),
    reverse: "$[::-1]",
    sort: "sorted($)",
  },
  set: { ...SIZED, ...renamed({ append: "add", extend: "update" }), sort: "sorted($)" },
  dict: { ...SIZED, ...renamed({ append: "update", add: "update", remove: "pop" }) },
  tuple: SIZED,
  int: { isdigit: "str($).isdigit", split: "str($).split", count: "str($).count", replace: "str($).replace" },
  ndarray: { values: "$", index: "$.tolist().index", count: "$.tolist().count", iloc: "$", head: "$[:5]" },
  Series: {
    ...each("lower upper strip split contains startswith", (name) => `$.str.${name}`),
    ...each("year month day hour date days strftime", (name) => `$.dt.${name}`),
  },
  ResultSet: each("get_text text find find_all get", (name) => `$[0].${name}`),
  DataFrame: { tolist: "$.values.tolist" },
  _IOBase: {
    ...renamed({ append: "write", writeline: "write", writeln: "write" }),
    ...each("split splitlines strip replace lower count find", (name) => `$.read().${name}`),
  },
};
