import { expect, test } from "vitest";
import { loadParser } from "../python/tree";
import { Usage } from "../python/usage";
import { evidentType } from "./evident-type";
import { expectedOf } from "./expectations";
import { readSource } from "./source";

test.each([
  ["', '.join(parts)", "str"],
  ["df.join(other)", "pandas.DataFrame"],
  ["left = pd.read_csv(path)\nleft.join(other)", "pandas.DataFrame"],
  ["thing.join(other)", undefined],
  ["thing.strip().split()", "list"],
  ["os.path.split(path)", "tuple"],
  ["np.split(a, 2)[0]", undefined],
  ["np.char.split(a)", undefined],
  ["df.name.str.split()", "pandas.Series"],
  ["df.groupby('k')", "pandas.DataFrameGroupBy"],
  ["df.groupby('k').x.rolling(2)", "pandas.api.typing.RollingGroupby"],
  ["df['x'].rolling(2)", "pandas.api.typing.Rolling"],
  ["df[df.x > 1].dropna().head()", "pandas.DataFrame"],
  ["from numpy import zeros as z\nz(3).T", "numpy.ndarray"],
  ["datetime.now().date().isoformat()", "str"],
  ["re.compile(p).match(s).start()", "int"],
  ["open(path).readlines()", "list"],
  ["def sorted(x):\n    return 1\nsorted(a)", undefined],
  ["class A:\n    def upper(self):\n        return 1\nthing.upper()", undefined],
])("%j is a %s", async (code, type) => {
  const source = readSource(code, await loadParser());
  expect(evidentType(source, source.tree.children.at(-1)?.children[0])).toBe(type);
});

test.each([
  ["' '.join(x)", "strs"],
  ["thing.join(x)", "strs"],
  ["df.join(x)", "table"],
  ["os.path.join(x)", "folder"],
  ["text.split(x)", "str"],
  ["np.split(x, 2)", "array"],
  ["np.cumsum(x)", "array"],
  ["re.split(x, text)", "regex"],
  ["datetime.strptime(text, x)", "format"],
  ["sqrt(x)", "number"],
  ["'a'.zfill(x)", "int"],
  ["shutil.copy('a', x)", "path"],
  ["hashlib.md5(x)", "bytes"],
  ["plt.plot(x)", "array"],
  ["cursor.execute(x)", "sql"],
  ["print(x)", undefined],
])("%s wants %s", async (code, kind) => {
  const source = readSource(code, await loadParser());
  const [use] = new Usage(source, source.freeReads("x")).all("argument");
  expect(expectedOf(use?.callee ?? "", use?.position ?? 0)?.name).toBe(kind);
});
