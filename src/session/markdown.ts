function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** A code block that nothing in the text can close. */
export function fenced(text: string, language = "text"): string {
  const fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

export function inlineCode(text: string): string {
  const ticks = "`".repeat(longestTicks(text) + 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + (text.replace(/[\r\n]/g, " ") || " ") + padding + ticks;
}

/** One of our sentences, in which backticks mark code and all else is plain text. */
export function sentence(text: string): string {
  // Two spans that touch would read as a longer fence, and leave their insides as markup.
  const markup = /`[^`]+`(?!`)|[\\`*_[\]<>&#|~!@$]|^[-+=]|:(?=\/\/)/g;
  const oneLine = text.replace(/\s+/g, " ").trim();
  return oneLine.replace(markup, (found, at: number) =>
    found.length > 1 && oneLine[at - 1] !== "`" ? found : found.replace(/[!-/:-@[-`{-~]/g, "\\$&"),
  );
}

/** A table whose cells are all plain text. */
export function table(columns: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const plain = (cell: string) => cell.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~!@$]|:(?=\/\/)/g, "\\$&");
  return [columns.map(plain), columns.map(() => "---"), ...rows.map((row) => row.map(plain))].map(line).join("\n");
}
