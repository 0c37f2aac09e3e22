import { items } from "../scan";
import { type Literal, NUMPY, PANDAS, readLiteral } from "./literal";
import { type Column, labelOf, NUMBER, type Table } from "./table";

/** How to take what print leaves open. */
export interface Typing {
  /** Whether a column or level that looks like dates holds dates, and not text. */
  isDated(column: Column, inIndex: boolean): boolean;
  /** Whether a column that looks like numbers holds text. */
  isText(column: Column): boolean;
  /** A column of numbers that pandas calls `object` most often holds them as text. */
  keepsObjects?: boolean;
  /** Whether a label that looks like a number is text. */
  isTextLabel(label: string): boolean;
}

const DATE = /^\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?([+-]\d\d:\d\d)?)?$/;
const DURATION = /^-?\d+ days(?: \+?\d\d:\d\d:\d\d(?:\.\d+)?)?$/;
const COMPLEX = /^\(?[-\d.e]+[-+][\d.e]+j\)?$/;
const PADDED = /^0\d/;
const MISSING = ["NaN", "nan", "NaT", "None", "<NA>", "NULL", "null", "NA", "N/A", ""];
const INFERRED = ["int64", "float64", "bool", "str", "complex128"];
const ESCAPES: Record<string, string> = { "\\n": "\n", "\\t": "\t", "\\r": "\r" };
const WIDTH = 100;

const quoted = (text: string) => JSON.stringify(text);
const present = ({ cells }: Column) => cells.filter((cell) => !MISSING.includes(cell));
const isNumber = (cell: string) => (NUMBER.test(cell) && !PADDED.test(cell)) || cell === "inf" || cell === "-inf";
const isBoolean = (cell: string) => cell === "True" || cell === "False";

const looksDated = (column: Column): boolean =>
  present(column).length > 0 && present(column).every((cell) => DATE.test(cell));
export const looksNumeric = (column: Column): boolean => present(column).length > 0 && present(column).every(isNumber);

/** The table as the literal that a person would write. */
export function tableCode(table: Table, typing: Typing): Literal {
  const options = [indexCode(table, typing)].flatMap((index) => (index ? [`index=${index}`] : []));
  const code = table.isSeries ? seriesCode(table, typing, options) : frameCode(table, typing, options);
  const type = table.isSeries ? "pandas.Series" : "pandas.DataFrame";
  return { code, type, imports: code.includes("np.") ? { ...NUMPY, ...PANDAS } : PANDAS, cut: table.cut };
}

function seriesCode({ columns, categories }: Table, typing: Typing, options: string[]): string {
  const column = columns[0] as Column;
  const name = labelOf(column) ? [`name=${labelCode(labelOf(column), typing)}`] : [];
  if (categories) {
    const listed = categories.slice(1, -1).replaceAll(" < ", ", ");
    const order = categories.includes(" < ") ? ", ordered=True" : "";
    const values = `pd.Categorical(${listCode(column, typing)}, ${cellCode(`[${listed}]`)}${order})`;
    return callCode("pd.Series", [values, ...options, ...name]);
  }
  const dtype = column.dtype && !INFERRED.includes(column.dtype) ? [`dtype=${quoted(column.dtype)}`] : [];
  return callCode("pd.Series", [listCode(column, typing), ...options, ...name, ...dtype]);
}

function frameCode({ columns, headerNames = [] }: Table, typing: Typing, options: string[]): string {
  const keys = columns.map(({ labels }) => {
    const parts = labels.map((label) => labelCode(label, typing));
    return parts.length > 1 ? `(${parts.join(", ")})` : (parts[0] ?? "");
  });
  // A dict holds each key once, so columns that share a label are renamed afterwards.
  const isUnique = new Set(keys).size === keys.length;
  const entries = columns.map((column, i) => `${isUnique ? keys[i] : i}: ${columnCode(column, typing)}`);
  const body = `{\n${entries.map((entry) => `    ${entry.replaceAll("\n", "\n    ")},\n`).join("")}}`;
  const names = headerNames.map((name) => (name ? quoted(name) : "None"));
  return [
    `pd.DataFrame(${[body, ...options].join(", ")})`,
    isUnique ? "" : `.set_axis([${keys.join(", ")}], axis="columns")`,
    headerNames.some(Boolean) ? `.rename_axis(columns=[${names.join(", ")}])` : "",
  ].join("");
}

function columnCode(column: Column, typing: Typing, inIndex = false): string {
  const { dtype } = column;
  const list = listCode(column, typing);
  const isDated = dtype ? dtype.startsWith("datetime") : looksDated(column) && typing.isDated(column, inIndex);
  if (isDated) {
    const offsets = new Set(present(column).map((cell) => DATE.exec(cell)?.[1]));
    return `pd.to_datetime(${list}${offsets.size > 1 ? ", utc=True" : ""})`;
  }
  if (present(column).length > 0 && present(column).every((cell) => DURATION.test(cell)))
    return `pd.to_timedelta(${list})`;
  if (dtype && !INFERRED.includes(dtype) && dtype !== "object") return `pd.array(${list}, dtype=${quoted(dtype)})`;
  return column.cells.includes("<NA>") ? `pd.array(${list})` : list;
}

