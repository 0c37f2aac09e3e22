import { indentOf, insertLines } from "../../src/post/draft";
import { deeper } from "../../src/post/indent";
import type { BlockRule } from "../../src/post/rule";

export const emptyBody: BlockRule = {
  name: "empty-body",
  phase: "block",
  title: "Fill the empty block",
  summary: "A block needs at least one statement, and a comment does not count. `pass` does nothing.",
  example: "for n in range(3):\n    # your code here\n",
  arrange({ draft, problem, statement, previous: header }) {
    if (!problem.message.startsWith("expected an indented block") || !header) return [];
    const between = draft.slice(header.end, statement?.start);
    const last = between.findLastIndex(
      ({ text, aside }) => !aside && text.trim() && indentOf(text).length > header.indent.length,
    );
    const indent = last < 0 ? deeper(header.indent) : indentOf(between[last]?.text ?? "");
    // A `while` that nothing in its body can end would only run into the time limit.
    const filler = header.code.startsWith("while")
      ? "break"
      : header.code.startsWith("match")
        ? "case _: pass"
        : "pass";
    return [insertLines(draft, header.end + last + 1, indent + filler)];
  },
};
