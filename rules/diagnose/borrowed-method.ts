import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import type { Rewrite } from "../../src/fix/rewrites";
import { quoted } from "../../src/fix/words";
import { spoken } from "../../src/libraries/removed";
import { each, words } from "../../src/python/table";

type Forms = Record<string, string>;

const renamed = (names: Forms): Forms =>
  Object.fromEntries(Object.entries(names).map(([old, now]) => [old, `X.${now}`]));
const through = (owner: string, names: string): Forms => each(names, (name) => `${owner}.${name}`);

const SIZED: Forms = { ...each("length length() size size() len", () => "len(X)"), "contains(A)": "A in X" };
const OF_TEXT = "lower upper title strip rstrip split replace encode startswith endswith isdigit isnumeric";

/** A type → a member that it lacks, as `name` or `name(A)` → what does the same for an `X` of that type. */
const BORROWED: [owners: string, forms: Forms][] = [
  [
    "list",
    {
      ...SIZED,
      ...renamed({ push: "append", add: "append", find: "index", indexOf: "index" }),
      "join(A)": "A.join(X)",
      "items()": "enumerate(X)",
      "get(A)": "X[A]",
      "tolist()": "list(X)",
      "popleft()": "X.pop(0)",
      ...each("isEmpty() is_empty() empty()", () => "not X"),
      ...Object.fromEntries(words(OF_TEXT).map((name) => [`${name}(REST)`, `[item.${name}(REST) for item in X]`])),
      ...through("<numpy.array>(X)", "shape reshape T mean std argmax argmin astype dtype dot transpose flatten ndim"),
    },
  ],
  ["list dict", through("<pandas.DataFrame>(X)", "head to_csv to_excel describe groupby iloc loc dropna")],
  [
    "str",
    {
      ...SIZED,
      ...renamed({ trim: "strip", toLowerCase: "lower", toUpperCase: "upper", indexOf: "find" }),
      "remove(A)": 'X.replace(A, "")',
      "equals(A)": "X == A",
      "charAt(A)": "X[A]",
      "substring(A, B)": "X[A:B]",
      "reverse()": "X[::-1]",
      "str.contains(A)": "A in X",
      str: "X",
      "decode('hex')": "bytes.fromhex(X)",
      'decode("hex")': "bytes.fromhex(X)",
      ...through("<pathlib.Path>(X)", "exists is_file is_dir mkdir glob stem suffix parent read_text write_text"),
    },
  ],
  ["str set tuple dict", { ...SIZED, "sort()": "sorted(X)" }],
  ["set", renamed({ append: "add", extend: "update" })],
  [
    "dict",
    {
      ...each("append(A,B) add(A,B) put(A,B)", () => "X[A] = B"),
      ...renamed({
        append: "update",
        add: "update",
        extend: "update",
        key: "keys",
        value: "values",
        item: "items",
        remove: "pop",
      }),
    },
  ],
  ["int float", { ...through("str(X)", `${OF_TEXT} count zfill`), "sqrt()": "<math.sqrt>(X)" }],
  [
    "str int float float64 NoneType Timestamp",
    {
      ...each("isnull() isna()", () => "<pandas.isna>(X)"),
      ...each("notnull() notna()", () => "<pandas.notna>(X)"),
      "isin(A)": "X in A",
      "astype(A)": "A(X)",
    },
  ],
  ["date", { "date()": "X", now: "X.today" }],
  ["timedelta", { hours: "X.total_seconds() // 3600", minutes: "X.total_seconds() // 60" }],
  ["math", { ln: "X.log", ...each("abs round min max sum", (name) => name) }],
  ["numpy", { ln: "X.log" }],
  ["json", renamed({ parse: "loads", stringify: "dumps" })],
  [
    "ndarray",
    {
      ...each("values iloc to_numpy() numpy() toarray()", () => "X"),
      ...through("X.tolist()", "index count"),
      ...through("<pandas.Series>(X)", "value_counts isin apply map rolling median unique sort_values"),
      ...through("<pandas.DataFrame>(X)", "head to_csv to_excel dropna fillna isnull isna describe corr"),
    },
  ],
  [
    "Index",
    {
      apply: "X.map",
      ...through("X.str", OF_TEXT),
      ...through("<pandas.to_datetime>(X)", "year month day hour date strftime"),
    },
  ],
  ["DatetimeIndex Timestamp", { dt: "X" }],
  [
    "Series",
    {
      ...through("X.str", `${OF_TEXT} contains find`),
      ...through("X.dt", "year month day hour date days minute weekday total_seconds strftime"),
      ...through("X.to_frame()", "merge set_index columns assign query pivot melt itertuples join"),
      ...renamed({ iterrows: "items", applymap: "map" }),
      "to_datetime(REST)": "<pandas.to_datetime>(X, REST)",
      "to_numeric(REST)": "<pandas.to_numeric>(X, REST)",
    },
  ],
  [
    "DataFrame",
    {
      ...through("X.values", "tolist reshape ravel flatten"),
      ...renamed({ dtype: "dtypes", unique: "drop_duplicates" }),
      "to_frame()": "X",
      "show()": "print(X)",
      read_csv: "<pandas.read_csv>",
      "set_value(A, B, C)": "X.at[A, B] = C",
      "concat([REST])": "<pandas.concat>([X, REST])",
    },
  ],
  [
    "Axes",
    {
      ...each("xlabel ylabel xlim ylim xticks yticks", (name) => `X.set_${name}`),
      ...through("X.figure", "savefig show tight_layout colorbar"),
    },
  ],
  ["Figure", through("X.gca()", "plot scatter bar hist set_xlabel set_ylabel set_title set_xlim set_ylim")],
  [
    "matplotlib.pyplot",
    { save: "X.savefig", ...each("set_title set_xlabel set_ylabel set_xlim set_ylim", (name) => `X.${name.slice(4)}`) },
  ],
  ["Response", { "read()": "X.content", status: "X.status_code", body: "X.content", "getcode()": "X.status_code" }],
  ["HTTPResponse", { status_code: "X.status", text: "X.read().decode()", content: "X.read()" }],
  ["TextFileReader", through("<pandas.concat>(X)", "head shape columns groupby")],
  ["Queue", renamed({ append: "put", push: "put", pop: "get", size: "qsize" })],
  ["deque", renamed({ push: "append", put: "append", get: "popleft" })],
  ["ResultSet", through("X[0]", "get_text text find find_all get")],
  ["Cursor", through("X.connection", "commit rollback")],
  ["writer", renamed({ write: "writerow" })],
  [
    "_IOBase",
    { ...renamed({ append: "write", writeline: "write" }), ...through("X.read()", `${OF_TEXT} splitlines count find`) },
  ],
  ["object", { "next()": "next(X)" }],
];

export default diagnosis({
  name: "borrowed-method",
  summary: "Uses what this type really has, for a method that belongs to another type or another language.",
  example: "names = ['Ada']\nnames.push('Grace')",
  recognise(incident) {
    const { name = "", owner } = faultOf(incident, "attribute") ?? {};
    const types = owner?.type === "module" ? [owner.name] : (owner?.classes ?? []);
    const forms = BORROWED.filter(([owners]) => words(owners).some((one) => types.includes(one))).flatMap(([, all]) =>
      Object.entries(all),
    );
    // A gap in a column must not become the text "nan".
    const fillsGap = (form: string) => owner?.repr === "nan" && form.startsWith("str(");
    const fitting = forms.filter(([member, form]) => member.split(/\W/)[0] === name && !fillsGap(form));
    return fitting[0] && { fitting, reason: `${quoted(types[0] ?? "")} has no \`${name}\`, and this does the same.` };
  },
  advise: (_, { fitting }) => `Use ${spoken(fitting.at(-1)?.[1] ?? "")}.`,
  fixes: (_, { fitting, reason }) => fitting.map(([member, form]): Rewrite => [`X.${member}`, form, reason]),
});
