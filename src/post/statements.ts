import { indentOf, isBlank, type Line, type Listing, setAside } from "./listing";
import { type Masked, NOTHING_OPEN, type Open, outsideBrackets, scanLine } from "./scan";
import type { Aside } from "./snippet";
import { endsIn, firstWord, isInert, isKeyword, leadsWith } from "./words";

/** A logical line: a simple statement or the header of a block. `text` and `code` leave out the indent. */
export interface Statement extends Masked {
  /** Indexes into the listing; `end` is exclusive. */
  start: number;
  end: number;
  indent: string;
}

/** How far to look for the bracket that would close a statement. */
const LOOKAHEAD = 40;
const NEVER_IN_BRACKETS =
  /^\s*(?:(?:def|class|import|return|while|with|elif|except|raise)\s|from \S+ import |(?:try|else):|print\s+["'\w]|```|~~~|>>>|In \[|Out\[)/;
const ASSIGNMENT = /^\s*[\w.]+\s*[-+*]?=[^=]/;
const ENDS_OPEN = /(?:[,([{+\-*/%|&=\\]|\b(?:and|or|in|not))$/;
const STARTS_OPEN = /^\s*(?:[,)\]}+*/%|&.]|(?:and|or)\b|\w{0,2}["'])/;

const cache = new WeakMap<Listing, Statement[]>();

/** Splits at the places where the author meant a statement to end, even when a bracket or quote is missing. */
export function statements(listing: Listing): Statement[] {
  const known = cache.get(listing);
  if (known) return known;
  const found: Statement[] = [];
  for (let start = 0; start < listing.length; ) {
    const line = listing[start] as Line;
    const statement = line.aside || isInert(line.text) ? null : statementAt(listing, start);
    if (statement) found.push(statement);
    start = statement?.end ?? start + 1;
  }
  cache.set(listing, found);
  return found;
}

export function statementAt(listing: Listing, start: number): Statement {
  const indent = indentOf(listing[start]?.text ?? "");
  const codes: string[] = [];
  let open = NOTHING_OPEN;
  let last = "";
  let length = 0;
  let quoteOpened = 0;
  for (let i = start; i < listing.length; i++) {
    const line = listing[i] as Line;
    if (i > start && (line.aside || line.prompted)) break;
    const scanned = scanLine(line.text, open);
    const filled = Boolean(open.quote || scanned.code.trim());
    if (i > start && filled && !open.quote && !last.endsWith("\\") && !continues(listing, i, open, last, indent)) break;
    codes.push(scanned.code);
    if (!open.quote) quoteOpened = codes.length;
    // A missing quote swallows the line's closing brackets, which says nothing of the lines below.
    open = scanned.unclosed && i === start ? NOTHING_OPEN : scanned;
    if (filled) [last, length] = [scanned.code.trimEnd(), codes.length];
    if (!open.quote && !open.brackets && !(filled && line.text.endsWith("\\") && last.endsWith("\\"))) break;
  }
  if (open.quote) length = unclosedStringLength(listing, start, quoteOpened, length);
  const end = start + Math.max(length, 1);
  const texts = listing.slice(start, end).map((line) => line.text);
  const joined = (lines: string[]) => lines.join("\n").slice(indent.length);
  return { start, end, indent, text: joined(texts), code: joined(codes.slice(0, end - start)) };
}

function continues(listing: Listing, at: number, open: Open, last: string, indent: string): boolean {
  const text = listing[at]?.text ?? "";
  if (startsAnew(text, last, indent)) return false;
  const deeper = indentOf(text).length > indent.length;
  const afterGap = isBlank(listing[at - 1]) && !deeper && /^\s*[A-Za-z_]/.test(text);
  // After `f(` or `def f(a:`, a line that is no item of a list is as likely to be the next statement.
  const isDoubtful = last.endsWith(":") || (!deeper && endsIn(last, "([") && !endsIn(scanLine(text).code, ",([{"));
  if (!afterGap && !isDoubtful && (ENDS_OPEN.test(last.slice(-5)) || STARTS_OPEN.test(text))) return true;
  if (last.endsWith(":") && open.brackets.endsWith("{")) return true;
  if (deeper && !last.endsWith(":")) return true;
  for (const line of listing.slice(at, at + LOOKAHEAD)) {
    if (line.aside || line.prompted || (!open.quote && startsAnew(line.text, last, indent))) return false;
    const scanned = scanLine(line.text, open);
    if (!scanned.brackets) return true;
    open = scanned;
    last = scanned.code.trimEnd() || last;
  }
  return false;
}

function startsAnew(text: string, last: string, indent: string): boolean {
  if (NEVER_IN_BRACKETS.test(text)) return true;
  return ASSIGNMENT.test(text) && indentOf(text).length <= indent.length && !ENDS_OPEN.test(last.slice(-5));
}

/** A string that never closes is taken to stop where code seems to start again. */
function unclosedStringLength(listing: Listing, start: number, opened: number, most: number): number {
  const depth = indentOf(listing[start]?.text ?? "").length;
  let length = opened;
  for (let i = opened; i < most; i++) {
    const line = listing[start + i] as Line;
    if (isBlank(line)) continue;
    const isCode = NEVER_IN_BRACKETS.test(line.text) || ASSIGNMENT.test(line.text) || /^\s*[\w.]+\(/.test(line.text);
    if (isCode || indentOf(line.text).length < depth) break;
    length = i + 1;
  }
  return length;
}

export function isHeader({ code }: Masked): boolean {
  return code.trimEnd().endsWith(":");
}

export function isDefinition({ code }: Masked): boolean {
  return leadsWith(code, "@", "def", "class");
}

export function isClause({ code }: Masked): boolean {
  return leadsWith(code, "else", "elif", "except", "finally");
}

/** The statement and those indented under it. */
export function withBody(all: Statement[], header: Statement): Statement[] {
  return runFrom(all, header, (next) => next.indent.length > header.indent.length);
}

/** The statement and those after it, for as long as they pass the test. */
export function runFrom(
  all: Statement[],
  first: Statement,
  test: (next: Statement, previous: Statement) => boolean,
): Statement[] {
  const rest = all.slice(all.indexOf(first));
  const stop = rest.findIndex((next, i) => i > 0 && !test(next, rest[i - 1] as Statement));
  return stop < 0 ? rest : rest.slice(0, stop);
}

export function setStatementsAside(listing: Listing, chosen: Statement[], kind: Aside["kind"]): Listing {
  const lines = [...listing];
  for (const { start, end } of chosen) for (let i = start; i < end; i++) lines[i] = setAside(lines[i] as Line, kind);
  return lines;
}

/** An expression, or the `name: value` that Python reads as an annotation. */
export function isBareValue(statement: Statement): boolean {
  const { code } = statement;
  const assigns = outsideBrackets(code, "=").some(
    (at) => !"=!<>".includes(code.charAt(at - 1)) && code[at + 1] !== "=",
  );
  const isStatement = isKeyword(firstWord(code)) || leadsWith(code, "@", "print") || code.trim() === "...";
  return !isStatement && !isHeader(statement) && !assigns;
}
