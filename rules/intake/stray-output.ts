import { readLiteral } from "../../src/post/data/literal";
import { isBareLabel } from "../../src/post/labels";
import type { TextRule } from "../../src/post/rule";
import { type Statement, setStatementsAside, statements } from "../../src/post/statements";
import { firstWord, isKeyword, leadsWith, wordsOf } from "../../src/post/words";

/** Words, numbers and signs, with no call, subscript, attribute or assignment among them. */
const INERT = /^(?!.*(?:[\w)\]][([]|[A-Za-z_]\.[A-Za-z_]|=))/s;
const TITLE = /^[A-Z][a-z]/;

export const strayOutput: TextRule = {
  name: "stray-output",
  phase: "read",
  always: true,
  title: "Set output that parses aside",
  summary: "A lone word or value straight under a `print` is what it printed, though Python would take it for a name.",
  example: "print('hello'.upper())\nHELLO\n",
  rewrite(listing, { valid }) {
    if (!valid) return listing;
    const all = statements(listing);
    const mentions = new Set(all.flatMap(({ code }) => (isInertValue(code) ? [] : wordsOf(code))));
    const output = new Set<Statement>();
    for (const [i, statement] of all.entries()) {
      const { indent, code, text, start } = statement;
      const above = all[i - 1];
      if (indent || !above || !isInertValue(code) || text.startsWith('"""') || text.startsWith("'''")) continue;
      const isLabelled = code.includes(":") && isBareLabel(code.split(":")[0] ?? "") && TITLE.test(code);
      const follows = start - above.end <= 1 && (output.has(above) || leadsWith(above.code, "print"));
      const isNew = () => wordsOf(code).every((word) => !mentions.has(word) && Number.isNaN(Number(word)));
      if (isLabelled || (follows && (readLiteral(text) || isNew()))) output.add(statement);
    }
    return setStatementsAside(listing, [...output], "output");
  },
};

function isInertValue(code: string): boolean {
  return (
    INERT.test(code) && !isKeyword(firstWord(code)) && !leadsWith(code, "@", "print", "match") && code.trim() !== "..."
  );
}
