import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { argumentsOf, operatorOf, receiverOf } from "../../src/python/nodes";
import { field, isA } from "../../src/python/tree";
import { isValue } from "./is-value";

export const dropTerm: MutationRule = {
  name: "drop-term",
  summary: "Takes out a surplus operand, condition, call or argument.",
  example: "def last(items):\n    return items[len(items) - 1 - 1]\n\nassert last([1, 2, 3]) == 3",
  *mutate(node) {
    if (isA(node, "binary_operator", "boolean_operator", "unary_operator", "not_operator")) {
      for (const [i, kept] of node.children.entries()) {
        const dropped = node.children[1 - i];
        yield { node, text: kept.text, cost: 1.15 + i * 0.3 + (dropped?.children.length ? 0.3 : 0) };
      }
    }
    // In `a ** 2 * b` the surplus can be the middle term with the operator after it.
    const [left, right] = node.type === "binary_operator" ? node.children : [];
    const [first] = left?.type === "binary_operator" ? left.children : [];
    if (left && first && right) yield { node, text: `${first.text} ${operatorOf(left)} ${right.text}`, cost: 1.5 };
    if (node.type === "argument_list" && node.children.length > 1) {
      for (const dropped of node.children) {
        const kept = node.children.filter((one) => one !== dropped);
        yield { node, text: `(${kept.map(({ text }) => text).join(", ")})`, cost: 2 };
      }
    }
    if (!isValue(node)) return;
    const inner = node.type === "call" ? [receiverOf(node), ...argumentsOf(node)] : [field(node, "value")];
    const bare = !node.parent?.type.endsWith("_operator") && !isA(node.parent, "attribute", "subscript");
    for (const kept of inner) if (kept) yield { node, text: bare ? kept.text : tight(kept), cost: 1.9 };
  },
};
