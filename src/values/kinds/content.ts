import { strFromU8 } from "fflate";
import { argumentsOf, keywordsOf, literalsIn, stringOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ENTERED, keyStep, PARSED, RESULT } from "../../python/uses";
import { sizes } from "../constraint";
import { encodeBytes } from "../formats/encode";
import { throughCopies } from "../from-uses";
import { times } from "../lists";
import { needsOf } from "../needs";
import { type Encoded, type Format, list, record, type Shape, scalar, textOf } from "../shape";
import { DEFAULT_SIZE, type Slot } from "../slot";
import { dimensionsFor, nestedNumbers } from "./array";
import { keysRead } from "./dict";
import { markupFor } from "./markup";
import { makeItems } from "./sequence";
import { rowsOf, tableFor } from "./table";

export const encoded = (format: Format, content: Shape = scalar(null), delimiter?: string): Encoded => ({
  kind: "encoded",
  format,
  content,
  delimiter,
});
export const textIn = (shape: Encoded, asBytes = false): string => strFromU8(encodeBytes(shape), asBytes);

const TEXT = { only: ["str"] };

function delimiterOf(reader: Node, otherwise = ","): string {
  const keywords = keywordsOf(reader);
  const given = stringOf(keywords.get("sep") ?? keywords.get("delimiter"));
  if (given === undefined) return keywords.has("delim_whitespace") ? " " : otherwise;
  return given.startsWith("\\s") ? " " : given.replace("\\t", "\t");
}

/** Content that a parser of the format accepts, and whose result has what the code reads from it. */
export function contentFor(slot: Slot, format: string, reader: Node, result: Usage): Encoded | undefined {
  const keywords = keywordsOf(reader);
  const { size, width, items } = needsOf({ ...slot, usage: Usage.of(result.source) });
  const inner = { ...slot, usage: result, plain: true, expected: undefined };
  const skipped = times(
    Math.min(Number(literalsIn(keywords.get("skiprows") ?? keywords.get("skip_header"))[0]) || 0, 50),
    () => list([scalar("skipped")]),
  );
  const padded = (rows: Shape) => (rows.kind === "collection" ? list([...skipped, ...rows.items]) : rows);
  switch (format) {
    case "json":
    case "yaml":
    case "toml":
      return encoded(
        format,
        slot.part(PARSED, result, {
          plain: true,
          prefer: result.has("iterate", "index", "operator") ? undefined : "dict",
        }),
      );
    case "pickle":
      return encoded(
        format,
        slot.part(PARSED, result, {
          only: ["dict", "list", "tuple", "set", "str", "int", "float", "pandas.DataFrame", "numpy.ndarray"],
        }),
      );
    case "csv-rows": {
      const row = result.part(EACH).with(result.part("[]"), result.part("[0]"));
      const rows = times(size ?? DEFAULT_SIZE, (index) =>
        list(makeItems({ ...inner, usage: row, index, name: "word", constraints: width ? sizes(width) : [] }, TEXT)),
      );
      return encoded("csv", list(rows), delimiterOf(reader));
    }
    case "csv-records": {
      const keys = keysRead(result.part(EACH));
      for (const key of items.length || keys.size ? items : ["name", "city"])
        if (!keys.has(key)) keys.set(key, new Usage(result.source, []));
      const rows = times(DEFAULT_SIZE, (index) =>
        list([...keys].map(([key, usage]) => slot.part(keyStep(key), usage, { ...TEXT, name: String(key), index }))),
      );
      return encoded("csv", list([list([...keys.keys()].map(scalar)), ...rows]), delimiterOf(reader));
    }
    case "table":
    case "sheet":
    case "table-json": {
      const given = (...names: string[]) =>
        names.flatMap((name) => literalsIn(keywords.get(name) && result.source.resolve(keywords.get(name) as Node)));
      const table = tableFor(
        inner,
        given("names", "usecols", "index_col", "parse_dates").filter((name) => typeof name === "string"),
      );
      const header = !keywords.has("names") && keywords.get("header")?.type !== "none";
      if (format === "table")
        return encoded(
          "csv",
          padded(rowsOf(table, header)),
          delimiterOf(reader, reader.text.includes("read_table") ? "\t" : ","),
        );
      if (format === "sheet") {
        const sheet = [...given("sheet_name"), ...literalsIn(argumentsOf(reader)[1])].find(
          (name) => typeof name === "string",
        );
        return encoded("xlsx", record([[sheet ?? "Sheet1", padded(rowsOf(table, header))]]));
      }
      const records = times(DEFAULT_SIZE, (i) =>
        record(table.columns.map(([name, cells]) => [String(name), cells[i] ?? scalar(null)])),
      );
      return encoded(keywords.has("lines") ? "json-lines" : "json", list(records));
    }
    case "workbook": {
      const asked = result.calls("get_sheet_by_name").flatMap((call) => literalsIn(argumentsOf(call)[0]));
      const names = [...keysRead(result).keys(), ...asked].map(String);
      return encoded("xlsx", record((names.length ? names : ["Sheet1"]).map((name) => [name, nestedNumbers([3, 3])])));
    }
    case "numbers": {
      const [rows = DEFAULT_SIZE, columns = DEFAULT_SIZE] = dimensionsFor(inner);
      return encoded("csv", padded(nestedNumbers([rows, columns])), delimiterOf(reader, " "));
    }
    case "npy":
      return encoded("npy", nestedNumbers(dimensionsFor(inner)));
    case "html":
    case "xml":
      return encoded("text", scalar(markupFor(result, format)));
    case "image":
      return encoded("png");
    case "zip": {
      const opened = result
        .with(result.part(ENTERED))
        .calls("open", "read", "extract", "getinfo")
        .flatMap((call) => stringOf(argumentsOf(call)[0]) ?? []);
      return encoded(
        "zip",
        record((opened.length ? opened : ["notes.txt"]).map((name) => [name, scalar("Made-up text\n")])),
      );
    }
    case "stream":
      return parsedContent({ ...slot, usage: result.with(result.part(ENTERED)) });
    default:
      return undefined;
  }
}

/** Content for the first parser that the value is handed to. */
export function parsedContent(slot: Slot): Encoded | undefined {
  const [use] = slot.usage.all("parse");
  return use && slot.path.length < 6 ? contentFor(slot, use.format, use.node, slot.usage.part(PARSED)) : undefined;
}

/** The content of an open file, from how the code reads it. */
export function fileContent(given: Slot): Encoded {
  const usage = given.usage.with(given.usage.part(ENTERED));
  const slot = { ...given, usage };
  const whole = throughCopies(usage.part(".read", RESULT));
  const parsed = parsedContent(slot) ?? parsedContent({ ...slot, usage: whole });
  if (parsed) return parsed;
  if (
    whole.steps.some((step) => step.includes("split")) ||
    whole.all("argument").some((use) => !["print", "len"].includes(use.callee))
  ) {
    return encoded("text", scalar(`${textOf(slot.part(".read()", whole, { ...TEXT, name: "text" }))}\n`));
  }
  const all = usage.part(".readlines", RESULT);
  const line = usage
    .part(EACH)
    .with(
      usage.part(".readline", RESULT),
      ...all.steps.filter((step) => !step.startsWith(".")).map((step) => all.part(step)),
    );
  const count = needsOf(slot).size ?? Math.max(DEFAULT_SIZE, usage.calls("readline").length);
  const lines = times(count, (index) => `${textOf(slot.part(EACH, line, { ...TEXT, name: "line", index }))}\n`);
  return encoded("text", scalar(lines.join("")));
}
