import type { SyntaxProblem } from "../python/syntax-problem";

export const MAX_BYTES = 500 * 1024;
const MAX_LINE = 50_000;

/** Why the text is refused without being read, if it is. */
export function oversize(text: string): string | null {
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) {
    return "This is over the limit of 500 KB. Paste only the part that you want to run.";
  }
  const long = text.split(/\r\n?|\n/).findIndex((line) => line.length > MAX_LINE);
  return long < 0 ? null : `Line ${long + 1} is over the limit of 50,000 characters for one line.`;
}

/** Why CPython gave up on the text, if it was for its depth. */
export function overdeep({ type, message }: SyntaxProblem): string | null {
  if (message.includes("too many nested paren")) return "Brackets are nested past Python's limit of 200 levels.";
  if (message.includes("too many levels of indent")) return "Blocks are nested past Python's limit of 100 levels.";
  if (type === "RecursionError" || type === "MemoryError" || message.includes("too many nested")) {
    return "The code is nested past the depth limit of Python's parser, which takes at most 200 levels of brackets.";
  }
  return null;
}
