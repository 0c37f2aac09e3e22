import { each, renamed, type Templates } from "./template-table";

const WEEKS: Templates = { weekday_name: "$.day_name()", ...each("week weekofyear", () => "$.isocalendar().week") };

const FRAME_AND_SERIES: Templates = {
  ...renamed({ sort: "sort_values", order: "sort_values", as_matrix: "to_numpy", iteritems: "items", ix: "loc" }),
  ...renamed({
    get_values: "to_numpy",
    sortlevel: "sort_index",
    reindex_axis: "reindex",
    is_monotonic: "is_monotonic_increasing",
  }),
  get_value: "$.at[$*]",
  mad: "($ - $.mean()).abs().mean()",
  clip_lower: "$.clip(lower=$1)",
  clip_upper: "$.clip(upper=$1)",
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
    atof: "float",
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
    ...each(
      "rolling_mean rolling_std rolling_sum rolling_min rolling_max rolling_median rolling_var",
      (name) => `$1.rolling($+).${name.slice(8)}()`,
    ),
    ewma: "$1.ewm($+).mean()",
    ...renamed({ TimeGrouper: "Grouper", scatter_matrix: "plotting.scatter_matrix", datetime: "Timestamp" }),
    value_counts: "$.Series($1).value_counts()",
    np: "np",
  },
  numpy: {
    int: "int",
    float: "float",
    object: "object",
    ...renamed({ float_: "float64", NaN: "nan", Inf: "inf", product: "prod", in1d: "isin", trapz: "trapezoid" }),
    asscalar: "$1.item()",
  },
  DatetimeProperties: WEEKS,
  DatetimeIndex: WEEKS,
  Index: renamed({ get_values: "to_numpy" }),
  Axes: renamed({ set_axis_bgcolor: "set_facecolor" }),
  array: renamed({ tostring: "tobytes", fromstring: "frombytes" }),
  Image: renamed({ tostring: "tobytes" }),
  Engine: { execute: "$.connect().exec_driver_sql" },
  "PIL.Image": renamed({ ANTIALIAS: "LANCZOS" }),
  Graph: renamed({ node: "nodes", edge: "adj", edges_iter: "edges", nodes_iter: "nodes", neighbors_iter: "neighbors" }),
  networkx: renamed({
    from_pandas_dataframe: "from_pandas_edgelist",
    from_numpy_matrix: "from_numpy_array",
    to_numpy_matrix: "to_numpy_array",
  }),
  Worksheet: { get_highest_row: "($.max_row)", get_highest_column: "($.max_column)" },
  Workbook: { get_sheet_by_name: "$[$1]", get_active_sheet: "($.active)", get_sheet_names: "($.sheetnames)" },
  FreeTypeFont: { getsize: "$.getbbox($*)[2:]" },
  ImageDraw: { textsize: "$.textbbox((0, 0), $*)[2:]" },
};
