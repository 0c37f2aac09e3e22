import { bindsTightly } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { ancestor, contains, descendants, field, isA } from "../../src/python/tree";
import { isValue } from "./is-value";

export const takePart: MutationRule = {
  name: "take-part",
  summary: "Takes a part of a list or string where the code has all of it, or an item where it has another variable.",
  example:
    "def total(numbers):\n    if not numbers:\n        return 0\n    return numbers[0] + total(numbers)\n\nassert total([1, 2, 3]) == 6",
  *mutate(node, names) {
    if (node.type !== "identifier" || !isValue(node) || !names.includes(node.text) || bindsTightly(node)) return;
    if (!isA(node.parent, "comparison_operator")) {
      for (const part of ["1:", ":-1"]) yield { node, text: `${node.text}[${part}]`, cost: 1.9 };
      for (const name of names.filter((one) => one !== node.text))
        for (const part of [`${name}:`, `:${name}`]) yield { node, text: `${node.text}[${part}]`, cost: 2.6 };
    }
    const around = descendants(ancestor(node, "function_definition") ?? node);
    const indexed = around.filter(({ type }) => type === "subscript").map((one) => field(one, "value")?.text);
    const counters = around.filter(
      (one) => one.field === "left" && isA(one.parent, "for_statement") && contains(one.parent, node),
    );
    for (const items of names.filter((name) => indexed.includes(name)))
      for (const counter of counters) yield { node, text: `${items}[${counter.text}]`, cost: 2.1 };
  },
};
