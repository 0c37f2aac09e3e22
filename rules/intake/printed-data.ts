import { codeLines } from "../../src/post/code-lines";
import { findData } from "../../src/post/data/find";
import { fileHeadedBy } from "../../src/post/labels";
import { setBlockAside } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";
import { endsIn, firstWord, wordsOf } from "../../src/post/words";

/** `df`, `s + 1` or `a.T`, and not a row of labels. */
const EXPRESSION = /^(?!.*(?:\S\s{2,}\S|,|\t|\|))[~-]?[A-Za-z_]\w*(?:\.\w+| ?[-+*/%<>=!@]+ ?\S.*)*\s*$/;

export const printedData: TextRule = {
  name: "printed-data",
  phase: "read",
  title: "Set printed data aside",
  summary: "A table, an array or a block of CSV, JSON or HTML shows a value. It is read as data, and not run.",
  example: "My stock:\n\n[12, 40, 7]\n\nprint(max(stock))\n",
  rewrite(listing) {
    const isCode = codeLines(listing);
    const names = new Set(listing.flatMap(({ text }, i) => (isCode[i] ? wordsOf(text) : [])));
    const free = listing.map(({ text, aside, hidden }, i) => {
      const opensBlock = isCode[i - 1] && endsIn(listing[i - 1]?.text ?? "", ":");
      const isLabel = (endsIn(text, ":") && !text.includes('"')) || fileHeadedBy(text) !== null;
      const isOther = hidden || (aside && aside !== "prose") || text.trimStart().startsWith("#");
      return isCode[i] || opensBlock || isLabel || isOther ? null : text;
    });
    const isEcho = (text: string) =>
      EXPRESSION.test(text.trim().slice(0, 200)) &&
      (names.has(firstWord(text)) || wordsOf(text).length > 1) &&
      text === text.trimStart();
    const lines = [...listing];
    for (const { start, end } of findData(free, isEcho)) setBlockAside(lines, start, end, "output");
    return lines;
  },
};
