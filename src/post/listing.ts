import type { Aside, Snippet } from "./snippet";
import { isInert } from "./words";

export interface Line {
  text: string;
  /** Its line in the paste; null when a repair added it. */
  origin: number | null;
  aside?: Aside["kind"];
  /** Markup, such as a code fence, that would only clutter the program as a comment. */
  hidden?: boolean;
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

export function toSnippet(listing: Listing): Omit<Snippet, "repairs" | "notices"> {
  const shown = listing.filter((line) => !line.hidden);
  return {
    code: render(shown),
    lineMap: shown.map((line) => line.origin),
    asides: asides(listing),
    authorOutput: authorOutput(listing),
  };
}

function asides(listing: Listing): Aside[] {
  const found: Aside[] = [];
  for (const { aside: kind, origin } of listing) {
    if (!kind || origin === null) continue;
    const last = found.at(-1);
    if (last?.kind === kind && last.endLine === origin - 1) last.endLine = origin;
    else found.push({ line: origin, endLine: origin, kind });
  }
  return found;
}

function authorOutput(listing: Listing): Snippet["authorOutput"] {
  const found: Snippet["authorOutput"] = [];
  let follows: number | null = null;
  for (const { text, aside, origin } of listing) {
    if (!aside && !isInert(text)) follows = origin ?? follows;
    if (aside !== "output" || follows === null) continue;
    const shown = text.replace(/^\s*Out ?\[\d*\]: ?/, "");
    const last = found.at(-1);
    if (last?.line === follows) last.text += `\n${shown}`;
    else if (shown.trim()) found.push({ line: follows, text: shown });
  }
  return found;
}
