import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { operatorOf } from "../../src/python/nodes";
import { isA } from "../../src/python/tree";

export const addCondition: MutationRule = {
  name: "add-condition",
  summary: "Adds a case to a condition, such as an empty list or None, or asks a question where the code says `True`.",
  example:
    "def first(items):\n    if items is None:\n        return 0\n    return items[0]\n\nassert first([4]) == 4\nassert first(None) == 0\nassert first([]) == 0",
  *mutate(node, names) {
    const isAnswer =
      isA(node, "true", "false") && (node.field === "condition" || node.parent?.type === "return_statement");
    for (const name of names) {
      if (isAnswer) for (const text of [name, `not ${name}`, `${name} == 0`]) yield { node, text, cost: 2.2 };
      if (isAnswer || node.field !== "condition") continue;
      const rest = operatorOf(node) === "or" ? tight(node) : node.text;
      for (const text of [`${name} is None or ${node.text}`, `not ${name} or ${node.text}`, `${name} and ${rest}`])
        yield { node, text, cost: 2.5 };
    }
  },
};
