import { words } from "../python/table";

const WORD = /[\p{L}\p{N}_]+/gu;
const FIRST_WORD = /^\s*(?:async +(?=def|for|with))?([\p{L}\p{N}_]+|@)/u;
const KEYWORDS = new Set(
  words(`and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`),
);

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(word);
}

/** The word that a statement starts with, after any `async`. A decorator's is "@". */
export function firstWord(code: string): string {
  return FIRST_WORD.exec(code)?.[1] ?? "";
}

export function leadsWith(code: string, ...wanted: string[]): boolean {
  return wanted.includes(firstWord(code));
}

/** Its last character, spaces aside, is one of these. */
export function endsIn(text: string, characters: string): boolean {
  const last = text.trimEnd().at(-1);
  return last !== undefined && characters.includes(last);
}

/** A blank line, or a comment. */
export function isInert(text: string): boolean {
  const rest = text.trimStart();
  return rest === "" || rest.startsWith("#");
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
