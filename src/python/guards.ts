import { field, fields, type Node } from "./tree";

/** A condition, and the truth value that it must have. */
export interface Guard {
  condition: Node;
  holds: boolean;
}

/** The conditions on the way to a node within its function, innermost first. */
export function guardsOf(node: Node): Guard[] {
  const guards: Guard[] = [];
  const add = (owner: Node, holds: boolean) => {
    const condition = field(owner, "condition");
    if (condition) guards.push({ condition, holds });
  };
  for (let inner = node; inner.parent && inner.type !== "function_definition"; inner = inner.parent) {
    const { parent } = inner;
    if (inner.field === "consequence" || (inner.field === "body" && parent.type === "while_statement"))
      add(parent, true);
    if (inner.field === "alternative" && parent.type === "if_statement") {
      const earlier = fields(parent, "alternative").filter((clause) => clause.start < inner.start);
      for (const clause of [...earlier.reverse(), parent]) add(clause, false);
    }
  }
  return guards;
}

/** Whether the block that a test guards gives up: it raises, exits, returns or leaves its loop. */
export function givesUp(test: Node): boolean {
  const last = field(test, "consequence")?.children.at(-1);
  return last !== undefined && /^(raise|break|return|(sys\.)?(exit|quit)\()/.test(last.text);
}
