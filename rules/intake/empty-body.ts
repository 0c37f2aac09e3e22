import { deeper } from "../../src/post/indent";
import { indentOf, insertLines } from "../../src/post/listing";
import type { BlockRule } from "../../src/post/rule";
import { firstWord } from "../../src/post/words";

/** A `while` that nothing in its body can end would only run into the time limit. */
const FILLERS: Record<string, string> = { while: "break", match: "case _: pass" };

export const emptyBody: BlockRule = {
  name: "empty-body",
  phase: "block",
  title: "Fill the empty block",
  summary: "A block needs at least one statement, and a comment does not count. `pass` does nothing.",
  example: "for n in range(3):\n    # your code here\n",
  arrange({ listing, kind, statement, previous: header }) {
    if (kind !== "no-body" || !header) return [];
    const between = listing.slice(header.end, statement?.start);
    const last = between.findLastIndex(
      ({ text, aside }) => !aside && text.trim() && indentOf(text).length > header.indent.length,
    );
    const indent = last < 0 ? deeper(header.indent) : indentOf(between[last]?.text ?? "");
    const filler = FILLERS[firstWord(header.code)] ?? "pass";
    return [insertLines(listing, header.end + last + 1, indent + filler)];
  },
};
