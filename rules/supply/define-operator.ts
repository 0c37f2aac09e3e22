import { retypings } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from "../../src/libraries/operators";

/** The special methods that would let a stand-in take the operator in the message. */
function methodsFor(message: string): string[] | undefined {
  const op = /(?:for (?:unary )?|^')([^\w\s:']+)/.exec(message)?.[1] ?? "";
  const binary = BINARY_METHODS[op.replace(/=$/, "")];
  const names = message.includes("unary")
    ? [UNARY_METHODS[op]]
    : (COMPARISON_METHODS[op] ?? (binary ? [binary, `r${binary}`] : undefined));
  return names?.map((name) => `__${name}__`);
}

export const defineOperator: Rule = {
  name: "define-operator",
  summary: "Gives a supplied value a type that the failing operator, comparison or hash works on.",
  example: "import operator\nprint(operator.add(thing, 1))",
  *propose(situation) {
    const { type, message } = situation.failure;
    if (
      type !== "TypeError" ||
      !/unsupported operand|not supported between|bad operand|can(no|')t (multiply|concat|compare)|can only concat|unhashable/.test(
        message,
      )
    )
      return;
    // The other operand shows best what this one should be.
    const first = [...message.matchAll(/\b(int|float|str|list|tuple|bytes|set|datetime\.\w+)\b/g)].map(
      ([name]) => name,
    );
    const hashed = message.includes("unhashable");
    yield* retypings(situation, {
      problem: "does not work with this operator",
      ...(hashed ? { trait: "hash", members: ["__hash__"] } : { first, members: methodsFor(message) }),
    });
  },
};
