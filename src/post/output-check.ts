import { contentOf } from "./data/content";
import { labelOf, type Table } from "./data/table";
import { items } from "./scan";

/** The first place at which two outputs part. */
export interface Difference {
  /** The index of the line in the author's text. */
  at: number;
  theirs: string;
  ours: string;
}

/** What may differ between two runs, or two versions, of code that does the same. */
const NOISE: [RegExp, string][] = [
  [/^\s*(?:-+>|=>|>>>) /gm, ""],
  [/\b0x[\da-f]{4,}\b/gi, "0x"],
  [/\b\d[\d.e+-]* ?(?:[nuµμm]?s|[um]?secs?|seconds)\b/g, "time"],
  [/<type '/g, "<class '"],
  [/(?<![\w'"])u(?=["'])|(?<=\d)L\b/g, ""],
  [/\bnp\.(?:(?:u?int|float|complex)\d+|str_)\(([^()]*)\)/g, "$1"],
  [/\bnp\.(True|False)_/g, "$1"],
  [/\b(?:Int64|Float64|UInt64)Index\b/g, "Index"],
  [/(?<=dtype[:=] ?'?)(?:object|str)\b/g, "object"],
  [/(?<=(?:datetime|timedelta)64\[)[mun]?s/g, "s"],
  [/, dtype=(?:bool|int32|int64)\)/g, ")"],
  [/(?<=dtype: )int32/g, "int64"],
  [/^\s*\[\d+ rows x \d+ columns\]\s*$|Name: count, /gm, ""],
  [/\bset\(\[([^[\]]+)\]\)/g, "{$1}"],
  [/\bdict_(?:keys|values|items)\((\[.*\])\)/g, "$1"],
];
const TOKEN = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\p{L}_])|[\p{L}\p{N}_]+|\.{3}|\S/gu;
const FOOTER = /\n *(?:(?:Freq|Name|Length): .*, )?dtype: .*\s*$/;
const BRACES = /\{([^{}]*)\}/g;
/** From this many decimals on, the last is taken for rounding. */
const ROUNDED = 4;

/** Null when our output says what the author's does. Dots in theirs stand for anything. */
export function differenceOf(theirs: string, ours: string): Difference | null {
  // People leave out the footer of a Series.
  const [wanted, got] = [tokensOf(theirs), tokensOf(FOOTER.test(theirs) ? ours : ours.replace(FOOTER, ""))];
  const parting = partingOf(wanted, got);
  if (!parting || isSameTable(theirs, ours)) return null;
  const at = wanted[parting.wanted]?.line;
  const lineOf = (text: string, line: number | undefined) =>
    line === undefined ? "" : (text.split("\n")[line]?.trim() ?? "");
  return { at: at ?? wanted.at(-1)?.line ?? 0, theirs: lineOf(theirs, at), ours: lineOf(ours, got[parting.got]?.line) };
}

interface Token {
  text: string;
  line: number;
}

function tokensOf(output: string): Token[] {
  const quiet = NOISE.reduce((text, [noise, by]) => text.replace(noise, by), output).replaceAll('"', "'");
  return inOrder(quiet)
    .split("\n")
    .flatMap((text, line) => (text.match(TOKEN) ?? []).map((token) => ({ text: token, line })));
}

/** Sets have no order, and dicts had none before Python 3.7. */
function inOrder(text: string): string {
  const sorted = text.replace(BRACES, (_, inside: string) => {
    const breaks = "\n".repeat(inside.split("\n").length - 1);
    return `⟨${items(inside)
      .map((item) => item.trim().replaceAll("\n", " "))
      .sort()
      .join("⸴ ")}⟩${breaks}`;
  });
  return sorted === text ? text : inOrder(sorted);
}

function partingOf(wanted: Token[], got: Token[]): { wanted: number; got: number } | null {
  let [i, j] = [0, 0];
  let gap: [number, number] | undefined;
  let furthest = { wanted: 0, got: 0 };
  while (j < got.length || i < wanted.length) {
    if (wanted[i]?.text === "...") gap = [++i, j];
    else if (isSame(wanted[i]?.text, got[j]?.text)) [i, j] = [i + 1, j + 1];
    else {
      if (i >= furthest.wanted) furthest = { wanted: i, got: j };
      if (!gap || gap[1] >= got.length) return furthest;
      [i, j] = [gap[0], ++gap[1]];
    }
  }
  return null;
}

function isSame(theirs: string | undefined, ours: string | undefined): boolean {
  if (theirs === undefined || ours === undefined || theirs === ours) return theirs !== undefined && theirs === ours;
  // `3` against `3.0` is a real difference, and `3.` against `3.0` is not.
  if (!theirs.includes(".") || !ours.includes(".")) return false;
  const decimals = Math.min(
    ...[theirs, ours].map((number) => (number.includes("e") ? 0 : (number.split(".")[1]?.length ?? 0))),
  );
  const room = decimals >= ROUNDED ? 10 ** -decimals : Math.abs(Number(theirs)) * 1e-9;
  return Math.abs(Number(theirs) - Number(ours)) <= room;
}

/** An author may rule a table, wrap it at another width, or leave out its footer or its index. */
function isSameTable(theirs: string, ours: string): boolean {
  const [a, b] = [theirs, ours].map(contentOf).map((content) => ("table" in content ? content.table : null));
  if (!a || !b) return false;
  const cellsOf = ({ index, columns, isSeries }: Table) =>
    [...(a.index.length > 0 ? index : []), ...columns].flatMap((column) => [
      isSeries ? "" : labelOf(column),
      ...column.cells,
    ]);
  const [wanted, got] = [cellsOf(a), cellsOf(b)];
  const [first, second] = [a, b].map(({ columns }) => columns[0]?.dtype);
  const isTypedAlike = !first || !second || !partingOf(tokensOf(`dtype: ${first}`), tokensOf(`dtype: ${second}`));
  return isTypedAlike && wanted.length === got.length && wanted.every((cell, i) => isSame(cell, got[i]));
}
