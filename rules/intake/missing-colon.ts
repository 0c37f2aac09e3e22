import type { MendRule } from "../../src/post/rule";
import { replaceCode, splice } from "../../src/post/scan";

export const missingColon: MendRule = {
  name: "missing-colon",
  phase: "guess",
  title: "Add the missing colon",
  summary: "A line that opens a block ends with a colon.",
  example: "def inc(n)\n    return n + 1\nprint(inc(9))\n",
  mend(statement) {
    const { text, code, hasBody } = statement;
    const opens = /^(?:async|def|class|for|if|elif|else|while|with|try|except|finally)(?![\w-])/.test(code);
    // "if needed" is more likely prose, unless a block follows.
    if (!opens || code.trimEnd().endsWith(":") || (!hasBody && /^[a-z ]+$/.test(code) && !/ (?:in|is|not) /.test(code)))
      return [];
    return [replaceCode(statement, /;(?=\s*$)/, () => ":"), splice(text, code.trimEnd().length, ":")];
  },
};
