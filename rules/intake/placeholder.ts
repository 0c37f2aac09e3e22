import { looksLikeCode, OBJECT_REPR } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { mask, replaceCode } from "../../src/post/scan";
import { isKeyword, wordsOf } from "../../src/post/words";

/** It stands where a value would, which tells it from `a <b> c`. */
const ANGLED =
  /(?<=(?:^|[(,=[{:+*/%.-]|\b(?:in|if|elif|while|with|as|return|import|from|def|class|and|or|not|print))\s{0,40})<+(\p{L}[^<>\n()=]{0,60})>+/u;

export const placeholder: MendRule = {
  name: "placeholder",
  phase: "translate",
  title: "Turn a placeholder into a name",
  summary: "`<your file>` marks a value that the reader should fill in. As a plain name, it can be supplied.",
  example: "print(len(<your text>))\n",
  mend(statement) {
    if (OBJECT_REPR.test(statement.code)) return [];
    if (/^<[\w ]*\b(?:code|here|something|statements?|stuff)\b[\w ]*>\s*$/i.test(statement.code))
      return [`...  # ${statement.text}`];
    const text = replaceCode(statement, ANGLED, (_, words = "") => toName(words));
    return looksLikeCode(mask(text)) ? [text] : [];
  },
};

function toName(words: string): string {
  const name = wordsOf(words).join("_");
  return isKeyword(name) ? `${name}_` : name;
}
