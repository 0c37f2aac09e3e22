import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";
import { endsIn } from "../../src/post/words";

const PYTHON: Record<string, string> = { "&&": "and", "||": "or", "else if": "elif", "++": "+= 1", "--": "-= 1" };

export const foreignSyntax: MendRule = {
  name: "foreign-syntax",
  phase: "translate",
  title: "Use Python's spelling",
  summary: "Python writes `and`, `or`, `elif` and `+= 1` where other languages have `&&`, `||`, `else if` and `++`.",
  example: "n = 1\nif n > 0 && n < 5:\n    print(n)\n",
  mend(statement) {
    if (
      endsIn(statement.code, ";{") ||
      !/^(?:if|elif|else|while|return)\b|^[\w.[\]]+ *(?:= |\+\+|--)/.test(statement.code)
    )
      return [];
    return [
      replaceCode(
        statement,
        /^else if\b| ?(&&|\|\|) ?|(?<=^[\w.[\]]{1,80}) ?(\+\+|--)(?=\s*$)/,
        (all, joiner, step) => {
          if (joiner) return ` ${PYTHON[joiner]} `;
          return step ? ` ${PYTHON[step]}` : (PYTHON[all] ?? all);
        },
      ),
    ];
  },
};
