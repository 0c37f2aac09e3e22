import type { Aside } from "./snippet";

export interface Line {
  text: string;
  /** Its line in the paste; null when a repair added it. */
  origin: number | null;
  aside?: Aside["kind"];
  /** Markup, such as a code fence, that would only clutter the program as a comment. */
  hidden?: boolean;
  /** The first line of the block that it was set aside with, where a fence, a label or its form shows that. */
  block?: number;
  /** It stood after a prompt, so it is surely code and starts a statement. */
  prompted?: boolean;
}

/** A paste on its way to being Python. */
export type Listing = readonly Line[];

export function listingOf(text: string): Listing {
  return text.split("\n").map((line, i) => ({ text: line, origin: i + 1 }));
}

export function indentOf(text: string): string {
  return /^[ \t]*/.exec(text)?.[0] ?? "";
}

export function isBlank(line: Line | undefined): boolean {
  return !line?.text.trim();
}

export function setAside(line: Line, aside: Aside["kind"]): Line {
  return line.aside || isBlank(line) ? line : { ...line, aside };
}

/** Sets lines aside as one block, in place. It overrules an earlier guess that they are prose. */
export function setBlockAside(lines: Line[], start: number, end: number, aside: Aside["kind"]): void {
  const block = lines[start]?.origin ?? undefined;
  for (let at = start; at < end; at++) if (!isBlank(lines[at])) lines[at] = { ...(lines[at] as Line), aside, block };
}

export function hide(line: Line): Line {
  return { ...line, aside: "prose", hidden: true };
}

export function withText(line: Line, text: string): Line {
  return text === line.text ? line : { ...line, text };
}

export function insertLines(listing: Listing, at: number, ...texts: string[]): Listing {
  return listing.toSpliced(at, 0, ...texts.map((text) => ({ text, origin: null })));
}

/** One line of Python for each line of the listing. */
export function render(listing: Listing): string {
  return listing.map(renderLine).join("\n");
}

export function renderLine({ text, aside, hidden }: Line): string {
  if (!aside) return text;
  if (hidden) return "";
  if (text.trimStart().startsWith("#")) return text;
  // Output keeps its columns; anything else keeps its place in the block.
  const indent = aside === "output" ? "" : indentOf(text);
  return `${indent}# ${text.slice(indent.length)}`;
}
