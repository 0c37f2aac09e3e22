import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from "../../src/libraries/operators";
import type { FaultOf } from "../../src/python/fault";

/** The special methods that would let a stand-in take the operator. */
function methodsFor({ operator, types }: FaultOf<"operands">): string[] | undefined {
  const unary = types.length === 1 && operator !== "*" ? UNARY_METHODS[operator] : undefined;
  const binary = BINARY_METHODS[operator] ?? BINARY_METHODS[operator.slice(0, -1)];
  const names = unary ? [unary] : (COMPARISON_METHODS[operator] ?? (binary ? [binary, `r${binary}`] : undefined));
  return names?.map((name) => `__${name}__`);
}

export const defineOperator: Rule = {
  name: "define-operator",
  summary: "Gives a supplied value a type that the failing operator, comparison or hash works on.",
  example: "import operator\nprint(operator.add(thing, 1))",
  *propose(situation) {
    const { fault } = situation;
    const problem = "does not work with this operator";
    if (fault.kind === "protocol" && fault.protocol === "hash")
      yield* retypings(situation, { problem, trait: "hash", members: ["__hash__"] });
    if (fault.kind !== "operands") return;
    // The other operand shows best what this one should be, unless it is some library's own.
    const first = fault.operator === "*" && fault.types.length === 1 ? ["int", ...fault.types] : fault.types;
    yield* retypings(situation, {
      problem,
      first: situation.incident.isInSnippet ? first : [],
      members: methodsFor(fault),
    });
  },
};
