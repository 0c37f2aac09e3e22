import { retypings } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";

/** Words of an error message → the type that they ask for. */
const WANTED: [RegExp, string][] = [
  [/integer|an? int\b|must be int/, "int"],
  [/real number|must be (a )?(number|float)/, "float"],
  [/bytes-like object is required|must be bytes|expected bytes/, "bytes"],
  [/(expected|must be) (a )?(str|string)|PathLike|requires string/, "str"],
  [/JSON serializable/, "dict"],
];

export const defineLiteral: Rule = {
  name: "define-literal",
  summary: "Gives a supplied value the plain type that a real function asks for: a number, a string or bytes.",
  example: "import calendar\nprint(calendar.monthrange(2024, 2), '-'.center(thing))",
  *propose(situation) {
    const { type, message } = situation.failure;
    const first = WANTED.filter(([words]) => words.test(message)).map(([, wanted]) => wanted);
    if (type === "TypeError" && first.length)
      yield* retypings(situation, { problem: "is not what this function takes", first });
  },
};
