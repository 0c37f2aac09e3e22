import { tight } from "../../src/fix/edit";
import type { MutationRule } from "../../src/fix/rule";
import { calledName, numberOf, operatorOf } from "../../src/python/nodes";
import { isA, type Node } from "../../src/python/tree";
import { isValue } from "./is-value";

function isBound({ parent, field }: Node): boolean {
  const inRange = parent?.type === "argument_list" && parent.parent && calledName(parent.parent) === "range";
  return Boolean(inRange) || parent?.type === "slice" || field === "subscript";
}

export const changeBound: MutationRule = {
  name: "change-bound",
  summary:
    "Mends an off-by-one: adds or takes 1 at the end of a range, in an index or a slice, or in any other number.",
  example: "def total_up_to(n):\n    return sum(range(n))\n\nassert total_up_to(0) == 0\nassert total_up_to(4) == 10",
  *mutate(node) {
    if (!isValue(node) || isA(node, "string", "list", "list_comprehension") || numberOf(node) !== undefined) return;
    const whole = !isA(node.parent, "binary_operator", "unary_operator", "attribute", "subscript") || isBound(node);
    const isSum = node.type !== "binary_operator" || ["+", "-", "*", "/", "//", "%", "**"].includes(operatorOf(node));
    const text = isSum ? node.text : tight(node);
    const cost = isBound(node) ? 1.2 : whole ? 2.1 : 2.5;
    for (const step of ["+ 1", "- 1"]) yield { node, text: whole ? `${text} ${step}` : `(${text} ${step})`, cost };
    if (!whole || isBound(node)) return;
    for (const scale of ["/ 2", "* 2"]) yield { node, text: `${tight(node)} ${scale}`, cost: 2.9 };
    yield { node, text: `-${tight(node)}`, cost: 2.7 };
  },
};
