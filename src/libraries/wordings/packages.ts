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
  wording("TypeError", misuse("dtype"), {
    "ufunc '{name}' not supported for the input types": "np.isnan(np.array(['a']))",
    "ufunc '{name}' did not contain a loop": "np.array(['a']) - 1",
    "loop of ufunc does not support argument": "np.sqrt(np.ones(1, object))",
  }),
  wording("IndexError", misuse("scalar-index"), { "invalid index to scalar variable": "np.ones(1)[0][0]" }),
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
];

export const SYMPY_WORDINGS: Wording[] = [
  wording("TypeError", misuse("symbolic"), {
    "Cannot convert expression to float": "import sympy; float(sympy.Symbol('x'))",
  }),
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
