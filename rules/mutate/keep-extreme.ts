import type { MutationRule } from "../../src/fix/rule";
import { argumentsOf, calledName, numberOf, operatorOf, statementOf } from "../../src/python/nodes";
import { ancestor, descendants, field, isA, type Node } from "../../src/python/tree";

const isComparedTo = (name: string) => (node: Node) =>
  (["<", ">", "<=", ">="].includes(operatorOf(node)) && node.children.some(({ text }) => text === name)) ||
  (["min", "max"].includes(calledName(node)) && argumentsOf(node).some(({ text }) => text === name));

export const keepExtreme: MutationRule = {
  name: "keep-extreme",
  summary:
    "Mends a running maximum or minimum: the value that it starts from, or the `max` that keeps the best so far.",
  example:
    "def highest(values):\n    best = 0\n    for value in values:\n        if value > best:\n            best = value\n    return best\n\nassert highest([1, 5]) == 5\nassert highest([-7, -2]) == -2",
  *mutate(node, names) {
    const target = node.field === "right" && node.parent?.type === "assignment" ? field(node.parent, "left")?.text : "";
    if (!target) return;
    const later = statementOf(node).parent?.children.filter(({ start }) => start > node.start) ?? [];
    const loop = later.find(
      (one) => isA(one, "for_statement", "while_statement") && descendants(one).some(isComparedTo(target)),
    );
    if (loop && numberOf(node) !== undefined) {
      const items = field(loop, "right");
      if (items?.type === "identifier") yield { node, text: `${items.text}[0]`, cost: 0.7 };
      for (const text of ['float("-inf")', 'float("inf")']) yield { node, text, cost: 0.8 };
    }
    if (!ancestor(node, "for_statement", "while_statement")) return;
    for (const best of ["max", "min"]) {
      yield { node, text: `${best}(${target}, ${node.text})`, cost: 2 };
      yield { node, text: `${best}(0, ${node.text})`, cost: 2.2 };
      for (const name of calledName(node) === best ? names : [])
        yield { node, text: `${best}(${target}, ${name})`, cost: 2 };
    }
  },
};
