import { fileHeadedBy } from "../../src/post/labels";
import {
  hide,
  indentOf,
  isBlank,
  type Line,
  type Listing,
  setAside,
  setBlockAside,
  withText,
} from "../../src/post/listing";
import { looksLikeCode, looksLikeProse } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import type { Aside } from "../../src/post/snippet";
import { type Statement, statements } from "../../src/post/statements";
import { wordsOf } from "../../src/post/words";

const FENCE = /^(`{3,}|~{3,})[ {.]*([\w+-]*)[^`]*$/;
const INLINE = /^(\s*)(`+)([^`]+)\2\s*$/;
const PYTHON = ["py", "ipy", "doctest"];
const SHELLS = ["shell", "console", "cmd", "bat", "powershell"];
const PLAIN = ["text", "txt", "plain", "plaintext", "none", "out", "output"];

export const markdown: TextRule = {
  name: "markdown",
  phase: "unwrap",
  title: "Take the code out of the Markdown",
  summary: "The Python blocks run in order, as one program. The text around them is set aside.",
  example: "Use a set:\n\n```python\nprint(len(set('abca')))\n```\n",
  rewrite(listing) {
    const all = statements(listing);
    const lines = [...listing];
    const fences = all.filter(({ text }) => FENCE.test(text));
    let done = 0;
    for (const statement of all) {
      if (statement.start < done) continue;
      if (FENCE.test(statement.text)) {
        // A lone bare fence is the end of a block whose start was not copied.
        if (fences.length === 1 && wordsOf(statement.text).length === 0)
          return listing.with(statement.start, hide(listing[statement.start] as Line));
        done = unfence(lines, statement);
      } else if (INLINE.test(statement.text)) {
        const line = listing[statement.start] as Line;
        lines[statement.start] = withText(line, line.text.replace(INLINE, "$1$3"));
      } else if (fences.length > 0 && !isLooseCode(statement)) {
        for (let n = statement.start; n < statement.end; n++) lines[n] = setAside(lines[n] as Line, "prose");
      }
    }
    return lines;
  },
};

function isLooseCode(statement: Statement): boolean {
  return (looksLikeCode(statement) || statement.indent.length >= 4) && !looksLikeProse(statement);
}

/** Opens the block in place, and returns the index after it. */
function unfence(lines: Line[], { start, text, indent }: Statement): number {
  const [, marks = "", language = ""] = FENCE.exec(text) ?? [];
  const closing = new RegExp(`^\\s{0,${indent.length + 3}}${marks}+\\s*$`);
  let end = start + 1;
  while (end < lines.length && !closing.test(lines[end]?.text ?? "")) end++;
  const block = lines.slice(start + 1, end);
  const ending = fileHeadedBy(text)?.split(".").at(-1);
  const kind = kindOf((ending ?? language).toLowerCase(), block);
  const margin = block.every((line) => isBlank(line) || indentOf(line.text).length >= indent.length)
    ? indent.length
    : 0;
  if (kind) setBlockAside(lines, start + 1, end, kind);
  else for (const [i, line] of block.entries()) lines[start + 1 + i] = withText(line, line.text.slice(margin));
  for (const at of [start, end])
    if (lines[at]) lines[at] = at === start && ending ? setAside(lines[at], "prose") : hide(lines[at]);
  return end + 1;
}

function kindOf(language: string, block: Listing): Aside["kind"] | null {
  if (
    PYTHON.some((start) => language.startsWith(start)) ||
    block.some(({ text }) => text.trimStart().startsWith(">>> "))
  )
    return null;
  if (language.endsWith("sh") || SHELLS.some((start) => language.startsWith(start))) return "shell";
  if (PLAIN.includes(language)) return "output";
  return language ? "skipped" : null;
}
