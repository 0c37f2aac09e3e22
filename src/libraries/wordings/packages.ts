import { count, lacking, misshapen, missingKeys, misuse, unparsable, type Wording, wanting, wording } from "./wording";

const ambiguous: Wording["fault"] = ({ type = "" }) => ({ kind: "truth", type });

export const NUMPY_WORDINGS: Wording[] = [
  wording("ValueError", ambiguous, { "The truth value of an {type} with": "bool(np.ones(2))" }),
  wording("OSError", ({ path = "" }) => ({ kind: "file", path, wanted: "any" }), {
    "{path...} not found.": "np.loadtxt('a.txt')",
  }),
  wording(
    "IndexError",
    ({ index, axis, size }) => ({ kind: "index", index: count(index), axis: count(axis), size: count(size) }),
    { "index {index} is out of bounds for axis {axis} with size {size}": "np.ones(2)[5]" },
  ),
  wording("IndexError", wanting("int", "index"), {
    "only integers, slices": "np.ones(2)[1.5]",
    "arrays used as indices must be of integer": "np.ones(2)[np.ones(2)]",
  }),
  wording("IndexError", misshapen("dimensions"), { "too many indices": "np.ones(2)[0, 0]" }),
  wording("ValueError", misshapen("length"), { "could not be broadcast": "np.ones(2) + np.ones(3)" }),
  wording("TypeError", lacking("length"), { "len() of unsized object": "len(np.array(1))" }),
  wording("TypeError", wanting("float", "argument", "numpy.ndarray"), {
    "arrays can be converted to Python scalars": "float(np.ones(2))",
  }),
  wording("TypeError", wanting("int", "argument", "numpy.ndarray"), {
    "only integer scalar arrays": "range(np.ones(2))",
  }),
  wording("TypeError", misuse("cast"), { "Cannot cast": "a = np.arange(2); a += 0.5" }),
];

export const PANDAS_WORDINGS: Wording[] = [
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
];

export const SEABORN_WORDINGS: Wording[] = [
  wording("ValueError", missingKeys, {
    "Could not interpret value `{key...}`": "import seaborn; seaborn.lineplot({'a': [1]}, x='b')",
  }),
];

export const REQUESTS_WORDINGS: Wording[] = [
  wording("RequestException", unparsable("url"), {
    "Invalid URL {text...}: No scheme": "import requests; requests.get('a')",
    "No connection adapters were found for {text...}": "import requests; requests.get('a://b')",
  }),
];

export const DATEUTIL_WORDINGS: Wording[] = [
  wording("ValueError", unparsable("date"), {
    "Unknown string format: {text...}": "import dateutil.parser; dateutil.parser.parse('zz')",
  }),
];
