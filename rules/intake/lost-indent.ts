import { deeper, moveTo } from "../../src/post/indent";
import type { BlockRule } from "../../src/post/rule";
import { isClause, isDefinition, isHeader, runFrom, type Statement, withBody } from "../../src/post/statements";
import { leadsWith, wordsOf } from "../../src/post/words";

const METHOD = /^(?:@|(?:async )?def \w+ *\( *(?:self|cls)\b)/;

export const lostIndent: BlockRule = {
  name: "lost-indent",
  phase: "block",
  title: "Indent the block",
  summary: "The lines that belong under a colon lost their indentation in copying.",
  example: "for n in range(3):\nprint(n)\n",
  arrange({ listing, kind, all, statement, previous: header }) {
    if (kind !== "no-body" || !statement || !header) return [];
    // A comment or a set-aside line under the header stands for its body.
    const between = listing.slice(header.end, statement.start);
    if (
      between.some(
        ({ aside, text }) => aside || text.startsWith(`${header.indent} `) || text.startsWith(`${header.indent}\t`),
      )
    )
      return [];
    if (statement.indent !== header.indent || isClause(statement) || listing[statement.start]?.prompted) return [];
    const body = bodyOf(header, statement, all);
    return body.length > 0 ? [moveTo(listing, body, deeper(header.indent))] : [];
  },
};

function bodyOf(header: Statement, first: Statement, all: Statement[]): Statement[] {
  const [, kind, name] = /^(?:async )?(def|class) +(\w+)/.exec(header.code) ?? [];
  const usesIt = ({ code }: Statement) =>
    name !== undefined && wordsOf(code).includes(name) && !code.startsWith("return");
  const isNested = ({ indent }: Statement) => indent.length > header.indent.length;
  const goesOn = (next: Statement, previous: Statement) =>
    isHeader(previous) || (next.start === previous.end && !usesIt(next) && !isDefinition(next));
  const runWhile = (test: typeof goesOn) =>
    runFrom(all, first, (next, previous) => isNested(next) || (next.indent === header.indent && test(next, previous)));

  if (kind === "class") {
    if (!METHOD.test(first.code) && (first.start > header.end || usesIt(first) || leadsWith(first.code, "class")))
      return [];
    return runWhile(
      (next, previous) =>
        METHOD.test(next.code) || previous.code.startsWith("@") || (!isNested(previous) && goesOn(next, previous)),
    );
  }
  if (first.start > header.end) return [];
  if (kind === "def") return isDefinition(first) || usesIt(first) ? [] : runWhile(goesOn);
  const paragraph = runWhile(goesOn);
  const clause = paragraph.findIndex((next) => isClause(next) && !isNested(next));
  if (clause > 0 && leadsWith(header.code, "if", "elif", "try", "except")) return paragraph.slice(0, clause);
  if (leadsWith(header.code, "for", "while", "with")) {
    // The body of a loop reaches at least to the last use of its variable.
    const variables = wordsOf(/^for (.*?) in |\bas (\w+)/.exec(header.code)?.slice(1).join(" ") ?? "");
    const last = paragraph.findLastIndex(({ code }) => wordsOf(code).some((word) => variables.includes(word)));
    if (last > 0) return [...paragraph.slice(0, last), ...withBody(all, paragraph[last] as Statement)];
  }
  return runWhile((_, previous) => isHeader(previous));
}
