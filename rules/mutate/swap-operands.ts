import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { isA, type Node } from "../../src/python/tree";

export const swapOperands: MutationRule = {
  name: "swap-operands",
  summary: "Swaps two operands, arguments or items, or the two results of a conditional expression.",
  example: "def bounds(numbers):\n    return max(numbers), min(numbers)\n\nassert bounds([3, 1, 2]) == (1, 3)",
  *mutate(node) {
    const isList = isA(node, "argument_list", "list", "tuple", "expression_list", "pattern_list", "subscript");
    if (!isList && !isA(node, "binary_operator", "comparison_operator", "conditional_expression")) return;
    const isFixed = (item: Node, i: number) =>
      item.field === "value" || (node.type === "conditional_expression" && i === 1);
    const items = node.children.filter((item, i) => !isFixed(item, i));
    const write = (item: Node) => (node.type === "binary_operator" ? tight(item) : item.text);
    for (const [i, first] of items.slice(0, 4).entries()) {
      const second = items[i + 1];
      if (!second) return;
      const between = (from: number, to: number) => node.text.slice(from - node.start, to - node.start);
      const middle = write(second) + between(first.end, second.start) + write(first);
      yield { node, text: between(node.start, first.start) + middle + between(second.end, node.end), cost: 1.5 };
    }
  },
};
