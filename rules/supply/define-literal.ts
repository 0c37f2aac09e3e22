import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";

/** What a function asks for → the plain type that answers it. */
const PLAIN: Record<string, string> = {
  int: "int",
  float: "float",
  bytes: "bytes",
  str: "str",
  path: "str",
  json: "dict",
};

export const defineLiteral: Rule = {
  name: "define-literal",
  summary: "Gives a supplied value the plain type that a real function asks for: a number, a string or bytes.",
  example: "for convert in (bin, hex):\n    print(convert(thing))",
  *propose(situation) {
    const { fault, incident } = situation;
    if (fault.kind !== "type" || !incident.is("TypeError") || !Object.hasOwn(PLAIN, fault.wanted)) return;
    yield* retypings(situation, { problem: "is not what this function takes", first: [PLAIN[fault.wanted] ?? ""] });
  },
};
