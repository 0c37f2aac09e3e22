import type { MendRule } from "../../src/post/rule";
import { replaceCode, splice } from "../../src/post/scan";
import { firstWord, leadsWith, wordsOf } from "../../src/post/words";

const OPENERS = ["def", "class", "for", "if", "elif", "else", "while", "with", "try", "except", "finally"];

export const missingColon: MendRule = {
  name: "missing-colon",
  phase: "guess",
  title: "Add the missing colon",
  summary: "A line that opens a block ends with a colon.",
  example: "def inc(n)\n    return n + 1\nprint(inc(9))\n",
  mend(statement) {
    const { text, code, hasBody } = statement;
    const opens = leadsWith(code, ...OPENERS) && code[firstWord(code).length] !== "-";
    const hasOperator = wordsOf(code).some((word) => word === "in" || word === "is" || word === "not");
    // "if needed" is more likely prose, unless a block follows.
    if (!opens || code.trimEnd().endsWith(":") || (!hasBody && /^[a-z ]+$/.test(code) && !hasOperator)) return [];
    return [replaceCode(statement, /;(?=\s*$)/, () => ":"), splice(text, code.trimEnd().length, ":")];
  },
};
