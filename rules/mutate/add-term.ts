import type { MutationRule } from "../../src/fix/rule";
import { operatorOf } from "../../src/python/nodes";
import { isA } from "../../src/python/tree";
import { isValue } from "./is-value";

export const addTerm: MutationRule = {
  name: "add-term",
  summary: "Adds a term that was left out: another variable, a square, or a separator between two strings.",
  example:
    "def change(paid, price, tip):\n    return paid - price\n\nassert change(10, 7, 1) == 2\nassert change(20, 5, 0) == 15",
  *mutate(node, names) {
    const [left, right] = operatorOf(node) === "+" && node.type === "binary_operator" ? node.children : [];
    for (const separator of left && right ? [" ", ".", ",", "-", "_", ":", "/"] : [])
      yield { node, text: `${left?.text} + "${separator}" + ${right?.text}`, cost: 2.4 };
    if (!isValue(node) || isA(node, "string", "integer", "float")) return;
    if (node.type === "identifier") yield { node, text: `${node.text} ** 2`, cost: 2.6 };
    if (!isA(node.parent, "return_statement", "assignment", "argument_list")) return;
    for (const name of names.filter((one) => one !== node.text)) {
      yield { node, text: `${node.text} - ${name}`, cost: 2.6 };
      yield { node, text: `${name} + ${node.text}`, cost: 2.6 };
      if (operatorOf(node) === "*") yield { node, text: `${node.text} * ${name}`, cost: 2.6 };
    }
  },
};
