import { isStore } from "../../src/python/nodes";
import type { Node } from "../../src/python/tree";

const EXPRESSION =
  /^(identifier|attribute|subscript|call|integer|float|string|list|list_comprehension|binary_operator|unary_operator|parenthesized_expression)$/;

/** Whether the node is an expression whose value is used, and not a target, a callee or a mere name. */
export function isValue(node: Node): boolean {
  if (!EXPRESSION.test(node.type) || isStore(node) || /^(function|attribute|name)$/.test(node.field ?? ""))
    return false;
  if (node.field === "left" && node.parent?.type === "augmented_assignment") return false;
  return !/^(expression_statement|block|dotted_name|global_statement|lambda_parameters)$/.test(node.parent?.type ?? "");
}
