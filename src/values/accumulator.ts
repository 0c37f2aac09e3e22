import { statementOf } from "../python/nodes";
import { words } from "../python/table";
import { ancestor, field, isA, type Node } from "../python/tree";
import type { Usage } from "../python/usage";

const ADDERS = words("append appendleft extend add update setdefault");

const isInLoop = (node: Node): boolean => ancestor(node, "for_statement", "while_statement") !== undefined;

/** The operator by which a loop builds on a variable's own value: `total += n`, `total = total * n`. */
export function accumulatesBy(usage: Usage): "+" | "*" | undefined {
  const names = new Set([...usage.nodes].map(({ text }) => text));
  const use = usage.all("operator").find(({ op, node }) => {
    const assignment = statementOf(node).children[0];
    const isStoredBack =
      isA(assignment, "assignment", "augmented_assignment") && names.has(field(assignment, "left")?.text ?? "");
    return (op === "+" || op === "*") && isInLoop(node) && isStoredBack;
  });
  return use && (use.op === "*" ? "*" : "+");
}

/** Whether a loop fills the container or text, and nothing reads it before that. */
export function startsEmpty(usage: Usage): boolean {
  const stores = usage.all("index").filter(({ store }) => store);
  const joins = accumulatesBy(usage) === "+" ? usage.all("operator").filter(({ op }) => op === "+") : [];
  // A list has no place to store into until it has items.
  const keyed = usage.calls("get", "items", "keys", "values").length ? stores : [];
  const [first] = [...usage.calls(...ADDERS), ...[...keyed, ...joins].map(({ node }) => node)].filter(isInLoop);
  const isTakenFrom = usage.calls("pop", "popleft", "remove").length > 0 || usage.all("index").length > keyed.length;
  const loop = first && ancestor(first, "for_statement", "while_statement");
  const isReadFirst = usage.uses.some(
    ({ kind, node }) => kind !== "contains" && node.start < (field(loop, "body")?.start ?? 0),
  );
  return first !== undefined && !isTakenFrom && !isReadFirst;
}
