import { argument, calledName, keywordsOf, statementOf, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { field } from "../../python/tree";
import { fileNamedIn } from "../labels";
import { wordsOf } from "../words";
import type { Datum } from "./datum";
import { readDelimited, rowsOf, writeDelimited } from "./delimited";
import { type Exhibit, nounOf } from "./exhibit";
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

const textOf = ({ block }: Exhibit) => `${dedented(block.text.split("\n")).join("\n")}\n`;
const baseName = (path: string) => path.replaceAll("\\", "/").split("/").at(-1) ?? "";
const endingOf = (path: string) => path.slice(path.lastIndexOf(".") + 1).toLowerCase();
const described = (exhibit: Exhibit, isSure: boolean) => ({ block: exhibit.block, noun: nounOf(exhibit), isSure });

/** The files that the post shows under their names, and its sample input. */
export function bindLabelled(exhibits: Exhibit[], source: Source): Datum[] {
  const reads = filesRead(source);
  const strings = source.all("string").flatMap((node) => stringOf(node) ?? []);
  const data = new Map<string, Datum>();
  for (const exhibit of exhibits) {
    const { purpose, label } = exhibit.block;
    if (purpose === "input" && readsInput(source) && !data.has("")) {
      data.set("", {
        role: "input",
        name: "stdin",
        text: textOf(exhibit),
        ...described(exhibit, true),
        noun: "sample",
      });
    }
    const named = purpose === "file" ? fileNamedIn(label) : null;
    if (!named || named.endsWith(".py")) continue;
    const read = reads.find(({ path }) => baseName(path) === baseName(named));
    const isWritten = !read && exhibit.at > 0 && strings.includes(named) && writes(source, named);
    const name = read?.path ?? named;
    const isSure = !exhibit.block.inComment || exhibit.content.kind !== "text";
    if (isWritten || data.has(name) || name.split("/").includes("..")) continue;
    data.set(name, { role: "file", name, text: fileText(exhibit, read), ...described(exhibit, isSure) });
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
export function bindUnlabelled(exhibits: Exhibit[], source: Source, taken: Datum[]): Datum[] {
  const keys = keysIn([source.tree]);
  const shared = (exhibit: Exhibit) => [...exhibit.keys].filter((key) => keys.has(key)).length;
  const free = new Set(exhibits);
  const take = (test: (exhibit: Exhibit) => boolean) => {
    const [best] = [...free].filter(test).sort((a, b) => Number(shared(b) > 0) - Number(shared(a) > 0));
    if (best) free.delete(best);
    return best;
  };
  const data: Datum[] = [];
  for (const read of filesRead(source)) {
    if ([...taken, ...data].some(({ role, name }) => role === "file" && name === read.path)) continue;
    const exhibit = take((one) => isEchoOf(read, one)) ?? take((one) => !one.isResult && suits(one, read));
    if (!exhibit) continue;
    const isSure = exhibit.echo ? false : shared(exhibit) > 0;
    data.push({
      role: "file",
      name: read.path,
      text: fileText(exhibit, read),
      sheet: sheetOf(exhibit, read),
      ...described(exhibit, isSure),
      isPart: exhibit.echo?.shows === "part",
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
  const isBody = ({ content }: Exhibit) => content.kind === "markup" || (content.kind === "value" && content.isJson);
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

function suits({ content, block }: Exhibit, { path }: Read): boolean {
  if (block.inComment && !block.label) return false;
  const kinds = HOLDS[endingOf(path)];
  if (kinds) return kinds.includes(content.kind) && (content.kind !== "value" || content.isJson);
  const words = wordsOf(block.label.toLowerCase());
  const isText = ["txt", "log", "dat", "data", "in", "yaml", "yml", "toml"].includes(endingOf(path));
  return (
    isText &&
    (content.kind === "csv" || words.includes("file") || words.includes(endingOf(path)) || block.purpose === "input")
  );
}

/** The table that `df` shows straight after `df = pd.read_csv(path)`. */
function isEchoOf({ call }: Read, { echo, answers, content }: Exhibit): boolean {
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

function sheetOf({ content }: Exhibit, { call }: Read) {
  if (calledName(call) !== "read_excel" || !("table" in content) || !content.table) return undefined;
  const rows = rowsOf(content.table).map((row) => row.map((cell) => (NUMBER.test(cell) ? Number(cell) : cell)));
  return { name: stringOf(argument(call, 1, "sheet_name")) ?? "Sheet1", rows };
}

/** A table that was printed or ruled for the reader goes back into the form that the code reads. */
function fileText(exhibit: Exhibit, read: Read | undefined): string {
  const { content } = exhibit;
  if (content.kind !== "table" || !read) return textOf(exhibit);
  const keywords = keywordsOf(read.call);
  const given = stringOf(keywords.get("sep") ?? keywords.get("delimiter"));
  const usual =
    { read_csv: ",", read_table: "\t" }[calledName(read.call)] ?? { csv: ",", tsv: "\t" }[endingOf(read.path)];
  const delimiter = keywords.has("delim_whitespace") ? undefined : (given ?? usual);
  const isAsRead =
    delimiter?.length !== 1 ||
    delimiter === " " ||
    (readDelimited(textOf(exhibit)) && textOf(exhibit).includes(delimiter));
  return isAsRead || !delimiter ? textOf(exhibit) : writeDelimited(content.table, delimiter);
}
