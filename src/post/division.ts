import { applyEdits, type Edit, insert, replace } from "../python/edits";
import { operatorOf } from "../python/nodes";
import type { Source } from "../python/source";
import { field, isA, type Node } from "../python/tree";
import type { Snippet } from "./snippet";

/** What a `/` met when the code ran: only whole numbers, never two of them, or both. */
export type Operands = "whole" | "other" | "both";

const isDivision = (node: Node) => ["/", "/="].includes(operatorOf(node));

/** The divisions that rounded down in Python 2 when both sides were whole. */
export function divisionsOf(source: Source): Node[] {
  const isModern = source.all("future_import_statement").some(({ text }) => text.includes("division"));
  return isModern ? [] : source.all("binary_operator", "augmented_assignment").filter(isDivision);
}

/** Turns each division into a call of `divide` with its number. Every line keeps its place. */
export function watchDivisions(divisions: Node[], divide: string): Edit[] {
  return divisions.flatMap((node, i) => {
    const [left, sign] = [field(node, "left"), node.tokens[0]];
    if (!left || !sign || (left.line !== left.endLine && node.type === "augmented_assignment")) return [];
    const call = `${divide}(${i}, `;
    return node.type === "binary_operator"
      ? [insert(node.start, `(${call}`), replace(sign, ","), insert(node.end, "))")]
      : [replace(sign, `= ${call}${left.text},`), insert(node.end, ")")];
  });
}

/** Writes `//` where whole numbers were divided, as a step of its own. */
export function withFloorDivision(snippet: Snippet, divisions: Node[], met: Map<number, Operands>): Snippet {
  const pasted = (nodes: Node[]) => [...new Set(nodes.flatMap(({ line }) => snippet.lineMap[line - 1] ?? []))];
  const lines = (nodes: Node[]) =>
    `line${pasted(nodes).length > 1 ? "s" : ""} ${pasted(nodes)
      .sort((a, b) => a - b)
      .join(", ")}`;
  const whole = divisions.filter((_, i) => met.get(i) === "whole");
  const both = divisions.filter((_, i) => met.get(i) === "both");
  const plain = both.filter(
    (node) => node.type === "binary_operator" && node.children.every((side) => isA(side, "identifier", "integer")),
  );
  const unsure = both.filter((node) => !plain.includes(node));
  const notice = `In Python 2, \`/\` on ${lines(unsure)} rounded down for some of the values that it meets here. It does not now.`;
  const notices = unsure.length > 0 ? [...new Set([...snippet.notices, notice])] : snippet.notices;
  if (whole.length + plain.length === 0) return { ...snippet, notices };
  const code = applyEdits(snippet.code, [
    ...whole.map((node) => insert(node.tokens[0]?.start ?? 0, "/")),
    ...plain.map((node) => {
      const [a, b] = node.children.map(({ text }) => text);
      return replace(node, `(${a} // ${b} if isinstance(${a} + ${b}, int) else ${a} / ${b})`);
    }),
  ]);
  const repair = {
    rule: "old-division",
    title: `Divide as Python 2 did (${lines([...whole, ...plain])})`,
    reason:
      "In Python 2, `/` rounded down between whole numbers, and a trial run found such numbers here. Python 3 writes that `//`.",
    problem: null,
    before: snippet.code,
    after: code,
  };
  return { ...snippet, code, notices, repairs: [...snippet.repairs, repair] };
}
