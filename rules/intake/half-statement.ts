import { deeper } from "../../src/post/indent";
import { insertLines } from "../../src/post/listing";
import type { BlockRule } from "../../src/post/rule";
import { isClause, type Statement, withBody } from "../../src/post/statements";
import { leadsWith } from "../../src/post/words";

export const halfStatement: BlockRule = {
  name: "half-statement",
  phase: "block",
  title: "Complete the statement",
  summary: "Only a part of an `if` or `try` statement was pasted. The other part is added, and does nothing.",
  example: "try:\n    print(int('3'))\n",
  arrange({ listing, problem, all, statement }) {
    const block = (at: number, indent: string, header: string) =>
      insertLines(listing, at, indent + header, `${deeper(indent)}pass`);
    const unfinished = all.findLast((opening) => opening.start < problem.span.line && isLoneTry(opening, all));
    if (unfinished) return [block(withBody(all, unfinished).at(-1)?.end ?? 0, unfinished.indent, "finally:")];
    if (!statement || !isClause(statement) || problem.type !== "SyntaxError") return [];
    return [block(statement.start, statement.indent, statement.code.startsWith("el") ? "if False:" : "try:")];
  },
};

function isLoneTry(statement: Statement, all: Statement[]): boolean {
  if (!leadsWith(statement.code, "try")) return false;
  const next = all[all.indexOf(statement) + withBody(all, statement).length];
  return next?.indent !== statement.indent || !leadsWith(next.code, "except", "finally");
}
