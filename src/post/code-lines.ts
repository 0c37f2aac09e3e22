import type { Listing } from "./listing";
import { head, isPrintedArray, looksLikeCode } from "./looks";
import { type Statement, statements } from "./statements";
import { endsIn } from "./words";

const COLUMNS = /\S(?: {2,}|\t)[^\s#]/;

/** It starts as code does, and is not the row of a table that happens to start with `class` or `f(x)`. */
function isSurelyCode(statement: Statement, listing: Listing): boolean {
  if (listing[statement.start]?.prompted) return true;
  const line = head(statement);
  const isRow = COLUMNS.test(line) && !line.includes("=") && !endsIn(line, ":,([{)") && !line.startsWith("print ");
  return looksLikeCode(statement) && !isPrintedArray(statement) && !isRow;
}

/** For each line, whether it is a part of such a statement. */
export function codeLines(listing: Listing): boolean[] {
  const isCode = listing.map(() => false);
  for (const statement of statements(listing)) {
    if (isSurelyCode(statement, listing)) isCode.fill(true, statement.start, statement.end);
  }
  return isCode;
}
