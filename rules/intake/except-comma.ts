import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

const CLAUSE = /^(except\b *(?:[\w.]+|\([^()]*\))) *, *(\w+) *:/;

export const exceptComma: MendRule = {
  name: "except-comma",
  phase: "translate",
  showsPython2: true,
  title: "Name the exception with as",
  summary: "Python 2 wrote `except X, e` for `except X as e`. Today that would catch two classes, `X` and `e`.",
  example: "try:\n    int('x')\nexcept ValueError, e:\n    print(e)\n",
  misreads({ code }, facts) {
    const name = CLAUSE.exec(code)?.[2];
    return (
      name !== undefined && !/^_?[A-Z]./.test(name) && (facts.python2 || name.length <= 3 || !facts.bound.has(name))
    );
  },
  mend: (statement) => [replaceCode(statement, CLAUSE, (_, clause, name) => `${clause} as ${name}:`)],
};
