export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function errorLine({ type, message }: { type: string; message: string }): string {
  return message ? `${type}: ${message}` : type;
}

/** [4, 5, 6, 9] reads "Lines 4–6 and 9". */
export function nameLines(lines: number[]): string {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && last[1] === line - 1) last[1] = line;
    else runs.push([line, line]);
  }
  const parts = runs.slice(0, 5).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
  if (runs.length > 5) parts.push("others");
  return `${lines.length === 1 ? "Line" : "Lines"} ${new Intl.ListFormat("en-GB").format(parts)}`;
}