function indexCode({ index, frequency }: Table, typing: Typing): string | null {
  const [first] = index;
  if (!first) return null;
  const names = index.map((level) => (labelOf(level) ? quoted(labelOf(level)) : "None"));
  const levels = index.map((level) => columnCode(level, typing, true));
  const isNamed = index.some(labelOf);
  if (index.length > 1) {
    return callCode("pd.MultiIndex.from_arrays", [
      wrapped(levels),
      ...(isNamed ? [`names=[${names.join(", ")}]`] : []),
    ]);
  }
  const name = isNamed ? [`name=${names[0]}`] : [];
  if (frequency) {
    const kind =
      looksDated(first) && !frequency.startsWith("M") ? "DatetimeIndex" : looksDated(first) ? "Index" : "PeriodIndex";
    if (kind !== "Index")
      return callCode(`pd.${kind}`, [
        listCode(first, { ...typing, isText: () => true }),
        ...name,
        `freq=${quoted(frequency)}`,
      ]);
  }
  if (isNamed) return callCode("pd.Index", [levels[0] ?? "", ...name]);
  return first.cells.every((cell, i) => cell === String(i)) ? null : (levels[0] ?? null);
}

function labelCode(label: string, typing: Typing): string {
  return isNumber(label) && !typing.isTextLabel(label) ? label : quoted(label);
}

function listCode(column: Column, typing: Typing): string {
  const { dtype = "", cells } = column;
  const shown = present(column);
  const isText = dtype === "str" || dtype.startsWith("string") || (!dtype && typing.isText(column));
  // pandas calls a column `object` for its text, or for holding values of several types.
  const isTextual = dtype === "object" && !typing.keepsObjects && looksNumeric(column) && shown.length === cells.length;
  const isTyped = [isNumber, isBoolean, (cell: string) => COMPLEX.test(cell)].some((test) => shown.every(test));
  const isMixed = dtype === "object" || shown.some((cell) => "[{(".includes(cell.charAt(0)));
  const code = (cell: string) => {
    if (cell === "") return isTyped && !isText ? "np.nan" : '""';
    if (cell === "None") return cell;
    if (cell === "NaT" || cell === "<NA>") return cell === "NaT" ? "pd.NaT" : "pd.NA";
    if (cell === "NaN" || (MISSING.includes(cell) && (isTyped || cell.toLowerCase() === "null"))) return "np.nan";
    return !isText && !isTextual && (isTyped || isMixed) ? cellCode(cell) : textCode(cell);
  };
  return wrapped(cells.map(code));
}

/** pandas prints the text inside a list without its quotes. */
function cellCode(cell: string): string {
  if (cell === "nan") return "np.nan";
  if (cell.endsWith("inf") && isNumber(cell)) return cell.replace("inf", "np.inf");
  if (isNumber(cell) || isBoolean(cell) || cell === "None" || COMPLEX.test(cell)) return cell;
  const literal = "[{('".includes(cell.charAt(0)) ? readLiteral(cell) : null;
  if (literal && Object.keys(literal.imports).length === 0) return literal.code;
  const brackets = cell.charAt(0) + cell.at(-1);
  if (brackets !== "[]" && brackets !== "()") return textCode(cell);
  const inner = items(cell.slice(1, -1)).filter(Boolean).map(cellCode);
  return brackets === "[]" ? `[${inner.join(", ")}]` : inner.length > 1 ? `(${inner.join(", ")})` : textCode(cell);
}

function textCode(cell: string): string {
  return quoted(cell.replace(/\\[ntr]/g, (found) => ESCAPES[found] ?? found));
}

function callCode(callee: string, parts: string[]): string {
  const line = `${callee}(${parts.join(", ")})`;
  if (line.length <= WIDTH - 10) return line;
  return `${callee}(\n${parts.map((part) => `    ${part.replaceAll("\n", "\n    ")},\n`).join("")})`;
}

/** A list on one line, or filled into as many as it takes. */
function wrapped(values: string[]): string {
  const line = `[${values.join(", ")}]`;
  if (line.length <= WIDTH) return line;
  const rows: string[] = [];
  for (const value of values) {
    const last = rows.at(-1);
    if (last && last.length + value.length < WIDTH - 10) rows[rows.length - 1] = `${last} ${value},`;
    else rows.push(`    ${value.replaceAll("\n", "\n    ")},`);
  }
  return `[\n${rows.join("\n")}\n]`;
}
