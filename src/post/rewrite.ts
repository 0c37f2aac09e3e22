import { type Draft, withText } from "./draft";
import { type Masked, mask } from "./scan";
import { statements } from "./statements";

/** Edits each line that is not set aside. Its code shows which parts lie in strings, however many lines they span. */
export function rewriteLines(draft: Draft, edit: (line: Masked) => string): Draft {
  const codes = new Map<number, string>();
  for (const { start, indent, code } of statements(draft)) {
    for (const [i, line] of (indent + code).split("\n").entries()) codes.set(start + i, line);
  }
  return draft.map((line, i) =>
    line.aside ? line : withText(line, edit({ text: line.text, code: codes.get(i) ?? mask(line.text).code })),
  );
}
