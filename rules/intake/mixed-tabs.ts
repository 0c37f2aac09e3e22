import { reindent } from "../../src/post/indent";
import type { BlockRule } from "../../src/post/rule";

/** Python 2 took a tab for eight columns, and most editors show four. */
const TAB_WIDTHS = [8, 4, 2];

export const mixedTabs: BlockRule = {
  name: "mixed-tabs",
  phase: "block",
  title: "Turn tabs into spaces",
  summary: "Some lines are indented with tabs and some with spaces, so Python cannot tell how they line up.",
  example: "def answer(n):\n    if n:\n\treturn 'yes'\n    return 'no'\n",
  arrange({ listing, all }) {
    if (![" ", "\t"].every((space) => all.some(({ indent }) => indent.includes(space)))) return [];
    return TAB_WIDTHS.map((width) => reindent(listing, all, (indent) => expand(indent, width)));
  },
};

function expand(indent: string, width: number): string {
  return " ".repeat([...indent].reduce((column, space) => column + (space === "\t" ? width - (column % width) : 1), 0));
}
