import { each, renamed, type Templates } from "./template-table";

const SIZED = { length: "len($)", len: "len($)", size: "len($)", contains: "($1 in $)" };

/** What to write for a method that belongs to another type, or another language. */
export const BORROWED: Record<string, Templates> = {
  list: {
    ...SIZED,
    ...renamed({ push: "append", add: "append", find: "index", indexOf: "index" }),
    join: "$1.join($)",
    items: "enumerate($)",
    get: "$[$1]",
    ...each("isEmpty is_empty empty", () => "(not $)"),
    tolist: "list($)",
    appendleft: "$.insert(0, $1)",
    popleft: "$.pop(0)",
    ...each("sum min max", (name) => `${name}($)`),
    ...each("lower upper strip rstrip split replace title encode", (name) => `[item.${name}($*) for item in $]`),
    ...each(
      "shape reshape T mean std argmax argmin astype dtype dot transpose flatten ndim",
      (name) => `np.array($).${name}`,
    ),
  },
  str: {
    ...SIZED,
    ...renamed({
      trim: "strip",
      toLowerCase: "lower",
      toUpperCase: "upper",
      uppercase: "upper",
      lowercase: "lower",
      indexOf: "find",
    }),
    remove: '$.replace($1, "")',
    equals: "($ == $1)",
    charAt: "$[$1]",
    reverse: "$[::-1]",
    sort: "sorted($)",
  },
  set: { ...SIZED, ...renamed({ append: "add", extend: "update" }), sort: "sorted($)" },
  dict: {
    ...SIZED,
    ...renamed({
      append: "update",
      add: "update",
      extend: "update",
      key: "keys",
      value: "values",
      item: "items",
      remove: "pop",
    }),
    containsKey: "($1 in $)",
  },
  float: {
    ...each("sqrt floor ceil", (name) => `math.${name}($)`),
    ...each("split replace strip lower", (name) => `str($).${name}`),
  },
  math: { ln: "$.log", ...each("abs round min max sum", (name) => name) },
  tuple: { ...SIZED, sort: "sorted($)" },
  int: {
    ...each(
      "isdigit isnumeric split count replace lower upper strip zfill encode startswith",
      (name) => `str($).${name}`,
    ),
    toString: "str($)",
  },
  ndarray: {
    ...each("values iloc", () => "$"),
    ...each("index count", (name) => `$.tolist().${name}`),
    ...each("median unique", (name) => `np.${name}($)`),
    ...each("value_counts isin apply map rolling", (name) => `pd.Series($).${name}`),
    ...each("to_csv to_excel dropna fillna isnull isna describe corr plot", (name) => `pd.DataFrame($).${name}`),
    head: "$[:5]",
    to_numpy: "$.copy()",
  },
  Index: { apply: "$.map", ...each("lower upper strip replace", (name) => `$.str.${name}`) },
  DatetimeIndex: { dt: "$" },
  Timestamp: { dt: "$" },
  Axes: {
    ...each("xlabel ylabel xlim ylim xticks yticks xscale yscale", (name) => `$.set_${name}`),
    ...each("savefig show tight_layout colorbar", (name) => `$.figure.${name}`),
  },
  Figure: each("plot scatter bar hist set_xlabel set_ylabel set_title set_xlim set_ylim", (name) => `$.gca().${name}`),
  "matplotlib.pyplot": each(
    "set_title set_xlabel set_ylabel set_xlim set_ylim set_xticks set_yticks",
    (name) => `$.${name.slice(4)}`,
  ),
  Response: { read: "($.content)", status: "$.status_code", body: "$.content", getcode: "($.status_code)" },
  HTTPResponse: { status_code: "$.status", text: "$.read().decode()", content: "$.read()" },
  Queue: renamed({ append: "put", push: "put", pop: "get", size: "qsize" }),
  deque: renamed({ push: "append", put: "append", get: "popleft" }),
  Series: {
    ...each(
      "lower upper title strip split contains startswith endswith find isdigit isnumeric",
      (name) => `$.str.${name}`,
    ),
    ...renamed({ iterrows: "items", applymap: "map" }),
    ...each("year month day hour date days minute weekday total_seconds strftime", (name) => `$.dt.${name}`),
  },
  ResultSet: each("get_text text find find_all get", (name) => `$[0].${name}`),
  DataFrame: {
    ...each("tolist reshape ravel flatten", (name) => `$.values.${name}`),
    dtype: "$.dtypes",
    to_list: "$.values.tolist",
  },
  _IOBase: {
    ...renamed({ append: "write", writeline: "write", writeln: "write" }),
    ...each("split splitlines strip replace lower count find", (name) => `$.read().${name}`),
  },
};
