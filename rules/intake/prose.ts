import { looksLikeCode, looksLikeProse } from "../../src/post/looks";
import type { AsideRule } from "../../src/post/rule";
import { endsIn } from "../../src/post/words";

export const prose: AsideRule = {
  name: "prose",
  phase: "aside",
  kind: "prose",
  title: "Set prose aside",
  summary: "These lines are words for the reader, not code.",
  example: "You can do it like this:\nprint(sum([1, 2]))\n",
  claims(statement, afterPrint) {
    // Under a `print`, words are more likely its output, unless they end as a sentence does.
    return looksLikeProse(statement) && !looksLikeCode(statement) && (!afterPrint || endsIn(statement.text, ".:"));
  },
};
