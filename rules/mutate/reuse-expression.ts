import type { MutationRule } from "../../src/fix/rule";
import { calledName } from "../../src/python/nodes";
import { ancestor, descendants, type Node } from "../../src/python/tree";
import { isValue } from "./is-value";

export const reuseExpression: MutationRule = {
  name: "reuse-expression",
  summary:
    "Uses a length or an attribute that the code has elsewhere, in the place of a variable or of another attribute.",
  example:
    "def spread(marks):\n    mean = sum(marks) / len(marks)\n    return sum((m - mean) ** 2 for m in marks) / mean\n\nassert spread([2, 4]) == 1\nassert spread([0, 10]) == 25",
  *mutate(node, names) {
    const isVariable = node.type === "identifier" && isValue(node) && names.includes(node.text);
    const isField = (one: Node) => one.field === "attribute" && one.parent?.field !== "function";
    if (!isVariable && !isField(node)) return;
    const around = descendants(ancestor(node, "class_definition") ?? ancestor(node, "function_definition") ?? node);
    const others = isVariable ? around.filter((one) => calledName(one) === "len") : around.filter(isField);
    for (const text of new Set(others.map((one) => one.text))) yield { node, text, cost: isVariable ? 1.9 : 1.5 };
  },
};
