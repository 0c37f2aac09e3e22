const CODING = /^[ \t\f]*#.*?coding[:=][ \t]*([\w.-]+)/;

/** The encoding that one of a file's first two lines declares (PEP 263), and the index of that line. */
export function declaredCoding(lines: string[]): { name: string; index: number } | null {
  for (const [index, line] of lines.slice(0, 2).entries()) {
    const name = CODING.exec(line)?.[1];
    if (name) return { name, index };
  }
  return null;
}
