import { argumentsOf, calledName, lastName, receiverOf } from "../../python/nodes";
import { field, isA, type Node } from "../../python/tree";

/** A statement that does nothing but show a variable. */
export interface Echo {
  name: Node;
  /** "part" for `df.head()` and the like. */
  shows: "all" | "part" | "dtypes";
  /** `print` shows text without its quotes. */
  isPrinted: boolean;
}

const SHOWING = ["print", "display", "pprint"];
const PARTS = ["head", "tail", "sample"];

export function echoOf(statement: Node): Echo | undefined {
  const [expression] =
    isA(statement, "expression_statement") && statement.children.length === 1 ? statement.children : [];
  if (!expression) return undefined;
  const isShowing = expression.type === "call" && SHOWING.includes(calledName(expression));
  const [value, surplus] = isShowing ? argumentsOf(expression) : [expression];
  if (!value || surplus) return undefined;
  const isPrinted = isShowing && calledName(expression) === "print";
  if (value.type === "identifier") return { name: value, shows: "all", isPrinted };
  const name = value.type === "call" && PARTS.includes(calledName(value)) ? receiverOf(value) : undefined;
  if (name?.type === "identifier") return { name, shows: "part", isPrinted };
  const owner = lastName(value) === "dtypes" ? field(value, "object") : undefined;
  return owner?.type === "identifier" ? { name: owner, shows: "dtypes", isPrinted } : undefined;
}
