import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

export const execStatement: MendRule = {
  name: "exec-statement",
  phase: "translate",
  showsPython2: true,
  title: "Call exec as a function",
  summary: "In Python 2 `exec` was a statement. Python 3 takes the code and its namespace as arguments.",
  example: "exec 'print(1)' in {}\n",
  mend: (statement) => [
    replaceCode(statement, /(?<=^|: {0,8})exec +([^\s=(].*?)(?: in (.*\S))?(?=\s*$)/s, (_, code, scope) =>
      scope ? `exec(${code}, ${scope})` : `exec(${code})`,
    ),
  ],
};
