import { findData, paragraphEnd } from "./data/find";
import { readLiteral } from "./data/literal";
import { fileHeadedBy, isBareLabel, purposeOf } from "./labels";
import { indentOf, isBlank, type Line, type Listing } from "./listing";
import type { Block, Snippet } from "./snippet";
import { statements } from "./statements";
import { endsIn, isInert } from "./words";

const OUT = /^\s*Out ?\[\d*\]: ?/;
const COMMENT = /^\s*# ?/;
/** A value in a sentence or a comment: "my list is `[1, 2]`, and", "# sizes = [1, 2]". */
const QUOTED_VALUE = /[`“](?:\w+ ?= ?)?([[{][^`”]*[\]}])[`”]/;
const LAST_VALUE = /^\W*\w[^[{]*[ :=]([[{].*[\]}])[.,]?\s*$/;
const RESULT_MARK = /^(?:(?:[-=]+>|→|>>>|(?:out(?:put)?s?|prints|returns|results?|gives)\b:?) *)+/i;
const MAX_INLINE = 5000;

type Placed = Pick<Block, "line" | "endLine" | "text" | "label"> & Partial<Block>;

/** Every stretch of a post that is neither its code nor its prose, with what stands above it. */
export function blocksOf(listing: Listing): Block[] {
  const isComment = commentLines(listing);
  const trailing = trailingResults(listing);
  const blocks: Block[] = [];
  let after: number | null = null;
  let label: Line | undefined;
  const add = (block: Placed) =>
    blocks.push({ after, inComment: false, ...block, purpose: block.purpose ?? purposeOf(block.label) });

  for (let at = 0; at < listing.length; at++) {
    const line = listing[at] as Line;
    if (line.hidden) continue;
    if (line.aside === "output" || line.aside === "skipped") {
      const end = blockEnd(listing, at);
      const block = placed(listing.slice(at, end), ({ text }) => withoutOut(text), label?.text ?? "");
      if (block.text.trim()) add({ ...block, isForeign: line.aside === "skipped" });
      [at, label] = [end - 1, undefined];
    } else if (isComment[at]) {
      let end = at;
      while (isComment[end] || (end < listing.length && isBlank(listing[end]) && isComment[end + 1])) end++;
      for (const block of inComments(listing.slice(at, end))) add({ ...block, inComment: true });
      const lone = end === at + 1 && listing[at - 1]?.origin === after ? line.text.replace(COMMENT, "") : "";
      if (readLiteral(lone) && blocks.at(-1)?.line !== line.origin)
        add({ ...placed([line], () => lone, ""), inComment: true });
      const last = listing[end - 1];
      if (last && (isBareLabel(last.text) || fileHeadedBy(last.text) || endsIn(last.text, ":"))) label = last;
      at = end - 1;
    } else if (line.aside) {
      label = line.aside === "broken" ? undefined : line;
      for (const block of line.aside === "prose" ? inlineValue(line) : []) add(block);
    } else if (!isInert(line.text)) {
      [after, label] = [line.origin ?? after, undefined];
      const result = trailing.get(at);
      if (result) add({ ...placed([line], () => result, ""), purpose: "output", inComment: true });
    }
  }
  // A puzzle gives its sample input and output first, and its code after them.
  const isPuzzle = blocks.some(({ purpose }) => purpose === "input");
  return blocks.map((block) =>
    isPuzzle && block.after === null && block.purpose === "output" ? { ...block, purpose: "wanted" } : block,
  );
}

/** What the author says that the code printed, by the line of code that it follows. */
export function authorOutputOf(blocks: Block[]): Snippet["authorOutput"] {
  const found: Snippet["authorOutput"] = [];
  for (const { after, text, purpose, inComment, isForeign } of blocks) {
    if (after === null || purpose === "input" || purpose === "file" || isForeign || inComment) continue;
    const last = found.at(-1);
    if (last?.line === after) last.text += `\n${text}`;
    else found.push({ line: after, text });
  }
  return found;
}

function placed(lines: Line[], textOf: (line: Line) => string, label: string): Placed {
  const filled = lines.slice(
    Math.max(
      lines.findIndex((line) => textOf(line).trim()),
      0,
    ),
  );
  const [line, endLine] = [filled[0]?.origin ?? 0, filled.at(-1)?.origin ?? 0];
  return { line, endLine, text: filled.map(textOf).join("\n"), label };
}

const withoutOut = (text: string) => text.replace(OUT, "");

/** What Python answered at a prompt is one block, whatever blank lines it holds. */
function blockEnd(listing: Listing, start: number): number {
  const { aside, block } = listing[start] as Line;
  let end = start;
  while (
    end < listing.length &&
    (isBlank(listing[end]) || (listing[end]?.aside === aside && listing[end]?.block === block))
  )
    end++;
  while (isBlank(listing[end - 1])) end--;
  return end;
}

function commentLines(listing: Listing): boolean[] {
  const isComment = listing.map(({ text, aside, origin }) => !aside && origin !== null && COMMENT.test(text));
  for (const { start, end } of statements(listing)) isComment.fill(false, start, end);
  return isComment;
}

function inComments(lines: Line[]): Placed[] {
  const bare = ({ text }: Line) => text.replace(COMMENT, "").replace(/^>>> |^Out ?\[\d*\]: ?/, "");
  const texts = lines.map(bare);
  const isLabel = (text: string) =>
    !indentOf(text) && (endsIn(text, ":") || isBareLabel(text) || fileHeadedBy(text) !== null);
  const bodies = texts.map((text) => (isLabel(text) ? null : text));
  const stretches = findData(bodies, (text) => /^[\w.()]+\s*$/.test(text));
  const starts = new Set(stretches.map(({ start }) => start));
  for (const [i, text] of texts.entries()) {
    const isSaid =
      bodies[i] === null && (isBareLabel(text) || purposeOf(text) === "file" || purposeOf(text) === "wanted");
    const start = texts[i + 1]?.trim() ? i + 1 : i + 2;
    if (isSaid && bodies[start]?.trim() && !starts.has(start))
      stretches.push({ start, end: paragraphEnd(bodies, start) });
  }
  const labelAbove = (start: number) =>
    texts.slice(Math.max(start - 2, 0), start).findLast((text) => text.trim()) ?? "";
  const blocks = stretches.map(({ start, end }) => placed(lines.slice(start, end), bare, labelAbove(start)));
  const isTaken = ({ origin }: Line) =>
    blocks.some(({ line, endLine }) => line <= (origin ?? 0) && (origin ?? 0) <= endLine);
  const single = lines.flatMap((line) => {
    const result = markedResult(bare(line));
    const found: Placed[] = result ? [{ ...placed([line], () => result, ""), purpose: "output" }] : inlineValue(line);
    return found.length > 0 && isTaken(line) ? [] : found;
  });
  return [...blocks, ...single].sort((a, b) => a.line - b.line);
}

/** "=> 3" and "Output: 3" give a result. "Returns the sum" describes one. */
function markedResult(comment: string): string | null {
  const mark = RESULT_MARK.exec(comment)?.[0] ?? "";
  const result = comment.slice(mark.length).trim();
  return mark && result && (readLiteral(result) || mark.toLowerCase().startsWith("output:")) ? result : null;
}

function inlineValue(line: Line): Placed[] {
  if (line.text.length > MAX_INLINE) return [];
  const value = (QUOTED_VALUE.exec(line.text) ?? LAST_VALUE.exec(line.text))?.[1];
  if (!value || !readLiteral(value)) return [];
  const [before = "", after = ""] = line.text.split(value);
  return [{ ...placed([line], () => value, before + after), purpose: purposeOf(before) }];
}

/** The results that comments give at the end of top-level `print` calls, by the index of the line. */
function trailingResults(listing: Listing): Map<number, string> {
  const results = new Map<number, string>();
  for (const { end, indent, text, code } of statements(listing)) {
    const comment = text.slice(code.trimEnd().length).replace(COMMENT, "").trim();
    if (indent || !comment || !code.startsWith("print")) continue;
    const result = markedResult(comment) ?? (readLiteral(comment) ? comment : null);
    if (result) results.set(end - 1, result);
  }
  return results;
}
