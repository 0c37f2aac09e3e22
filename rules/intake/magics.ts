import { isBlank, type Line, type Listing, setAside } from "../../src/post/listing";
import { looksLikeCode } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import { mask } from "../../src/post/scan";
import { statements } from "../../src/post/statements";
import { leadsWith } from "../../src/post/words";

const TIMED = /^%(?:timeit|time|prun|memit) +(?:-[nr] ?\d+ +|-[oqtc] +)*(?=[^\s#])/;
const MAGIC = /^(?:%%?[a-z]|![\w./]|\?\w|[\w.]+\?\??\s*$)/;
const VARIABLE = /^[A-Z_]+=\S/;
/** The rest of such a cell is not Python. */
const FOREIGN_CELL = ["bash", "sh", "script", "html", "javascript", "js", "sql", "latex", "markdown"];

export const magics: TextRule = {
  name: "magics",
  phase: "unwrap",
  title: "Set notebook commands aside",
  summary:
    "Lines that start with `%` or `!` are for IPython, not Python. The code after `%timeit` is kept, and runs once.",
  example: "%matplotlib inline\n%time print(7 % 4)\n",
  rewrite(listing) {
    const lines = [...listing];
    for (const { start, text, indent } of statements(listing)) {
      const line = listing[start] as Line;
      if (TIMED.test(text))
        lines[start] = { ...line, text: indent + line.text.trimStart().replace(TIMED, ""), prompted: true };
      else if (MAGIC.test(text)) lines[start] = setAside(line, "shell");
      if (!text.startsWith("%%") || !leadsWith(text.slice(2), ...FOREIGN_CELL)) continue;
      for (let at = start, end = cellEnd(listing, start); at < end; at++)
        lines[at] = setAside(lines[at] as Line, "shell");
    }
    return lines;
  },
};

/** A cell ends at the next fence or prompt. Where the paste has none, it ends at a paragraph of Python. */
function cellEnd(listing: Listing, start: number): number {
  let end = start + 1;
  for (; end < listing.length; end++) {
    const { text, hidden, prompted, aside } = listing[end] as Line;
    const isPython =
      isBlank(listing[end - 1]) && (text.startsWith("%") || (looksLikeCode(mask(text)) && !VARIABLE.test(text)));
    if (hidden || prompted || aside || (isPython && !listing[start - 1]?.hidden)) break;
  }
  return end;
}
