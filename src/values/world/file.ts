import { argumentsOf, calledName, receiverOf, stringOf } from "../../python/nodes";
import { table } from "../../python/table";
import { field, type Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import { ENTERED, keyStep } from "../../python/uses";
import { throughCopies } from "../from-uses";
import { contentFor, encoded, fileContent, parsedContent, textIn } from "../kinds/content";
import { keysRead } from "../kinds/dict";
import { type Encoded, type Format, list, type Member, record, scalar } from "../shape";
import type { Slot } from "../slot";
import { makeDatabase } from "./database";

/** The last name of a function that reads a path → the format that it reads. */
const READERS = table<string>([
  ["read_csv read_table read_fwf", "table"],
  ["read_excel ExcelFile", "sheet"],
  ["read_json", "table-json"],
  ["read_pickle", "pickle"],
  ["load_workbook", "workbook"],
  ["loadtxt genfromtxt", "numbers"],
  ["load", "npy"],
  ["parse", "xml"],
  ["ZipFile", "zip"],
]);

const BY_EXTENSION = table<string>([
  ["csv tsv", "table"],
  ["xlsx xls xlsm", "workbook"],
  ["json geojson ipynb", "json"],
  ["yaml yml", "yaml"],
  ["toml", "toml"],
  ["pkl pickle", "pickle"],
  ["npy", "npy"],
  ["html htm", "html"],
  ["xml svg", "xml"],
  ["zip", "zip"],
]);

const MEDIA = table<Format>([
  ["png", "png"],
  ["jpg jpeg", "jpeg"],
  ["gif", "gif"],
  ["wav", "wav"],
]);

/** The content of a file. The slot's usage is that of the calls that open it. */
export function makeFile(slot: Slot, path: string): Encoded {
  const { usage } = slot;
  const format = slot.constraints.find((one) => one.kind === "type")?.type;
  const [reader = usage.source.tree] = usage.nodes;
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const callee = usage.source.qualified(field(reader, "function"));
  const name = calledName(reader);
  if (format === "sqlite") return makeDatabase(slot);
  if (format === "ini") return makeSettings(slot, reader);
  const media = MEDIA.get(extension) ?? (callee.endsWith("Image.open") || name === "imread" ? "png" : undefined);
  if (media) return encoded(media);
  if (["tar", "tgz"].includes(extension) || path.endsWith(".tar.gz") || callee.startsWith("tarfile")) {
    const archive = encoded("tar", record([["notes.txt", scalar("Made-up text\n")]]));
    return extension.endsWith("gz") ? encoded("gzip", archive) : archive;
  }
  if (extension === "py") return encoded("text", scalar("# A stand-in script.\n"));
  const content = readable(slot, reader, name, extension);
  if (extension === "zip" && content.format === "csv")
    return encoded("zip", record([["data.csv", scalar(textIn(content))]]));
  return extension === "gz" || callee.startsWith("gzip") ? encoded("gzip", content) : content;
}

function readable(slot: Slot, reader: Node, name: string, extension: string): Encoded {
  const { usage } = slot;
  const as = (format: string | undefined, result: Usage) =>
    format ? contentFor(slot, format, reader, result) : undefined;
  const opened = usage.with(usage.part(ENTERED));
  if (name === "read_text" || name === "read_bytes") {
    return (
      parsedContent({ ...slot, usage: throughCopies(usage) }) ??
      encoded("text", slot.part(".read()", usage, { only: ["str"], name: "text" }))
    );
  }
  const inspected =
    opened.has("parse") ||
    opened.steps.some(
      (step) => step !== ENTERED && step !== ".close" && opened.part(step).uses.some((use) => use.kind !== "call"),
    ) ||
    throughCopies(opened.part(".read", "()")).has("parse");
  return (
    as(READERS.get(name), usage) ??
    (inspected ? undefined : as(BY_EXTENSION.get(extension), Usage.of(usage.source))) ??
    fileContent(slot)
  );
}

const GETTERS = table<string>([
  ["get", "str"],
  ["getint", "int"],
  ["getfloat", "float"],
  ["getboolean", "bool"],
]);

/** The sections and options that the code asks a ConfigParser for. */
function makeSettings(slot: Slot, read: Node): Encoded {
  const { source } = slot.usage;
  const holder = receiverOf(read);
  const parser = new Usage(source, holder ? source.all(holder.type).filter((node) => node.text === holder.text) : []);
  const sections = new Map<string, Map<string, Member[1]>>();
  const add = (section: unknown, option?: unknown, usage?: Usage, type = "str") => {
    if (typeof section !== "string") return;
    const options = sections.get(section) ?? new Map();
    sections.set(section, options);
    if (typeof option === "string" && usage)
      options.set(option, slot.part(keyStep([section, option]), usage, { name: option, only: [type] }));
  };
  for (const call of parser.calls("items", "options", "set")) add(stringOf(argumentsOf(call)[0]));
  for (const [section, usage] of keysRead(parser)) {
    add(section);
    for (const [option, value] of usage.has("index") ? keysRead(usage) : []) add(section, option, value);
    for (const [getter, type] of GETTERS)
      for (const call of usage.calls(getter))
        add(section, source.constant(argumentsOf(call)[0]), Usage.of(source, call), type);
  }
  for (const [getter, type] of GETTERS) {
    for (const call of parser.calls(getter))
      add(source.constant(argumentsOf(call)[0]), source.constant(argumentsOf(call)[1]), Usage.of(source, call), type);
  }
  return encoded(
    "ini",
    sections.size ? record([...sections].map(([name, options]) => [name, record([...options])])) : list([]),
  );
}
