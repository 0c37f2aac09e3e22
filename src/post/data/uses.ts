import { argumentsOf, calledName, isStore, keywordsOf, lastName, literalsIn, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { descendants, field, isA, type Node } from "../../python/tree";
import { wordsOf } from "../words";

/** A file that the code opens for reading, by a path that it spells out. */
export interface Read {
  path: string;
  call: Node;
}

const READERS = new Set(
  words("open read_csv read_excel read_table read_fwf read_json read_xml loadtxt genfromtxt parse iterparse read Path"),
);
const TIME_WORDS = new Set(
  words(
    "dt resample asfreq tz_localize tz_convert Grouper Timedelta timedelta DateOffset between_time to_period strftime Timestamp",
  ),
);

export function filesRead(source: Source): Read[] {
  const opened = source.all("call").flatMap((call) => {
    const [first, second] = argumentsOf(call);
    const path = READERS.has(calledName(call)) ? source.constant(first) : undefined;
    const mode = calledName(call) === "open" ? source.constant(second ?? keywordsOf(call).get("mode")) : undefined;
    const writes = typeof mode === "string" && !mode.startsWith("r");
    return typeof path === "string" && path.includes(".") && !path.includes("://") ? [{ path, call, writes }] : [];
  });
  const isMadeHere = (read: Read) =>
    opened.some(({ path, call, writes }) => writes && path === read.path && call.start <= read.call.start);
  return opened.filter((read) => !isMadeHere(read));
}

/** The library through which the code fetches something, if any. */
export function fetcherOf(source: Source): "requests" | "urllib" | undefined {
  const called = source.all("call").map((call) => source.qualified(field(call, "function")));
  if (called.some((name) => name.startsWith("requests."))) return "requests";
  return called.some((name) => name.endsWith("urlopen")) ? "urllib" : undefined;
}

export function readsInput(source: Source): boolean {
  const asks = ["input", "raw_input", "fileinput"].some((name) => source.scopes.global(name)?.reads.length);
  return asks || source.attributes("stdin").length > 0 || source.imports.some(({ member }) => member === "stdin");
}

/** The strings and attributes in these parts of the code: all that could be a column, a key or a tag. */
export function keysIn(nodes: Node[]): Set<string> {
  const keys = nodes.flatMap(descendants).flatMap((node) => {
    const text = stringOf(node);
    if (text !== undefined) return [text, ...wordsOf(text)];
    return node.type === "attribute" && node.field !== "function" ? [lastName(node)] : [];
  });
  return new Set(keys);
}

/** The whole of `df.groupby("a")["b"].sum()`, from its `df`. */
export function chainOf(node: Node): Node {
  let chain = node;
  while (chain.parent && isA(chain.parent, "attribute", "subscript", "call") && chain.parent.children[0] === chain) {
    chain = chain.parent;
  }
  return chain;
}

/** The columns that `name["column"]` reads and never writes. */
export function columnsRead(reads: Node[]): string[] {
  const subscripts = reads.flatMap(({ parent, field: role }) =>
    role === "value" && parent?.type === "subscript" ? [parent] : [],
  );
  const keysOf = (nodes: Node[]) =>
    nodes.flatMap((node) => literalsIn(field(node, "subscript"))).filter((key) => typeof key === "string");
  const written = keysOf(subscripts.filter(isStore));
  return keysOf(subscripts).filter((key) => !written.includes(key));
}

/** Whether this read of a name may change its value. */
export function mayChange(read: Node, isAnswered: (statement: Node) => boolean): boolean {
  const chain = chainOf(read);
  if (
    isStore(chain) ||
    isA(chain.parent, "delete_statement") ||
    (chain.field === "left" && isA(chain.parent, "augmented_assignment"))
  )
    return true;
  // A call that is made for its own sake, and shows nothing.
  const call = chain.type === "call" ? chain : read.parent?.parent;
  const isStatement = call?.type === "call" && isA(call.parent, "expression_statement") && calledName(call) !== "print";
  return isStatement && !isAnswered(call);
}

/** The code takes the column for text: it uses `.str` on it, or compares it with a string. */
export function isUsedAsText(source: Source, label: string): boolean {
  const mentions = [
    ...source.attributes(label),
    ...source.all("subscript").filter((node) => stringOf(field(node, "subscript")) === label),
  ];
  return mentions.some(({ parent }) => {
    const compared = isA(parent, "comparison_operator") ? parent.children : [];
    const listed = lastName(parent ?? undefined) === "isin" && parent?.parent ? argumentsOf(parent.parent) : [];
    const hasText = [...compared, ...listed].flatMap(literalsIn).some((value) => typeof value === "string");
    return hasText || (isA(parent, "attribute") && lastName(parent) === "str");
  });
}

/** What the code suggests of dates in its data: that they are dates already, text that it goes on to parse, or neither. */
export function datesAre(source: Source): "dates" | "text" | undefined {
  const names = source.all("identifier").map(({ text }) => text);
  if (names.includes("to_datetime") || names.includes("strptime")) return "text";
  return names.some((name) => TIME_WORDS.has(name)) ? "dates" : undefined;
}
