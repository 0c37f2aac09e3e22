import { looksLikeCode, looksLikeProse } from "../../src/post/looks";
import type { AsideRule } from "../../src/post/rule";
import { endsIn } from "../../src/post/words";

/** A short sentence: "Hope this helps!" */
const REMARK = /^\p{Lu}[\p{L}'’, ]*(?:[.!?]+|[:;]-?\))\s*$/u;

export const prose: AsideRule = {
  name: "prose",
  phase: "aside",
  kind: "prose",
  title: "Set prose aside",
  summary: "These lines are words for the reader, not code.",
  example: "You can do it like this:\nprint(sum([1, 2]))\n",
  claims(statement, { afterPrint, isApart, isQuoted }) {
    if (looksLikeCode(statement)) return false;
    // Under a `print`, words are more likely its output, unless they end as a sentence does.
    if (looksLikeProse(statement) && (!afterPrint || endsIn(statement.text, ".:"))) return true;
    if (isApart && endsIn(statement.text, ":") && (!afterPrint || !isQuoted)) return true;
    return isApart && !isQuoted && (looksLikeProse(statement) || REMARK.test(statement.text.slice(0, 300)));
  },
};
