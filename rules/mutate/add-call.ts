import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { calledName, keywordsOf, operatorOf } from "../../src/python/nodes";
import { isA } from "../../src/python/tree";
import { isValue } from "./is-value";

/** `$` is the value. */
const CALLS = [
  "abs($)",
  "sorted($)",
  "len($)",
  "set($)",
  "sorted(set($))",
  "list($)",
  "int($)",
  "str($)",
  "round($)",
  "float($)",
  "sum($)",
];
const SUFFIXES = [".lower()", ".upper()", ".strip()", "[::-1]", ".split()"];

export const addCall: MutationRule = {
  name: "add-call",
  summary: "Adds a call that was forgotten, such as `abs`, `sorted` or `.lower()`.",
  example: "def distance(a, b):\n    return a - b\n\nassert distance(7, 3) == 4\nassert distance(3, 7) == 4",
  *mutate(node) {
    if (node.type === "call" && ["sort", "sorted"].includes(calledName(node)) && !keywordsOf(node).has("reverse")) {
      yield { node, text: node.text.replace(/(\(?)\s*\)$/, (_, open) => `${open || ", "}reverse=True)`), cost: 1.8 };
    }
    for (const both of node.type === "comparison_operator" && node.children.length === 2
      ? ["set", "sorted", "len", "abs"]
      : [])
      yield {
        node,
        text: node.children.map(({ text }) => `${both}(${text})`).join(` ${operatorOf(node)} `),
        cost: 2.3,
      };
    if (!isValue(node) || isA(node, "string", "integer", "float", "list", "parenthesized_expression")) return;
    for (const [i, call] of CALLS.entries())
      yield { node, text: call.replace("$", () => node.text), cost: 1.7 + i * 0.12 };
    for (const [i, suffix] of SUFFIXES.entries()) yield { node, text: tight(node) + suffix, cost: 1.9 + i * 0.12 };
  },
};
