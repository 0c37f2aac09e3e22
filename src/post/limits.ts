import type { SyntaxProblem } from "../python/syntax-problem";
import { indentOf } from "./listing";
import { leadsWith, linesOf } from "./words";

export const MAX_BYTES = 500 * 1024;
const MAX_LINE = 50_000;
/** A shorter chain of `elif`s is not what took the parser too deep. */
const DEEP_CHAIN = 200;

/** Why the text is refused without being read, if it is. */
export function oversize(text: string): string | null {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    return "This is over the limit of 500 KB. Paste only the part that you want to run.";
  }
  const long = linesOf(text).findIndex((line) => line.length > MAX_LINE);
  return long < 0 ? null : `Line ${long + 1} is over the limit of 50,000 characters for one line.`;
}

/** Why CPython gave up on the text, if it was for its depth. */
export function overdeep({ type, message }: SyntaxProblem, text: string): string | null {
  if (message.includes("too many nested paren")) return "Brackets are nested past Python's limit of 200 levels.";
  if (message.includes("too many levels of indent")) return "Blocks are nested past Python's limit of 100 levels.";
  if (type !== "RecursionError" && type !== "MemoryError" && !message.includes("too many nested")) return null;
  const elifs = longestElifChain(text);
  const cause =
    elifs > DEEP_CHAIN
      ? `An \`if\` has ${elifs} \`elif\`s, and Python nests each inside the one before.`
      : "An expression has too many operators or calls in a row, or over 200 levels of brackets.";
  return `${cause} That is past the depth limit of Python's parser in a browser.`;
}

function longestElifChain(text: string): number {
  const chains = new Map<string, number>();
  let longest = 0;
  for (const line of linesOf(text).filter((line) => leadsWith(line, "if", "elif"))) {
    const length = leadsWith(line, "if") ? 0 : (chains.get(indentOf(line)) ?? 0) + 1;
    chains.set(indentOf(line), length);
    longest = Math.max(longest, length);
  }
  return longest;
}
