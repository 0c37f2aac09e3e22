import { applyEdits, insert } from "../../python/edits";
import { calledName } from "../../python/nodes";
import { descendants, field, isA, type Node } from "../../python/tree";
import type { PostTask, Work } from "./task";
import { watch, watching } from "./watch";

/** What a top-level statement showed. */
export interface Shown {
  /** What was printed between the statement watched before it and this one. */
  before: string;
  printed: string;
  /** Its value at a prompt, as `repr` and as `str` give it. Empty for None. */
  value: string[];
  /** Likewise, the variable that it assigned or changed. */
  changed: string[];
}

const SHOWN = watching("shown");

/** Runs the program as a prompt would. A statement that the run did not finish is left out. */
export async function transcribe(work: Work, watched: Node[], task: PostTask): Promise<Map<Node, Shown>> {
  const { source } = work.bench;
  const statements = [...new Set(watched)]
    .filter(({ type }) => type !== "future_import_statement")
    .sort((a, b) => a.start - b.start);
  const edits = statements.flatMap((statement, i) =>
    isExpression(statement) ? [insert(statement.start, `${SHOWN}(${3 * i + 1}, (`), insert(statement.end, "))")] : [],
  );
  const lines = applyEdits(source.code, edits).split("\n");
  const margin = " ".repeat(work.attempt.rendered.shift);
  for (const [i, statement] of statements.entries()) {
    const name = changedBy(statement);
    const ends = [
      !isExpression(statement) && `${SHOWN}(${3 * i + 1})`,
      name && `${SHOWN}(${3 * i + 2}, globals().get("${name}"))`,
    ];
    lines[statement.endLine - 1] += ends.map((line) => (line ? `\n${margin}${line}` : "")).join("");
    lines[statement.line - 1] = `${SHOWN}(${3 * i})\n${margin}${lines[statement.line - 1]}`;
  }
  const told = new Map((await watch(work, lines, task)).map((one) => [one.place, one]));
  const texts = (place: number) => told.get(place)?.facts.map(String) ?? [];
  return new Map(
    statements.flatMap((statement, i): [Node, Shown][] => {
      const [start, end] = [told.get(3 * i), told.get(3 * i + 1)];
      const shown = {
        before: start?.printed ?? "",
        printed: end?.printed ?? "",
        value: texts(3 * i + 1),
        changed: texts(3 * i + 2),
      };
      return end ? [[statement, shown]] : [];
    }),
  );
}

function isExpression({ type, children }: Node): boolean {
  return type === "expression_statement" && !isA(children[0], "assignment", "augmented_assignment", "yield");
}

/** The variable that a statement leaves its result in: the last that it assigns to, deletes from or calls a method of. */
function changedBy(statement: Node): string | undefined {
  if (statement.type.includes("definition")) return undefined;
  const targets = descendants(statement).flatMap((node) => {
    if (isA(node, "assignment", "augmented_assignment")) return field(node, "left") ?? [];
    if (node.type === "delete_statement") return node.children;
    const isMethodCall =
      node.type === "call" && isA(node.parent, "expression_statement") && calledName(node) !== "print";
    return (isMethodCall && field(field(node, "function"), "object")) || [];
  });
  let target = targets.at(-1);
  while (isA(target, "subscript", "attribute")) target = target.children[0];
  return target?.type === "identifier" ? target.text : undefined;
}
