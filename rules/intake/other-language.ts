import { type Line, setAside } from "../../src/post/listing";
import { head } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import { NOTHING_OPEN, scanLine } from "../../src/post/scan";
import { statements } from "../../src/post/statements";

/** No Python has a brace straight after a closing bracket or a class's name. */
const OPENS_BLOCK = /(?:\) *(?:=> *)?|\b(?:class|struct|interface) +[\w ]+)\{$/;

export const otherLanguage: TextRule = {
  name: "other-language",
  phase: "unwrap",
  title: "Set another language aside",
  summary: "A block in braces is JavaScript, Java or C, even where a line inside it could pass for Python.",
  example: "function twice(n) {\n  return 2 * n;\n}\n\nprint(2 * 21)\n",
  rewrite(listing) {
    const lines = [...listing];
    let done = 0;
    for (const statement of statements(listing)) {
      if (statement.start < done || !OPENS_BLOCK.test(head(statement))) continue;
      let open = NOTHING_OPEN;
      done = statement.start;
      do open = scanLine(listing[done++]?.text ?? "", open);
      while (open.brackets && done < listing.length);
      if (open.brackets) break;
      for (let at = statement.start; at < done; at++) lines[at] = setAside(lines[at] as Line, "skipped");
    }
    return lines;
  },
};
