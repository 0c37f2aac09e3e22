// Carrying on after a bug: the whole top-level statement that holds it is left out.

import type { Aside, Snippet } from "../post/snippet";
import type { Node } from "../python/tree";
import { listed } from "../values/describe";

const BLOCKS: Record<string, string> = {
  for_statement: "`for` loop",
  while_statement: "`while` loop",
  if_statement: "`if` block",
  with_statement: "`with` block",
  try_statement: "`try` block",
  match_statement: "`match` block",
  class_definition: "class",
  function_definition: "function",
  decorated_definition: "definition",
};

const linesOf = ({ line, endLine }: Aside) => (line === endLine ? `line ${line}` : `lines ${line}–${endLine}`);

/** "lines 2–4 and line 7": all that the chosen lines took with them. Empty when nothing is left out. */
export function leftOutLines({ asides }: Pick<Snippet, "asides">, skip: number[]): string {
  const chosen = ({ kind, line, endLine }: Aside) =>
    kind === "skipped" && skip.some((at) => line <= at && at <= endLine);
  return listed([...new Set(asides.filter(chosen).map(linesOf))]);
}

/** Turns the top-level statements that the user chose to leave out into comments, as a step of its own. */
export function withoutSkipped(snippet: Snippet, tree: Node, skip: number[]): Snippet {
  const pasted = (node: Node) => snippet.lineMap.slice(node.line - 1, node.endLine).filter((line) => line !== null);
  const skipped = tree.children.filter((node) => pasted(node).some((line) => skip.includes(line)));
  if (!skipped.length) return snippet;
  const code = snippet.code
    .split("\n")
    .map((text, i) => (skipped.some(({ line, endLine }) => line <= i + 1 && i < endLine) ? `# ${text}` : text))
    .join("\n");
  const asideOf = (node: Node): Aside => ({
    line: pasted(node)[0] ?? 0,
    endLine: pasted(node).at(-1) ?? 0,
    kind: "skipped",
  });
  const name = (node: Node) => {
    const lines = linesOf(asideOf(node));
    return BLOCKS[node.type] ? `the whole ${BLOCKS[node.type]} on ${lines}` : lines;
  };
  const repair = {
    rule: "carry-on",
    title: `Left out ${listed([...new Set(skipped.map(name))])}`,
    reason:
      "You chose to carry on after the bug, which is still there as a comment. None of that code runs now, so whatever it printed or set before it failed is gone too.",
    problem: null,
    before: snippet.code,
    after: code,
  };
  return {
    ...snippet,
    code,
    repairs: [...snippet.repairs, repair],
    asides: [...snippet.asides, ...skipped.map(asideOf)],
  };
}
