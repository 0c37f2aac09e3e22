const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except finally for from global " +
  "if import in is lambda nonlocal not or pass raise return try while with yield";

const TOKEN = new RegExp(
  [
    "(?<comment>#.*)",
    String.raw`(?<string>"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`,
    String.raw`(?<keyword>\b(?:${KEYWORDS.replaceAll(" ", "|")})\b)`,
  ].join("|"),
  "g",
);

export interface Token {
  text: string;
  kind?: string;
}

/** Rough colouring of Python, by line, for the places that do without Monaco. */
export function highlight(code: string): Token[][] {
  const lines: Token[][] = [[]];
  function add(text: string, kind?: string): void {
    text.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push({ text: part, kind });
    });
  }
  let done = 0;
  for (const match of code.matchAll(TOKEN)) {
    add(code.slice(done, match.index));
    add(match[0], Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0]);
    done = match.index + match[0].length;
  }
  add(code.slice(done));
  return lines;
}

/** Cuts a line's tokens into those before, inside and after a range of columns. */
export function cut(tokens: Token[], from: number, to: number): [Token[], Token[], Token[]] {
  function between(start: number, end: number): Token[] {
    let offset = 0;
    return tokens.flatMap((token) => {
      const text = token.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += token.text.length;
      return text ? [{ ...token, text }] : [];
    });
  }
  return [between(0, from), between(from, to), between(to, Infinity)];
}
