import { isPrintedArray } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { openBrackets, splice } from "../../src/post/scan";
import { leadsWith } from "../../src/post/words";

const KEYWORD = "(?:and|or|not|in|is|if|else|for|async|lambda|as|await|yield|from)\\b";
/** The space between two values. Two strings are left alone, as Python joins them, unless the second is a key. */
const GAP = new RegExp(
  `(?<=[\\w)\\]}])(?<!\\b${KEYWORD})\\s+(?!${KEYWORD})(?=[\\w"'{])|(?<=["'])\\s+(?!${KEYWORD})(?=\\w+\\b(?!["'])|["']_*["'] *:)`,
  "g",
);
const MAX_COMMAS = 200;

export const missingComma: MendRule = {
  name: "missing-comma",
  phase: "guess",
  title: "Add the missing comma",
  summary: "Items and arguments are separated by commas.",
  example: "ages = {'Ada': 36 'Grace': 45}\nprint(ages)\n",
  mend({ text, code }) {
    // `array([1 2 3])` is how a result is printed, and three plain words in a row are prose.
    if (
      isPrintedArray({ text, code }) ||
      /[([] ?[a-z]+ [a-z]+ [a-z]+ ?[ )\]]/i.test(code.replace(/\b(?:for|in|if|not|is|and|or|else|lambda)\b/g, "0"))
    )
      return [];
    const gaps = [...code.matchAll(GAP)]
      .slice(0, MAX_COMMAS)
      .filter(
        ({ index }) =>
          openBrackets(code, index).length > 0 ||
          (leadsWith(code, "from") && code.slice(0, index).includes(" import ")),
      );
    return [gaps.reduceRight((mended, { index }) => splice(mended, index, ","), text)];
  },
};
