import type { MendRule } from "../../src/post/rule";
import { items, replaceCode } from "../../src/post/scan";

export const raiseComma: MendRule = {
  name: "raise-comma",
  phase: "translate",
  showsPython2: true,
  title: "Call the exception",
  summary: 'Python 2 wrote `raise X, "message"` for `raise X("message")`.',
  example: "def check(n):\n    if n < 0:\n        raise ValueError, 'negative'\n",
  mend: (statement) => [
    replaceCode(statement, /(?<=^|: {0,8})raise +([\w.]+) *,(.*\S)/s, (_, type, rest = "") => {
      const [value = "", traceback] = items(rest);
      const call = /^\([^()]*\)$/.test(value) ? `${type}${value}` : `${type}(${value})`;
      return traceback ? `raise ${call}.with_traceback(${traceback})` : `raise ${call}`;
    }),
  ],
};
