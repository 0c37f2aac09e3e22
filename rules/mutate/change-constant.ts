import type { MutationRule } from "../../src/fix/rule";
import { numberOf, stringOf } from "../../src/python/nodes";
import { ancestor, descendants, isA } from "../../src/python/tree";

const OPPOSITES = new Map([
  ["true", "False"],
  ["false", "True"],
]);
const MAX_NEIGHBOURS = 6;

export const changeConstant: MutationRule = {
  name: "change-constant",
  summary:
    "Moves a number by one, flips a truth value, fills an empty list, or takes another literal of the same function.",
  example:
    "def product(numbers):\n    result = 0\n    for n in numbers:\n        result *= n\n    return result\n\nassert product([2, 3]) == 6",
  *mutate(node, names) {
    const isEmpty = node.type === "list" && !node.children.length && node.parent?.type === "return_statement";
    for (const item of isEmpty ? [...names, "[]"] : []) yield { node, text: `[${item}]`, cost: 1.9 };
    const opposite = OPPOSITES.get(node.type);
    if (opposite) yield { node, text: opposite, cost: 1.1 };
    const value = node.parent?.type === "unary_operator" ? undefined : numberOf(node);
    if (value !== undefined && node.type !== "parenthesized_expression") {
      const write = (number: number) =>
        node.text.includes(".") && Number.isInteger(number) ? `${number}.0` : `${number}`;
      const others = [value + 1, value - 1, 0, 1, -value, 2, -1, value + 2, value - 2, 10, value * 2];
      for (const [i, other] of others.entries()) yield { node, text: write(other), cost: i < 2 ? 1.3 : 1.6 + i * 0.1 };
    }
    if (!isA(node, "string", "integer")) return;
    const literals = descendants(ancestor(node, "function_definition") ?? node).filter(
      (other) => other.type === node.type && other.line === other.endLine && other.text.length < 20,
    );
    for (const text of [...new Set(literals.map(({ text }) => text))].slice(0, MAX_NEIGHBOURS)) {
      yield { node, text, cost: 2 };
    }
    if (stringOf(node) === undefined) return;
    for (const text of ['""', '" "', '","']) yield { node, text, cost: 2.2 };
  },
};
