import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

const MEANT: Record<string, string> = { "×": "*", "∗": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "…": "..." };
const LOOK_ALIKE = /[×∗÷≤≥≠…\u2010-\u2015\u2212\uFF01-\uFF5E]/;

export const lookAlikes: MendRule = {
  name: "look-alikes",
  phase: "translate",
  title: "Replace look-alike characters",
  summary: "Typeset dashes, signs and full-width punctuation look like Python's operators, but are other characters.",
  example: "print(5 – 3)\n",
  mend: (statement) => [
    replaceCode(statement, LOOK_ALIKE, (found) => MEANT[found] ?? (found >= "\uFF01" ? found.normalize("NFKC") : "-")),
  ],
};
