import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";

export const swapOperands: MutationRule = {
  name: "swap-operands",
  summary: "Swaps two operands, arguments or items, or the two results of a conditional expression.",
  example: "def bounds(numbers):\n    return max(numbers), min(numbers)\n\nassert bounds([3, 1, 2]) == (1, 3)",
  *mutate(node) {
    const isList = /^(argument_list|list|tuple|expression_list|pattern_list)$/.test(node.type);
    if (!isList && !/^(binary_operator|comparison_operator|conditional_expression)$/.test(node.type)) return;
    const items = node.type === "conditional_expression" ? node.children.filter((_, i) => i !== 1) : node.children;
    const write = (item: typeof node) => (node.type === "binary_operator" ? tight(item) : item.text);
    for (const [i, first] of items.slice(0, 4).entries()) {
      const second = items[i + 1];
      if (!second) return;
      const between = (from: number, to: number) => node.text.slice(from - node.start, to - node.start);
      const middle = write(second) + between(first.end, second.start) + write(first);
      yield { node, text: between(node.start, first.start) + middle + between(second.end, node.end), cost: 1.5 };
    }
  },
};
