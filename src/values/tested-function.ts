import { argumentsOf, statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { descendants, field } from "../python/tree";

/** Whether the node is in an assert that calls a missing function on literals. Such an assert is that function's test. */
export function testsMissingFunction(source: Source, node: Node): boolean {
  const statement = statementOf(node);
  const [condition] = statement.type === "assert_statement" ? statement.children : [];
  const isLiteral = (part: Node) => !descendants(part).some(({ type }) => type === "identifier");
  return (condition ? [condition, ...condition.children] : []).some((call) => {
    const callee = field(call, "function");
    const isMissing = callee?.type === "identifier" && !source.scopes.variableOf(callee)?.bindings.length;
    return isMissing && argumentsOf(call).length > 0 && argumentsOf(call).every(isLiteral);
  });
}
