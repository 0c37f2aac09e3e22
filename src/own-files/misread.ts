// Calls that read a user's file in another way than it was saved, and the keywords that would read it.

import type { OwnFile } from "../program/program";
import { argument, argumentsOf, calledName, keywordsOf, receiverOf } from "../python/nodes";
import type { Source } from "../python/source";
import { descendants, field, type Node } from "../python/tree";
import { type Dialect, dialectOf } from "./dialect";

export interface Keyword {
  call: Node;
  name: string;
  value: string | number;
  /** Finishes "The file …". */
  cause: string;
}

interface Reader {
  /** The keywords that name the separator, and the separators that it reads with none. */
  separator?: { keywords: string[]; usual: string[] };
  decodes?: boolean;
  /** pandas passes over a byte order mark, and can be told of a decimal comma. */
  pandas?: boolean;
}

const pandas = (usual: string): Reader => ({
  separator: { keywords: ["sep", "delimiter"], usual: [usual] },
  decodes: true,
  pandas: true,
});
const NUMPY: Reader = { separator: { keywords: ["delimiter"], usual: ["\t"] }, decodes: true };
const CSV: Reader = { separator: { keywords: ["delimiter"], usual: [","] } };

const READERS = new Map<string, Reader>([
  ["pandas.read_csv", pandas(",")],
  ["pandas.read_table", pandas("\t")],
  ["pandas.read_json", { decodes: true }],
  ["numpy.loadtxt", NUMPY],
  ["numpy.genfromtxt", NUMPY],
  ["csv.reader", CSV],
  ["csv.DictReader", CSV],
  ["open", { decodes: true }],
  ["io.open", { decodes: true }],
]);

const ENCODINGS = {
  "utf-8-sig": "starts with a byte order mark, which Python reads as part of the first word",
  "utf-16": "is saved as UTF-16",
  "utf-16-le": "is saved as UTF-16",
  cp1252: "is not saved as UTF-8 (Windows-1252 is the likeliest, and is a guess)",
  "latin-1": "is not saved as UTF-8 (Latin-1 reads any file, but may show the wrong letters)",
};
const SEPARATOR_NAMES: Record<string, string> = { ";": "semicolons", "\t": "tabs", "|": "bars", ",": "commas" };

function readerOf(source: Source, call: Node): Reader | undefined {
  if (calledName(call) === "read_text") return { decodes: true };
  const mode = calledName(call) === "open" ? (source.constant(argument(call, 1, "mode")) ?? "r") : "r";
  return ["r", "rt", "r+"].includes(String(mode)) ? READERS.get(source.qualified(field(call, "function"))) : undefined;
}

/** The `open` whose file a reader is given. */
function openingOf(source: Source, call: Node): Node | undefined {
  const [given] = argumentsOf(call);
  const binding = given?.type === "identifier" ? source.scopes.reaching(given)[0] : undefined;
  const origin =
    binding?.node.parent?.type === "as_pattern_target" ? binding.node.parent.parent : given && source.resolve(given);
  return origin ? descendants(origin).find((node) => node.type === "call" && calledName(node) === "open") : undefined;
}

/** Undefined where the code does not spell it out. */
function pathOf(source: Source, call: Node): string | undefined {
  const receiver = calledName(call) === "read_text" ? receiverOf(call) : undefined;
  const opening = receiver ? source.resolve(receiver) : (openingOf(source, call) ?? call);
  const path = source.constant(argumentsOf(opening)[0]);
  return typeof path === "string" ? path.replace(/^\.\//, "") : undefined;
}

function callsThatRead(source: Source, file: OwnFile): Node[] {
  const readers = source.all("call").filter((call) => readerOf(source, call));
  const naming = readers.filter((call) => {
    const path = pathOf(source, call);
    return file.isReply ? path?.includes("://") : path === file.path;
  });
  return naming.length > 0 ? naming : readers.filter((call) => pathOf(source, call) === undefined);
}

function encodingFor(source: Source, call: Node, reader: Reader, { encoding }: Dialect): Keyword[] {
  if (!encoding || !reader.decodes || openingOf(source, call) || (encoding === "utf-8-sig" && reader.pandas)) return [];
  const given = keywordsOf(call).get("encoding");
  const expectsUtf8 = !given || ["utf-8", "utf8"].includes(String(source.constant(given)).toLowerCase());
  return expectsUtf8 ? [{ call, name: "encoding", value: encoding, cause: ENCODINGS[encoding] }] : [];
}

function separatorFor(source: Source, call: Node, reader: Reader, dialect: Dialect): Keyword[] {
  const [value] = dialect.separators;
  if (!reader.separator || !value) return [];
  const { keywords, usual } = reader.separator;
  const given = keywordsOf(call);
  const name = keywords.find((keyword) => given.has(keyword)) ?? keywords[0] ?? "";
  const expected = given.has(name) ? [source.constant(given.get(name))] : usual;
  // A pattern, or anything but one plain character, is the author's own way to split.
  const misses = expected.every(
    (one) => typeof one === "string" && one.length === 1 && !dialect.separators.includes(one),
  );
  const separator = { call, name, value, cause: `has ${SEPARATOR_NAMES[value]} between its columns` };
  const decimal = { call, name: "decimal", value: ",", cause: "has decimal commas" };
  return [
    ...(misses ? [separator] : []),
    ...(dialect.decimalComma && reader.pandas && !given.has("decimal") ? [decimal] : []),
  ];
}

function skipFor(call: Node, reader: Reader, { linesAbove }: Dialect): Keyword[] {
  const isHandled = ["skiprows", "header", "names", "comment"].some((keyword) => keywordsOf(call).has(keyword));
  if (!reader.pandas || linesAbove === 0 || isHandled) return [];
  return [{ call, name: "skiprows", value: linesAbove, cause: "has a title above its table" }];
}

/** What the snippet's calls lack in order to read the file as it was saved. */
export function keywordsToRead(source: Source, file: OwnFile): Keyword[] {
  const calls = callsThatRead(source, file);
  if (calls.length === 0) return [];
  const dialect = dialectOf(file);
  return calls.flatMap((call) => {
    const reader = readerOf(source, call) as Reader;
    return [
      ...encodingFor(source, call, reader, dialect),
      ...separatorFor(source, call, reader, dialect),
      ...skipFor(call, reader, dialect),
    ];
  });
}
