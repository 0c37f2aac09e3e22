import { each, within } from "../../python/table";
import type { Library } from "../library";
import { ambiguous, misshapen, missingKeys, misuse, unparsable, wording } from "../wordings/wording";

const FRAME = "pandas.DataFrame";
const SERIES = "pandas.Series";
const GROUPS = "pandas.api.typing.DataFrameGroupBy";
const SERIES_GROUPS = "pandas.api.typing.SeriesGroupBy";
const TEXTS = "pandas.core.strings.accessor.StringMethods";
const DATES = "pandas.core.indexes.accessors.DatetimeProperties";
const WINDOWS = within("pandas.api.typing", "Rolling RollingGroupby Expanding ExponentialMovingWindow");
const ofBoth = (names: string) => within(FRAME, names) + within(SERIES, names);

export const pandas: Library = {
  modules: "pandas",
  usualAliases: { pd: "pandas" },
  importable: {
    pandas: "DataFrame Series Timestamp Timedelta MultiIndex DatetimeIndex Categorical date_range to_datetime read_csv",
  },
  kinds: {
    csv: { types: "str pathlib.Path io.StringIO", sample: "data.csv" },
    column: { types: "str", sample: "A" },
    table: { types: `${FRAME} ${SERIES}` },
    tables: { types: "list", item: "table" },
    records: { types: `dict list numpy.ndarray ${SERIES} ${FRAME} tuple`, item: "numbers" },
    labels: { types: "list tuple pandas.DatetimeIndex pandas.MultiIndex numpy.ndarray str", item: "str" },
  },
  classes: {
    [FRAME]: { methods: "plot", fields: "plot", column: SERIES },
    [SERIES]: { methods: "plot", fields: "plot" },
    [GROUPS]: { shortName: "pandas.DataFrameGroupBy", column: SERIES_GROUPS, derived: true },
    [`${SERIES_GROUPS} ${TEXTS} ${DATES} ${WINDOWS} pandas.api.typing.Resampler`]: { derived: true },
    [within("pandas", "Index DatetimeIndex MultiIndex Timestamp Timedelta")]: { derived: true },
  },
  parameters: [
    [`pandas.read_csv ${ofBoth("to_csv")}`, "csv"],
    [`pandas.read_excel ${ofBoth("to_excel")}`, "workbook"],
    ["pandas.to_datetime pandas.Timestamp", "when"],
    [ofBoth("apply") + within(GROUPS, "apply") + within(SERIES_GROUPS, "apply"), "function"],
    [ofBoth("astype"), "dtype"],
    [within(FRAME, "groupby sort_values set_index"), "column"],
    [ofBoth("isin"), "numbers"],
    [ofBoth("head tail rolling"), "int"],
    [within(DATES, "strftime") + within("pandas", "Timestamp.strftime DatetimeIndex.strftime"), "format"],
    ["pandas.concat", "tables"],
    [within("pandas.MultiIndex", "from_arrays from_tuples from_product"), "rows"],
    ["pandas.merge", "table table"],
    [within(FRAME, "merge join") + within("pandas", "pivot_table melt get_dummies"), "table"],
    [FRAME, "records labels labels"],
    [SERIES, "numbers labels"],
  ],
  keywords: [
    ["columns fieldnames", "labels"],
    ["periods bins", "int"],
  ],
  results: [
    [within("pandas", "read_csv read_table read_excel read_json read_sql"), FRAME],
    [`${FRAME}.groupby`, GROUPS],
    [`${SERIES}.groupby`, SERIES_GROUPS],
    [ofBoth("resample"), "pandas.api.typing.Resampler"],
    [`${GROUPS}.rolling ${SERIES_GROUPS}.rolling`, "pandas.api.typing.RollingGroupby"],
    [`${SERIES}.str`, TEXTS],
    [`${SERIES}.dt`, DATES],
    [within(TEXTS, "strip split lower upper title replace contains startswith endswith len slice zfill"), SERIES],
    [within(DATES, "year month day hour minute date strftime"), SERIES],
  ],
  releases: [
    {
      when: "from pandas",
      members: {
        [`${FRAME} ${SERIES}`]: {
          ix: { advice: "`.loc` for labels or `.iloc` for positions", rewrites: ["X.loc", "X.iloc"] },
          sort: { advice: "`.sort_values()` or `.sort_index()`", rewrites: ["X.sort_values"] },
          order: "X.sort_values",
          sortlevel: "X.sort_index",
          ...each("as_matrix get_values", () => "X.to_numpy"),
          iteritems: "X.items",
          reindex_axis: "X.reindex",
          "get_value(REST)": { advice: "`.at[]`", rewrites: ["X.at[REST]"] },
          set_value: { advice: "`.at[]`" },
          "mad()": "(X - X.mean()).abs().mean()",
          "clip_lower(A)": "X.clip(lower=A)",
          "clip_upper(A)": "X.clip(upper=A)",
          "irow(A)": "X.iloc[A]",
          "convert_objects(REST)": {
            advice: "`pd.to_numeric()` or `.infer_objects()`",
            rewrites: ["X.infer_objects()"],
          },
          from_csv: "<pandas.read_csv>",
        },
        [FRAME]: {
          applymap: "X.map",
          "icol(A)": "X.iloc[:, A]",
          "append(A, REST)": {
            advice: "`pd.concat([a, b])`",
            // One row is usually given as a dict, which a table takes only inside a list.
            rewrites: ["A", "[A]"].map(
              (rows) => `<pandas.concat>([X, <pandas.DataFrame>(${rows})], ignore_index=True)`,
            ),
          },
        },
        [SERIES]: {
          "append(A, REST)": { advice: "`pd.concat([a, b])`", rewrites: ["<pandas.concat>([X, A], REST)"] },
          reshape: "X.to_numpy().reshape",
          is_monotonic: "X.is_monotonic_increasing",
        },
        [`${DATES} pandas.DatetimeIndex`]: {
          weekday_name: "X.day_name()",
          ...each("week weekofyear", () => "X.isocalendar().week"),
        },
        "pandas.Index": { get_values: "X.to_numpy" },
        "pandas.ExcelWriter": { save: "X.close" },
        pandas: {
          ...Object.fromEntries(
            ["mean", "std", "sum", "min", "max", "median", "var"].map((name) => [
              `rolling_${name}(A, REST)`,
              `A.rolling(REST).${name}()`,
            ]),
          ),
          "ewma(A, REST)": "A.ewm(REST).mean()",
          "value_counts(A, REST)": "<pandas.Series>(A).value_counts(REST)",
          datetime: { advice: "`datetime.datetime`", rewrites: ["<pandas.Timestamp>"] },
          np: { advice: "`import numpy as np`", rewrites: ["<numpy>"] },
          Panel: { advice: "a DataFrame with a MultiIndex" },
          TimeGrouper: "<pandas.Grouper>",
          scatter_matrix: "<pandas.plotting.scatter_matrix>",
        },
      },
      keywords: {
        "read_csv read_table": {
          error_bad_lines: 'on_bad_lines="skip"',
          delim_whitespace: 'sep=r"\\s+"',
          squeeze: { advice: '`.squeeze("columns")`' },
        },
        read_excel: { sheetname: "sheet_name=A", parse_cols: "usecols=A" },
        fillna: { method: { advice: "`.ffill()` or `.bfill()`" } },
        "drop_duplicates duplicated": { cols: "subset=A", take_last: 'keep="last"' },
      },
    },
  ],
  wordings: [
    wording("ValueError", ambiguous, { "The truth value of a {type} is": "bool(pd.Series([1, 2]))" }),
    wording("OSError", ({ path = "" }) => ({ kind: "file", path, wanted: "any" }), {
      "File {path...} does not exist": "pd.read_json('a.json')",
    }),
    wording("OSError", ({ path = "" }) => ({ kind: "file", path, wanted: "parent" }), {
      "non-existent directory: '{path...}'": "pd.Series().to_csv('a/b.csv')",
    }),
    wording("KeyError", missingKeys, {
      "None of [Index([{keys...}], dtype": "pd.DataFrame({'a': [1]})[['b']]",
      "None of [{keys...}] are in the": "pd.DataFrame({'a': [1]}).set_index('b')",
      "[{keys...}] not in index": "pd.DataFrame({'a': [1]})[['a', 'b']]",
      "[{keys...}] not found in axis": "pd.DataFrame({'a': [1]}).drop(columns='b')",
      "'Column not found: {key...}'": "pd.DataFrame({'a': [1]}).groupby('a')['b']",
      '"Columns not found: {keys...}"': "pd.DataFrame({'a': [1]}).groupby('a')[['b', 'c']]",
      "[{keys...}] do not exist": "pd.DataFrame({'a': [1]}).groupby('a').agg({'b': 'sum'})",
    }),
    wording("UndefinedVariableError", missingKeys, { "name '{key}' is not defined": "pd.DataFrame().query('b > 1')" }),
    wording("ValueError", misuse("frequency"), {
      "Invalid frequency: {old}. {_...}Did you mean {now}?": "pd.date_range('2020', periods=1, freq='H')",
      "'{old}' is no longer supported for offsets. Please use '{now}'": "pd.date_range('2020', periods=1, freq='M')",
    }),
    wording("TypeError", misuse("column-dtype"), {
      "Invalid value '{value...}' for dtype '{dtype...}'": "s = pd.Series([1]); s[0] = 'a'",
    }),
    wording("TypeError", misuse("frozen"), { "Index does not support mutable": "pd.Index([1])[0] = 2" }),
    wording("TypeError", misuse("not-a-collection"), {
      "only list-like objects are allowed": "pd.Series([1]).isin(1)",
      "must be called with a collection of some kind": "pd.Index('a')",
    }),
    wording("ValueError", misuse("not-a-collection"), { "If using all scalar values": "pd.DataFrame({'a': 1})" }),
    wording("IndexError", misshapen("columns"), { "out-of-bounds": "pd.Series([1]).iloc[5]" }),
    wording("ValueError", unparsable("float"), {
      "Unable to parse string {text...} at position": "pd.to_numeric(['a'])",
    }),
    wording("ValueError", unparsable("date"), {
      "time data {text...} doesn't match format {pattern...}. You": "pd.to_datetime(['a'], format='%Y')",
      "Unknown datetime string format, unable to parse: {text...}": "pd.Timestamp('quay')",
      "Given date string {text...} not likely": "pd.Timestamp('a')",
    }),
    wording("TypeError", misuse("undated-index"), {
      "Only valid with DatetimeIndex": "pd.Series([1]).resample('D')",
      "Index must be DatetimeIndex": "pd.Series([1]).at_time('1:00')",
    }),
    wording("AttributeError", misuse("accessor"), { "Can only use .{accessor} accessor": "pd.Series([1]).str" }),
  ],
  effects: [
    ["pandas.ExcelWriter pandas.HDFStore", "write"],
    [within("", "to_csv to_excel to_json to_pickle to_parquet to_feather to_hdf to_html"), "write"],
  ],
};
