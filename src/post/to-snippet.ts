import { authorOutputOf, blocksOf } from "./blocks";
import { FILE_MARK } from "./folder";
import { fileHeadedBy, fileNamedIn, isLabel, purposeOf } from "./labels";
import { type Line, type Listing, render } from "./listing";
import type { Aside, Snippet } from "./snippet";
import { statements } from "./statements";
import { endsIn } from "./words";

export function toSnippet(listing: Listing): Omit<Snippet, "repairs" | "notices" | "isPython2"> {
  const shown = listing.filter((line) => !line.hidden);
  const blocks = blocksOf(listing);
  return {
    code: render(shown),
    lineMap: shown.map((line) => line.origin),
    asides: asidesOf(listing),
    authorOutput: authorOutputOf(blocks),
    blocks,
    headings: headingsOf(listing),
  };
}

function asidesOf(listing: Listing): Aside[] {
  const found: Aside[] = [];
  for (const { aside: kind, origin } of listing) {
    if (!kind || origin === null) continue;
    const last = found.at(-1);
    if (last?.kind === kind && last.endLine === origin - 1) last.endLine = origin;
    else found.push({ line: origin, endLine: origin, kind });
  }
  return found;
}

function headingsOf(listing: Listing): Snippet["headings"] {
  const isTopLevel = listing.map(() => true);
  const all = statements(listing);
  for (const [i, { start, end, indent }] of all.entries())
    isTopLevel.fill(false, indent ? (all[i - 1]?.end ?? start) : start, end);
  const isJoined = listing[0]?.text.startsWith(FILE_MARK) ?? false;
  return listing.flatMap((line, i) => {
    if (isJoined && !line.text.startsWith(FILE_MARK)) return [];
    const path = (isJoined || isTopLevel[i]) && line.text.includes(".py") ? fileBelow(line) : null;
    return path?.endsWith(".py") && !path.split("/").includes("..") && line.origin !== null
      ? [{ line: line.origin, path }]
      : [];
  });
}

function fileBelow({ text, aside }: Line): string | null {
  if (aside === "output" || aside === "skipped" || aside === "broken") return null;
  const introduces = aside !== "shell" && isLabel(text) && endsIn(text, ":") && purposeOf(text) === "other";
  return fileHeadedBy(text) ?? (introduces ? fileNamedIn(text) : null);
}
