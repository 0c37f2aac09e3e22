import type { MutationRule } from "../../src/fix/rule";
import { operatorOf } from "../../src/python/nodes";
import { isA } from "../../src/python/tree";
import { isValue } from "./is-value";

export const changeVariable: MutationRule = {
  name: "change-variable",
  summary: "Puts another variable of the function in the place of one, or of a number.",
  example: "def area(width, height):\n    return width * width\n\nassert area(2, 2) == 4\nassert area(2, 5) == 10",
  *mutate(node, names) {
    const isVariable = node.type === "identifier" && names.includes(node.text);
    const isUpdated = node.field === "left" && isA(node.parent, "assignment", "augmented_assignment");
    if (!(isValue(node) || isUpdated) || !(isVariable || node.type === "integer")) return;
    // `x - x` and `x == x` can pass a few tests, and are never meant.
    const beside =
      isA(node.parent, "binary_operator", "comparison_operator", "boolean_operator") && operatorOf(node.parent) !== "*"
        ? node.parent?.children
        : [];
    const others = names.filter((name) => !beside?.some(({ text }) => text === name));
    for (const text of others) yield { node, text, cost: isVariable ? 1.4 : 2.6 };
    if (isVariable && !isUpdated) for (const text of ["0", "1"]) yield { node, text, cost: 3 };
  },
};
