import { isBlank, withText } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";

const MARK = /^ {0,3}>(?: |$)/;
const MAX_DEPTH = 5;

export const quoting: TextRule = {
  name: "quoting",
  phase: "unwrap",
  title: "Remove the quoting",
  summary:
    "The `>` at the start of each line quotes the code in a mail or a post, as `+` does in a diff. It is no part of the code.",
  example: "> for n in range(2):\n>     print(n)\n",
  rewrite(listing) {
    if (listing.every((line) => isBlank(line) || /^\+(?![-+])/.test(line.text)))
      return listing.map((line) => withText(line, line.text.slice(1)));
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const filled = listing.filter((line) => !isBlank(line));
      // One line may introduce the quotation. A few marks further down are more likely results.
      const quoted = filled.slice(0, 2).some(({ text }) => MARK.test(text));
      if (!quoted || filled.filter(({ text }) => MARK.test(text)).length <= filled.length / 2) break;
      listing = listing.map((line) => withText(line, line.text.replace(MARK, "")));
    }
    return listing;
  },
};
