import type { MutationRule } from "../../src/fix/rule";

export const dropStatement: MutationRule = {
  name: "drop-statement",
  summary: "Takes out a surplus statement, though never the one that raised the error.",
  example:
    "def total(numbers):\n    result = 0\n    for n in numbers:\n        result += n\n    numbers.clear()\n    return result\n\nprices = [1, 2, 3]\nassert total(prices) == 6\nassert prices == [1, 2, 3]",
  *mutate(node) {
    if (node.parent?.type !== "block" || node.parent.children.length < 2 || node.type.endsWith("_definition")) return;
    yield { node, text: "", cost: 1.6 + Math.min(1, (node.endLine - node.line) * 0.2) };
  },
};
