import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

const STRING = /[“”]{3}([_\n]*)[“”]{3}|([“”„‘’])(_*)[“”‘’"']/;

export const curlyQuotes: MendRule = {
  name: "curly-quotes",
  phase: "translate",
  title: "Straighten the quotes",
  summary: "A word processor curled the quotes around a string. Those inside a string stay as they are.",
  example: "print(“Oslo”)\n",
  mend: (statement) => [
    replaceCode(statement, STRING, (_, long, opening = "", inside = "") => {
      if (!opening) return `"""${long}"""`;
      const choices = "‘’".includes(opening) ? ["'", '"'] : ['"', "'"];
      const quote = choices.find((choice) => !inside.includes(choice)) ?? '"""';
      return quote + inside + quote;
    }),
    // Only the closing quote was curled.
    replaceCode(
      statement,
      /(["'])(_+)$/m,
      (_, quote = "", rest = "") => quote + rest.replace(quote === '"' ? /[”“]/ : /’(?!\p{L})/u, quote),
    ),
  ],
};
