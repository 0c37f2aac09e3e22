import type { MendRule } from "../../src/post/rule";
import { openBrackets, outsideBrackets, splice } from "../../src/post/scan";
import { leadsWith, wordsOf } from "../../src/post/words";

export const comparison: MendRule = {
  name: "comparison",
  phase: "guess",
  title: "Compare with ==",
  summary: "One `=` assigns. A condition compares with `==`, `<=` or `>=`.",
  example: "n = 3\nif n = 3:\n    print('three')\n",
  mend({ text, code, message, at }) {
    const isCondition = leadsWith(code, "if", "elif", "while", "assert", "return");
    if (!isCondition && !wordsOf(code).includes("if") && !(message.includes("==") && openBrackets(code, at).length > 0))
      return [];
    // At the start of a statement, a bad target is a failed assignment and no comparison.
    const from = isCondition ? 0 : (outsideBrackets(code, "=")[0] ?? 0) + 1;
    return [...code.matchAll(/(?<![=!<>:+\-*/])=[<>]?(?!=)/g)]
      .filter(({ index }) => index >= from)
      .slice(0, 4)
      .map(({ index, 0: sign }) => splice(text, index, `${sign[1] ?? "="}=`, sign.length));
  },
};
