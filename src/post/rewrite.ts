import { type Listing, withText } from "./listing";
import { type Masked, mask } from "./scan";
import { statements } from "./statements";

/** Edits each line that is not set aside. Its code shows which parts lie in strings, however many lines they span. */
export function rewriteLines(listing: Listing, edit: (line: Masked) => string): Listing {
  const codes = new Map<number, string>();
  for (const { start, indent, code } of statements(listing)) {
    for (const [i, line] of (indent + code).split("\n").entries()) codes.set(start + i, line);
  }
  return listing.map((line, i) =>
    line.aside ? line : withText(line, edit({ text: line.text, code: codes.get(i) ?? mask(line.text).code })),
  );
}
