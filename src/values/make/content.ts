import { strFromU8 } from "fflate";
import { argumentsOf, keywordsOf, literalsIn, stringOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ENTERED, keyStep, PARSED, RESULT } from "../../python/uses";
import { encodeBytes } from "../formats/encode";
import { type Encoded, type Format, list, record, type Shape, scalar, textOf } from "../shape";
import { DEFAULT_SIZE, type Spot, times } from "../spot";
import { dimensionsFor, nestedNumbers } from "./array";
import { keysRead } from "./dict";
import { markupFor } from "./markup";
import { makeItems } from "./sequence";
import { rowsOf, tableFor } from "./table";
import { throughCopies } from "./text";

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
  return given === undefined
    ? keywords.has("delim_whitespace")
      ? " "
      : otherwise
    : /^\\s/.test(given)
      ? " "
      : given.replace("\\t", "\t");
}

/** Content that a parser of the format accepts, and whose result has what the code reads from it. */
export function contentFor(spot: Spot, format: string, reader: Node, result: Usage): Encoded | undefined {
  const keywords = keywordsOf(reader);
  const inner = { ...spot, usage: result, plain: true, expected: undefined };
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
        spot.part(PARSED, result, {
          plain: true,
          prefer: result.has("iterate", "index", "operator") ? undefined : "dict",
        }),
      );
    case "pickle":
      return encoded(
        format,
        spot.part(PARSED, result, {
          only: ["dict", "list", "tuple", "set", "str", "int", "float", "pandas.DataFrame", "numpy.ndarray"],
        }),
      );
    case "csv-rows": {
      const row = result.part(EACH).with(result.part("[]"), result.part("[0]"));
      const rows = times(spot.choice.size ?? DEFAULT_SIZE, (index) =>
        list(
          makeItems({ ...inner, usage: row, index, name: "word", choice: { size: spot.choice.dimensions?.[1] } }, TEXT),
        ),
      );
      return encoded("csv", list(rows), delimiterOf(reader));
    }
    case "csv-records": {
      const keys = keysRead(result.part(EACH));
      for (const key of spot.choice.keys ?? (keys.size ? [] : ["name", "city"]))
        if (!keys.has(key)) keys.set(key, new Usage(result.source, []));
      const rows = times(DEFAULT_SIZE, (index) =>
        list([...keys].map(([key, usage]) => spot.part(keyStep(key), usage, { ...TEXT, name: String(key), index }))),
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
      return parsedContent({ ...spot, usage: result.with(result.part(ENTERED)) });
    default:
      return undefined;
  }
}

/** Content for the first parser that the value is handed to. */
export function parsedContent(spot: Spot): Encoded | undefined {
  const [use] = spot.usage.all("parse");
  return use && spot.depth < 6 ? contentFor(spot, use.format, use.node, spot.usage.part(PARSED)) : undefined;
}

/** The content of an open file, from how the code reads it. */
export function fileContent(given: Spot): Encoded {
  const usage = given.usage.with(given.usage.part(ENTERED));
  const spot = { ...given, usage };
  const whole = throughCopies(usage.part(".read", RESULT));
  const parsed = parsedContent(spot) ?? parsedContent({ ...spot, usage: whole });
  if (parsed) return parsed;
  if (
    whole.steps.some((step) => step.includes("split")) ||
    whole.all("argument").some((use) => !/^(print|len)$/.test(use.callee))
  ) {
    return encoded("text", scalar(`${textOf(spot.part(".read()", whole, { ...TEXT, name: "text" }))}\n`));
  }
  const all = usage.part(".readlines", RESULT);
  const line = usage
    .part(EACH)
    .with(
      usage.part(".readline", RESULT),
      ...all.steps.filter((step) => !step.startsWith(".")).map((step) => all.part(step)),
    );
  const count = spot.choice.size ?? Math.max(DEFAULT_SIZE, usage.calls("readline").length);
  const lines = times(count, (index) => `${textOf(spot.part(EACH, line, { ...TEXT, name: "line", index }))}\n`);
  return encoded("text", scalar(lines.join("")));
}
