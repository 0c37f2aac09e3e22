import { isStore } from "../../src/python/nodes";
import { isA, type Node } from "../../src/python/tree";

const NAMES = ["identifier", "attribute", "subscript"] as const;
const LITERALS = ["integer", "float", "string", "list"] as const;
const COMPUTED = [
  "call",
  "list_comprehension",
  "binary_operator",
  "unary_operator",
  "parenthesized_expression",
] as const;

/** Whether the node is an expression whose value is used, and not a target, a callee or a mere name. */
export function isValue(node: Node): boolean {
  const isMereName = ["function", "attribute", "name"].includes(node.field ?? "");
  const isTarget = isStore(node) || (node.field === "left" && isA(node.parent, "augmented_assignment"));
  const isUnused = isA(
    node.parent,
    "expression_statement",
    "block",
    "dotted_name",
    "global_statement",
    "lambda_parameters",
  );
  return !isMereName && !isTarget && !isUnused && isA(node, ...NAMES, ...LITERALS, ...COMPUTED);
}
