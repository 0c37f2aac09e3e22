/** Python that makes a value, with the imports that it needs by the name that each binds. */
export interface Literal {
  code: string;
  imports: Record<string, string>;
  /** "list", "pandas.DataFrame". */
  type: string;
  /** Dots stand for items that are not shown. */
  cut?: boolean;
}

export const NUMPY = { np: "import numpy as np" };
export const PANDAS = { pd: "import pandas as pd" };

const TOKEN =
  /\s+|(?<text>[ubr]?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'))|(?<dots>\.{3}|…)|(?<number>[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf)(?:\s*[-+](?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf)j|j|L)?(?![\w.]))|(?<keyword>\w+=)|(?<name>[A-Za-z_][\w.]*)|(?<mark>[()[\]{},:])/gy;

const from = (module: string, ...names: string[]) =>
  names.map((name): Known => [name, name, { [name]: `from ${module} import ${name}` }, `${module}.${name}`]);
const within = (alias: string, imports: Literal["imports"], module: string, names: string) =>
  names
    .split(" ")
    .flatMap((name): Known[] =>
      [name, `${alias}.${name}`].map((printed) => [printed, `${alias}.${name}`, imports, `${module}.${name}`]),
    );

type Known = [printed: string, code: string, imports?: Literal["imports"], type?: string];

/** The only names that a printed value may hold. Text from prose or a comment must never be able to do more than make data. */
const NAMES = new Map(
  (
    [
      ["array", "np.array", NUMPY, "numpy.ndarray"],
      ["true", "True"],
      ["false", "False"],
      ["null", "None"],
      ["NaN", 'float("nan")'],
      ...["True", "False", "None", "object", "set", "frozenset", "range"].map((name) => [name, name]),
      ["bool", "bool"],
      ...within("np", NUMPY, "numpy", "matrix str_ True_ False_ datetime64 timedelta64 complex64 complex128"),
      ...within("np", NUMPY, "numpy", "int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64"),
      ...within("pd", PANDAS, "pandas", "Timestamp Timedelta NaT Index RangeIndex DatetimeIndex MultiIndex"),
      ...["date", "time", "datetime", "timedelta", "timezone.utc"].map((name) => {
        const dotted = `datetime.${name}`;
        return [dotted, dotted, { datetime: "import datetime" }, dotted];
      }),
      ...from("collections", "Counter", "OrderedDict", "deque"),
      ...from("decimal", "Decimal"),
      ...from("fractions", "Fraction"),
    ] as Known[]
  ).map(([printed, code, imports = {}, type = code]) => [printed, { code, imports, type }]),
);
const DISPLAYS: Record<string, string> = { "[": "list", "(": "tuple", "{": "set" };

/** Reads a value as `repr`, JSON or NumPy's `print` show it. Null for any other text. */
export function readLiteral(printed: string): Literal | null {
  const text = printed.trim().replace(/,\s*shape=\([\d, ]*\)/, "");
  const imports: Literal["imports"] = {};
  let [code, space, type, depth] = ["", "", "", 0];
  let read = 0;
  let [afterValue, lacksCommas, cut] = [false, false, false];
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    read += token.length;
    const known = groups.name ? NAMES.get(token) : undefined;
    if (groups.name && !known) return null;
    if (!token.trim()) {
      space = token.includes("\n") ? `\n${"    ".repeat(depth)}` : " ";
      continue;
    }
    cut ||= Boolean(groups.dots);
    if (groups.dots || (token === "," && !afterValue && cut)) continue;
    const closes = ")]}".includes(token);
    const startsValue = !closes && token !== "," && token !== ":";
    if (depth === 0 && code && !(token === "(" && !afterValue)) return null;
    const isCall = token === "(" && !space && afterValue;
    if (startsValue && afterValue && !isCall) [code, lacksCommas] = [`${code},`, true];
    if (closes && space.length > 1) space = space.slice(0, -4);
    const isPadding = space === " " && (closes || token === "," || "([{".includes(code.at(-1) ?? ""));
    code += (isPadding ? "" : space) + (known?.code ?? (groups.number ? number(token) : token));
    Object.assign(imports, known?.imports);
    type ||= known?.type ?? DISPLAYS[token] ?? (groups.text ? "str" : numberType(token));
    if (token === ":" && depth === 1 && type === "set") type = "dict";
    depth += Number(token in DISPLAYS) - Number(closes);
    afterValue = closes || !(groups.mark || groups.keyword || (known && depth === 0));
    space = "";
  }
  if (read < text.length || depth !== 0 || !code) return null;
  if (code === "{}") type = "dict";
  if (type === "True" || type === "False") type = "bool";
  if (!lacksCommas || type === "numpy.ndarray") return { code, imports, type, cut };
  // Only NumPy prints its items with no commas between them.
  return type === "list"
    ? { code: `np.array(${code})`, imports: { ...imports, ...NUMPY }, type: "numpy.ndarray", cut }
    : null;
}

function number(token: string): string {
  if (token.includes("nan") || token.includes("inf")) {
    return token.endsWith("j") ? `complex("${token.replaceAll(" ", "")}")` : `float("${token}")`;
  }
  const plain = token.endsWith("L") ? token.slice(0, -1) : token;
  return plain.endsWith(".") ? `${plain}0` : plain;
}

function numberType(token: string): string {
  return Number.isInteger(Number(token)) && !token.includes(".") ? "int" : "float";
}
