import { looksLikeCode } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { mask, replaceCode } from "../../src/post/scan";

/** It stands where a value would, which tells it from `a <b> c`. */
const ANGLED =
  /(?<=(?:^|[(,=[{:+*/%.-]|\b(?:in|if|elif|while|with|as|return|import|from|def|class|and|or|not|print))\s{0,40})<+(\p{L}[^<>\n()=]{0,60})>+/u;
const KEYWORD =
  /^(?:and|as|class|def|else|except|for|from|global|if|import|in|is|lambda|not|or|pass|return|try|while|with)$/;

export const placeholder: MendRule = {
  name: "placeholder",
  phase: "translate",
  title: "Turn a placeholder into a name",
  summary: "`<your file>` marks a value that the reader should fill in. As a plain name, it can be supplied.",
  example: "print(len(<your text>))\n",
  mend(statement) {
    if (/ at 0x|<(?:class|type|module|function|built-in) /.test(statement.code)) return [];
    if (/^<[\w ]*\b(?:code|here|something|statements?|stuff)\b[\w ]*>\s*$/i.test(statement.code))
      return [`...  # ${statement.text}`];
    const text = replaceCode(statement, ANGLED, (_, words = "") => toName(words));
    return looksLikeCode(mask(text)) ? [text] : [];
  },
};

function toName(words: string): string {
  const name = (words.match(/[\p{L}\d]+/gu) ?? []).join("_");
  return KEYWORD.test(name) ? `${name}_` : name;
}
