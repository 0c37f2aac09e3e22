import { isPrintedArray, looksLikeCode } from "../../src/post/looks";
import type { AsideRule } from "../../src/post/rule";

export const printedOutput: AsideRule = {
  name: "printed-output",
  phase: "aside",
  kind: "output",
  title: "Set the author's output aside",
  summary: "These lines are what the code printed for its author.",
  example: "for i, c in enumerate('ab'):\n    print(i, c)\n0 a\n1 b\n",
  claims: (statement) => !looksLikeCode(statement) || isPrintedArray(statement),
};
