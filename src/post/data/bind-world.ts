import { argument, calledName, keywordsOf, statementOf, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { field } from "../../python/tree";
import { baseName, extensionOf } from "../file-names";
import { fileNamedIn } from "../labels";
import { wordsOf } from "../words";
import type { Datum } from "./datum";
import { readDelimited, rowsOf, writeDelimited } from "./delimited";
import { nounOf, type PlacedBlock } from "./placed-block";
import { dedented } from "./read-table";
import { readingsOf } from "./readings";
import { NUMBER } from "./table";
import { fetcherOf, filesRead, keysIn, type Read, readsInput } from "./uses";

/** What a file with each ending may hold. Any other may hold anything. */
const HOLDS: Record<string, string[]> = {
  csv: ["csv", "table"],
  tsv: ["csv", "table"],
  xlsx: ["csv", "table"],
  xls: ["csv", "table"],
  json: ["value"],
  xml: ["markup"],
  html: ["markup"],
  ini: ["ini"],
  cfg: ["ini"],
};
/** With no other keyword than these, `read_csv` shows the file as it is. */
const PLAIN_KEYWORDS = ["sep", "delimiter", "encoding", "parse_dates", "engine", "low_memory"];

const textOf = ({ block }: PlacedBlock) => `${dedented(block.text.split("\n")).join("\n")}\n`;
const described = (placed: PlacedBlock, isSure: boolean) => ({ block: placed.block, noun: nounOf(placed), isSure });

/** The files that the post shows under their names, and its sample input. */
export function bindLabelled(placedBlocks: PlacedBlock[], source: Source): Datum[] {
  const reads = filesRead(source);
  const strings = source.all("string").flatMap((node) => stringOf(node) ?? []);
  const data = new Map<string, Datum>();
  for (const placed of placedBlocks) {
    const { purpose, label } = placed.block;
    if (purpose === "input" && readsInput(source) && !data.has("")) {
      data.set("", {
        role: "input",
        name: "stdin",
        text: textOf(placed),
        ...described(placed, true),
        noun: "sample",
      });
    }
    const named = purpose === "file" ? fileNamedIn(label) : null;
    if (!named || named.endsWith(".py")) continue;
    const read = reads.find(({ path }) => baseName(path) === baseName(named));
    const isWritten = !read && placed.at > 0 && strings.includes(named) && writes(source, named);
    const name = read?.path ?? named;
    const isSure = !placed.block.inComment || placed.content.kind !== "text";
    if (isWritten || data.has(name) || name.split("/").includes("..")) continue;
    data.set(name, { role: "file", name, text: fileText(placed, read), ...described(placed, isSure) });
  }
  return [...data.values()];
}

/** The code makes the file itself, so what the post shows under its name is a result. */
function writes(source: Source, path: string): boolean {
  return source.all("call").some((call) => {
    const isWriter =
      calledName(call) === "open" || calledName(call).startsWith("to_") || calledName(call).startsWith("write");
    return isWriter && source.constant(field(call, "arguments")?.children[0]) === path;
  });
}

/** Gives what is left to the files that the code reads, and to the reply that it fetches. */
export function bindUnlabelled(placedBlocks: PlacedBlock[], source: Source, taken: Datum[]): Datum[] {
  const keys = keysIn([source.tree]);
  const shared = (placed: PlacedBlock) => [...placed.keys].filter((key) => keys.has(key)).length;
  const free = new Set(placedBlocks);
  const take = (test: (placed: PlacedBlock) => boolean) => {
    const [best] = [...free].filter(test).sort((a, b) => Number(shared(b) > 0) - Number(shared(a) > 0));
    if (best) free.delete(best);
    return best;
  };
  const data: Datum[] = [];
  for (const read of filesRead(source)) {
    if ([...taken, ...data].some(({ role, name }) => role === "file" && name === read.path)) continue;
    const placed = take((one) => isEchoOf(read, one)) ?? take((one) => !one.isResult && suits(one, read));
    if (!placed) continue;
    const isSure = placed.echo ? false : shared(placed) > 0;
    data.push({
      role: "file",
      name: read.path,
      text: fileText(placed, read),
      sheet: sheetOf(placed, read),
      ...described(placed, isSure),
      isPart: placed.echo?.shows === "part",
    });
  }
  const copied =
    source.attributes("read_clipboard").length > 0
      ? take((one) => !one.isResult && one.content.kind === "table")
      : undefined;
  if (copied?.content.kind === "table") {
    const readings = readingsOf(copied.content.table, source).map((one) => ({
      ...one,
      type: "function",
      code: `lambda *args, **options: ${one.code}`,
    }));
    data.push({ role: "replacement", name: "pandas.read_clipboard", readings, ...described(copied, true) });
  }
  const name = fetcherOf(source);
  const isBody = ({ content }: PlacedBlock) =>
    content.kind === "markup" || (content.kind === "value" && content.isJson);
  const reply = name && take((one) => isBody(one) && !one.isResult);
  if (reply) {
    data.push({
      role: "reply",
      name,
      text: textOf(reply),
      ...described(reply, shared(reply) > 0),
    });
  }
  return data;
}

function suits({ content, block }: PlacedBlock, { path }: Read): boolean {
  if (block.inComment && !block.label) return false;
  const kinds = HOLDS[extensionOf(path)];
  if (kinds) return kinds.includes(content.kind) && (content.kind !== "value" || content.isJson);
  const words = wordsOf(block.label.toLowerCase());
  const isText = ["txt", "log", "dat", "data", "in", "yaml", "yml", "toml"].includes(extensionOf(path));
  return (
    isText &&
    (content.kind === "csv" || words.includes("file") || words.includes(extensionOf(path)) || block.purpose === "input")
  );
}

/** The table that `df` shows straight after `df = pd.read_csv(path)`. */
function isEchoOf({ call }: Read, { echo, answers, content }: PlacedBlock): boolean {
  const statement = statementOf(call);
  const siblings = statement.parent?.children ?? [];
  const isNext = answers !== undefined && siblings[siblings.indexOf(statement) + 1] === answers;
  const isPlain =
    calledName(call) === "read_csv" && [...keywordsOf(call).keys()].every((key) => PLAIN_KEYWORDS.includes(key));
  return (
    isNext &&
    isPlain &&
    content.kind === "table" &&
    field(call.parent, "left")?.text === echo?.name.text &&
    echo?.shows !== "dtypes"
  );
}

function sheetOf({ content }: PlacedBlock, { call }: Read) {
  if (calledName(call) !== "read_excel" || !("table" in content) || !content.table) return undefined;
  const rows = rowsOf(content.table).map((row) => row.map((cell) => (NUMBER.test(cell) ? Number(cell) : cell)));
  return { name: stringOf(argument(call, 1, "sheet_name")) ?? "Sheet1", rows };
}

/** A table that was printed or ruled for the reader goes back into the form that the code reads. */
function fileText(placed: PlacedBlock, read: Read | undefined): string {
  const { content } = placed;
  if (content.kind !== "table" || !read) return textOf(placed);
  const keywords = keywordsOf(read.call);
  const given = stringOf(keywords.get("sep") ?? keywords.get("delimiter"));
  const usual =
    { read_csv: ",", read_table: "\t" }[calledName(read.call)] ?? { csv: ",", tsv: "\t" }[extensionOf(read.path)];
  const delimiter = keywords.has("delim_whitespace") ? undefined : (given ?? usual);
  const isAsRead =
    delimiter?.length !== 1 ||
    delimiter === " " ||
    (readDelimited(textOf(placed)) && textOf(placed).includes(delimiter));
  return isAsRead || !delimiter ? textOf(placed) : writeDelimited(content.table, delimiter);
}
