import { expect, test } from "vitest";
import { contentOf } from "./content";
import { readLiteral } from "./literal";
import { readingsOf } from "./readings";

function codeOf(...lines: string[]): string | undefined {
  const content = contentOf(lines.join("\n"));
  const code = "table" in content && content.table ? readingsOf(content.table)[0]?.code : undefined;
  return code?.replace(/\n */g, "").replaceAll('"', "'");
}

test.each([
  [
    "labels and cells with spaces",
    ["    home town  top speed", "0  Long Eaton        1.5", "1       Derby        NaN"],
    "pd.DataFrame({'home town': ['Long Eaton', 'Derby'],'top speed': [1.5, np.nan],})",
  ],
  ["a header that lost its indent", ["a  b", "0  1  x", "1  2  y"], "pd.DataFrame({'a': [1, 2],'b': ['x', 'y'],})"],
  [
    "dates, which pandas sets closer than text",
    ["        when        code", "0 2020-01-02  2020-01-03"],
    "pd.DataFrame({'when': pd.to_datetime(['2020-01-02']),'code': ['2020-01-03'],})",
  ],
  ["a blank cell", ["   a  b", "0     1", "1  x  2"], "pd.DataFrame({'a': ['', 'x'],'b': [1, 2],})"],
  [
    "a named index",
    ["      n", "id     ", "a b   1", "c     2"],
    "pd.DataFrame({'n': [1, 2],}, index=pd.Index(['a b', 'c'], name='id'))",
  ],
  [
    "a MultiIndex on both sides",
    ["     x   ", "     p  q", "a m  1  2", "  n  3  4"],
    "pd.DataFrame({('x', 'p'): [1, 3],('x', 'q'): [2, 4],}, index=pd.MultiIndex.from_arrays([['a', 'a'], ['m', 'n']]))",
  ],
  [
    "wrapped columns and rows left out",
    ["    a  \\", "0   1   ", "..  ..  ", "9   2   ", "", "    b", "0   3", "9   4", "", "[10 rows x 2 columns]"],
    "pd.DataFrame({'a': [1, 2],'b': [3, 4],}, index=[0, 9])",
  ],
  [
    "a Series with its footer",
    ["k", "a b    1", "c      2", "Name: n, dtype: int8"],
    "pd.Series([1, 2], index=pd.Index(['a b', 'c'], name='k'), name='n', dtype='int8')",
  ],
  ["digits that are text", ["0    1", "1    2", "dtype: object"], "pd.Series(['1', '2'], dtype='object')"],
  [
    "Markdown",
    ["| a | b c |", "|---|----:|", "| 01 | |", "| 2 | 3 |"],
    "pd.DataFrame({'a': ['01', '2'],'b c': [np.nan, 3],})",
  ],
  ["a spreadsheet's cells", ["a b\tc", "x y\t", "z\t2"], "pd.DataFrame({'a b': ['x y', 'z'],'c': [np.nan, 2],})"],
  ["CSV", ["a,b", '"x, y",1'], "pd.DataFrame({'a': ['x, y'],'b': [1],})"],
  ["two sentences", ["This is not", "a table either"], undefined],
])("reads %s", (_, lines, code) => {
  expect(codeOf(...lines)).toBe(code);
});

test.each([
  ["[[1. 2.]\n [3. nan]]", 'np.array([[1.0, 2.0],\n    [3.0, float("nan")]])', "numpy.ndarray"],
  ["array([1, 2], dtype=int8)", "np.array([1, 2], dtype=np.int8)", "numpy.ndarray"],
  ["{u'a': [10L, ...], \"b\": null}", "{u'a': [10,], \"b\": None}", "dict"],
  ["[datetime.date(2020, 1, 2)]", "[datetime.date(2020, 1, 2)]", "list"],
])("reads the value %j", (printed, code, type) => {
  expect(readLiteral(printed)).toMatchObject({ code, type });
});

test.each(["[open('a')]", "[1].__class__", "[x for x in y]", "[1, 2", "[1] [2]", "{'a': <A object>}"])(
  "takes %j for no value",
  (text) => {
    expect(readLiteral(text)).toBeNull();
  },
);
