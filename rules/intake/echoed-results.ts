import { type Draft, isBlank } from "../../src/post/draft";
import { head } from "../../src/post/looks";
import type { TextRule, Whole } from "../../src/post/rule";
import { outsideBrackets } from "../../src/post/scan";
import { isHeader, type Statement, setStatementsAside, statements } from "../../src/post/statements";

const KEYWORD_LED =
  /^(?:@|(?:async|await|def|class|for|if|elif|else|while|with|try|except|finally|import|from|return|yield|raise|assert|del|pass|break|continue|global|nonlocal|print)\b|\.\.\.$)/;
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
  rewrite(draft, whole) {
    const isTranscript = draft.some(({ aside }) => aside === "output" || aside === "prose" || aside === "shell");
    const all = statements(draft);
    const echoes = new Set<Statement>();
    for (const [i, statement] of all.entries()) {
      const previous = all[i - 1];
      if (draft[statement.start]?.prompted || !isBareValue(statement)) continue;
      if (statement.indent && isInBlock(statement, previous, echoes)) continue;
      const follows = previous && (echoes.has(previous) || isBareValue(previous) || /^print\b/.test(previous.code));
      const adjacent = Boolean(follows) && previous?.end === statement.start;
      const isSetOff = adjacent && statement.indent.length > (previous?.indent.length ?? 0);
      if (!isTranscript && !isSetOff && !(previous && (echoes.has(previous) || /^print\b/.test(previous.code))))
        continue;
      if (isEcho(statement, whole, adjacent, Boolean(follows) || touchesOutput(draft, statement)))
        echoes.add(statement);
    }
    return setStatementsAside(draft, [...echoes], "output");
  },
};

/** An expression, or the `name: value` that Python reads as an annotation. */
function isBareValue(statement: Statement): boolean {
  const { code } = statement;
  const assigns = outsideBrackets(code, "=").some((at) => !/[=!<>]=|==/.test(code.slice(at - 1, at + 2)));
  return !KEYWORD_LED.test(head(statement)) && !isHeader(statement) && !assigns;
}

function isInBlock({ indent }: Statement, previous: Statement | undefined, echoes: Set<Statement>): boolean {
  if (!previous || echoes.has(previous)) return false;
  return isHeader(previous)
    ? indent.length > previous.indent.length
    : indent === previous.indent && !isBareValue(previous);
}

function touchesOutput(draft: Draft, { start, end }: Statement): boolean {
  return [draft[start - 1], draft[end]].some(
    (line) => !isBlank(line) && (line?.aside === "output" || line?.aside === "prose"),
  );
}

function isEcho(statement: Statement, { bound }: Whole, adjacent: boolean, near: boolean): boolean {
  const code = statement.code.trimEnd();
  if (outsideBrackets(code, ":").length > 0) return !statement.indent && !code.includes("lambda");
  const names = (code.match(/(?<![\w.])[\p{L}_][\p{L}\d_]*(?![\p{L}\d_=])/gu) ?? []).filter(
    (name) => !CONSTANT.test(name),
  );
  const isRecord = /^_?[A-Z]\w+\(\w+=/.test(code) && !bound.has(names[0] ?? "");
  if (REPR.test(code) || (isRecord && adjacent))
    return (
      (adjacent || (near && !bound.has(names[0] ?? ""))) &&
      !names.slice(1).some((name) => bound.has(name)) &&
      !/\)[.[]/.test(code)
    );
  if (!near || /^["']{3}/.test(code)) return false;
  if (/^\w+ {2,}-?\d/.test(code)) return true;
  // Words that the paste never defines, or a literal that nothing is done with.
  if (names.length > 0)
    return !names.some((name) => bound.has(name)) && !/\w[([]|\bfor\b/.test(code) && !isAsked(statement, adjacent);
  return !/[\w"')\]] *(?:[-+*/%<>|&^]|[=!]=) *[\w"'([]|["')\]][.[]/.test(code.replace(/\de[-+]/g, ""));
}

/** `df` or `df.shape` above a table is the question, not a part of the answer. */
function isAsked({ code }: Statement, adjacent: boolean): boolean {
  return !adjacent && /^(?:df\w*|[a-z_]\w*\.[a-z_][\w.]*)\s*$/.test(code);
}
