import { deeper, moveTo } from "../../src/post/indent";
import type { BlockRule } from "../../src/post/rule";
import { isClause, isHeader, runFrom, type Statement, withBody } from "../../src/post/statements";

const DEFINITION = /^(?:@|(?:async )?def |class )/;
const METHOD = /^(?:@|(?:async )?def \w+ *\( *(?:self|cls)\b)/;

export const lostIndent: BlockRule = {
  name: "lost-indent",
  phase: "block",
  title: "Indent the block",
  summary: "The lines that belong under a colon lost their indentation in copying.",
  example: "for n in range(3):\nprint(n)\n",
  arrange({ draft, problem, all, statement, previous: header }) {
    if (!problem.message.startsWith("expected an indented block") || !statement || !header) return [];
    // A comment or a set-aside line under the header stands for its body.
    const between = draft.slice(header.end, statement.start);
    if (
      between.some(
        ({ aside, text }) => aside || text.startsWith(`${header.indent} `) || text.startsWith(`${header.indent}\t`),
      )
    )
      return [];
    if (statement.indent !== header.indent || isClause(statement) || draft[statement.start]?.prompted) return [];
    const body = bodyOf(header, statement, all);
    return body.length > 0 ? [moveTo(draft, body, deeper(header.indent))] : [];
  },
};

function bodyOf(header: Statement, first: Statement, all: Statement[]): Statement[] {
  const [, kind, name] = /^(?:async )?(def|class) +(\w+)/.exec(header.code) ?? [];
  const usesIt = ({ code }: Statement) =>
    name !== undefined && new RegExp(`\\b${name}\\b`).test(code) && !code.startsWith("return");
  const isNested = ({ indent }: Statement) => indent.length > header.indent.length;
  const goesOn = (next: Statement, previous: Statement) =>
    isHeader(previous) || (next.start === previous.end && !usesIt(next) && !DEFINITION.test(next.code));
  const runWhile = (test: typeof goesOn) =>
    runFrom(all, first, (next, previous) => isNested(next) || (next.indent === header.indent && test(next, previous)));

  if (kind === "class") {
    if (!METHOD.test(first.code) && (first.start > header.end || usesIt(first) || /^class /.test(first.code)))
      return [];
    return runWhile(
      (next, previous) =>
        METHOD.test(next.code) || previous.code.startsWith("@") || (!isNested(previous) && goesOn(next, previous)),
    );
  }
  if (first.start > header.end) return [];
  if (kind === "def") return DEFINITION.test(first.code) || usesIt(first) ? [] : runWhile(goesOn);
  const paragraph = runWhile(goesOn);
  const clause = paragraph.findIndex((next) => isClause(next) && !isNested(next));
  if (clause > 0 && /^(?:if|elif|try|except)\b/.test(header.code)) return paragraph.slice(0, clause);
  if (/^(?:for|while|with)\b/.test(header.code)) {
    // The body of a loop reaches at least to the last use of its variable.
    const variables = /^for (.*?) in |\bas (\w+)/.exec(header.code)?.slice(1).join(" ").match(/\w+/g) ?? [];
    const last = paragraph.findLastIndex(({ code }) =>
      code.match(/\w+/g)?.some((word) => variables.some((v) => v === word)),
    );
    if (last > 0) return [...paragraph.slice(0, last), ...withBody(all, paragraph[last] as Statement)];
  }
  return runWhile((_, previous) => isHeader(previous));
}
