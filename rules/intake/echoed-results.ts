import { isBlank, type Listing } from "../../src/post/listing";
import type { PasteFacts, TextRule } from "../../src/post/rule";
import { outsideBrackets } from "../../src/post/scan";
import { isBareValue, isHeader, type Statement, setStatementsAside, statements } from "../../src/post/statements";
import { leadsWith } from "../../src/post/words";

/** Calls that are how a value is shown. */
const REPR =
  /^(?:array|matrix|tensor|dict_\w+|Counter|OrderedDict|defaultdict|deque|Decimal|Fraction|Namespace|Timestamp|Timedelta|dtype|\w*Index|\w+Path|set|frozenset|datetime\.\w+|np\.(?:float|int|str|bool)[\d_]*)\(/;
const CONSTANT = /^(?:True|False|None|nan|inf|_+|[bur]|array|dtype|object|(?:u?int|float)\d+)$/;

export const echoedResults: TextRule = {
  name: "echoed-results",
  phase: "tidy",
  title: "Set echoed results aside",
  summary: "In a transcript, some of Python's answers happen to be valid Python too. They are output all the same.",
  example: "word = 'ab'\nprint(word)\nab\ntype(word)\n<class 'str'>\n",
  rewrite(listing, facts) {
    const isTranscript = listing.some(({ aside }) => aside === "output" || aside === "prose" || aside === "shell");
    const all = statements(listing);
    const echoes = new Set<Statement>();
    for (const [i, statement] of all.entries()) {
      const previous = all[i - 1];
      if (listing[statement.start]?.prompted || !isBareValue(statement)) continue;
      if (isAsked(listing, statement)) continue;
      if (statement.indent && isInBlock(statement, previous, echoes)) continue;
      const follows = previous && (echoes.has(previous) || isBareValue(previous) || leadsWith(previous.code, "print"));
      const adjacent = Boolean(follows) && previous?.end === statement.start;
      const isSetOff = adjacent && statement.indent.length > (previous?.indent.length ?? 0);
      if (!isTranscript && !isSetOff && !(previous && (echoes.has(previous) || leadsWith(previous.code, "print"))))
        continue;
      if (isEcho(statement, facts, adjacent, Boolean(follows) || touchesOutput(listing, statement)))
        echoes.add(statement);
    }
    return setStatementsAside(listing, [...echoes], "output");
  },
};

function isInBlock({ indent }: Statement, previous: Statement | undefined, echoes: Set<Statement>): boolean {
  if (!previous || echoes.has(previous)) return false;
  return isHeader(previous)
    ? indent.length > previous.indent.length
    : indent === previous.indent && !isBareValue(previous);
}

function touchesOutput(listing: Listing, { start, end }: Statement): boolean {
  return [listing[start - 1], listing[end]].some(
    (line) => !isBlank(line) && (line?.aside === "output" || line?.aside === "prose"),
  );
}

function isEcho(statement: Statement, { bound }: PasteFacts, adjacent: boolean, near: boolean): boolean {
  const code = statement.code.trimEnd();
  if (outsideBrackets(code, ":").length > 0) return !statement.indent && !code.includes("lambda");
  const names = (code.match(/(?<![\w.])[\p{L}_][\p{L}\d_]*(?![\p{L}\d_=])/gu) ?? []).filter(
    (name) => !CONSTANT.test(name),
  );
  const isRecord = /^_?[A-Z]\w+\((?:\w+=|\)$)/.test(code) && !bound.has(names[0] ?? "");
  if (REPR.test(code) || (isRecord && adjacent))
    return (
      (adjacent || (near && !bound.has(names[0] ?? ""))) &&
      !names.slice(1).some((name) => bound.has(name)) &&
      !/\)[.[]/.test(code)
    );
  if (!near || code.startsWith('"""') || code.startsWith("'''")) return false;
  if (/^\w+ {2,}-?\d/.test(code)) return true;
  // Words that the paste never defines, or a literal that nothing is done with.
  if (names.length > 0) return !names.some((name) => bound.has(name)) && !/\w[([]|\bfor\b/.test(code);
  return !/[\w"')\]] *(?:[-+*/%<>|&^]|[=!]=) *[\w"'([]|["')\]][.[]/.test(code.replace(/\de[-+]/g, ""));
}

/** `df` or `df.shape` is the question, not a part of the answer, when it stands above a table or apart from all code. */
function isAsked(listing: Listing, { code, start, end }: Statement): boolean {
  if (listing[end]?.text.startsWith("Out[")) return true;
  if (!/^[A-Za-z_][\w.]*\s*$/.test(code)) return false;
  const isAboveData = listing.slice(end, end + 3).find((line) => !isBlank(line))?.block !== undefined;
  const above = listing[start - 1];
  return (
    isAboveData ||
    (code.includes(".") &&
      code === code.toLowerCase() &&
      (isBlank(above) || above?.aside === "prose" || above?.block !== undefined))
  );
}
