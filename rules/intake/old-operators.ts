import { looksLikeCode } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { mask, replaceCode } from "../../src/post/scan";

export const oldOperators: MendRule = {
  name: "old-operators",
  phase: "translate",
  title: "Update Python 2 operators",
  summary: "Python 3 writes `!=` for `<>`, and `repr(x)` for `x` in backticks.",
  example: "if 1 <> 2:\n    print('n = ' + `3`)\n",
  mend(statement) {
    const unequal = replaceCode(statement, /<>/, () => "!=");
    if (!looksLikeCode(statement)) return [unequal];
    return [replaceCode(mask(unequal), /`([^`\n]+)`/, (_, value) => `repr(${value})`)];
  },
};
