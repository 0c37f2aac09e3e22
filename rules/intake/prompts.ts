import { hide, indentOf, isBlank, type Line, type Listing, setAside, withText } from "../../src/post/listing";
import { looksLikeCode } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import { mask, NOTHING_OPEN, scanLine } from "../../src/post/scan";
import { statementAt } from "../../src/post/statements";
import { endsIn, leadsWith } from "../../src/post/words";

const PROMPT = /^\s*(?:>>>(?!>)|In ?\[[\d *]*\]:|\(Pdb\)|ipdb>) ?/;
const MORE = /^\s*(?:\.{3,}:|\.\.\.(?= |\t|$)|…(?= |$)) ?/;
const OUT = /^\s*Out ?\[\d*\]:/;
const LOOKAHEAD = 30;
const SILENT = /^(?:import |from |[\w.,[\] ]+=[^=])/;

export const prompts: TextRule = {
  name: "prompts",
  phase: "unwrap",
  title: "Remove the prompts",
  summary: "This is a transcript. What follows `>>>` or `In [1]:` is code, and what Python answered is set aside.",
  example: ">>> sizes = [3, 1, 2]\n>>> print(sorted(sizes))\n[1, 2, 3]\n",
  misreads: ({ code }, facts) =>
    (/^In ?\[\d+\]:/.test(code) && !facts.bound.has("In")) || (OUT.test(code) && !facts.bound.has("Out")),
  rewrite(listing) {
    const lines = [...listing];
    for (let at = 0; at < lines.length; ) {
      const line = lines[at] as Line;
      if (line.aside) at++;
      else if (OUT.test(line.text)) at = readOutput(lines, at, () => false);
      else if (PROMPT.test(line.text)) at = readEntry(lines, at);
      else at = statementAt(listing, at).end;
    }
    return lines;
  },
};

/** Reads what was typed at one prompt, and its answer. Returns the index after them. */
function readEntry(lines: Line[], start: number): number {
  const first = lines[start] as Line;
  const typed = first.text.replace(PROMPT, "");
  if (!typed.trim()) {
    // A notebook puts the prompt on a line of its own, above the cell.
    lines[start] = hide(first);
    return start + 1;
  }
  if (isResult(lines, start, typed)) {
    lines[start] = setAside(first, "output");
    return start + 1;
  }
  lines[start] = { ...first, text: typed, prompted: !indentOf(typed) };
  const width = first.text.length - typed.length;
  const margin = indentOf(first.text).length;
  let open = scanLine(typed, NOTHING_OPEN);
  let inBlock = leadsWith(open.code, "@") || endsIn(open.code, ":");
  let at = start + 1;
  for (; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.aside || PROMPT.test(line.text) || OUT.test(line.text)) break;
    if (isBlank(line) && MORE.test(lines[at + 1]?.text ?? "")) continue;
    const depth = indentOf(line.text).length;
    const aligned = depth >= width && first.text.includes("In") && looksLikeCode(mask(line.text.trim()));
    const unfinished = open.quote || open.brackets || open.code.endsWith("\\");
    const sameBlock = inBlock && (depth > margin || leadsWith(line.text, "else", "elif", "except", "finally", "def"));
    if (MORE.test(line.text)) lines[at] = withText(line, line.text.replace(MORE, ""));
    else if (aligned) lines[at] = withText(line, line.text.slice(width));
    else if (open.quote || (unfinished && !isBlank(line)) || sameBlock) {
      lines[at] = withText(line, line.text.slice(Math.min(margin, depth)));
    } else break;
    open = scanLine(lines[at]?.text ?? "", open);
    inBlock = !MORE.test(line.text) && (inBlock || open.code.trimEnd().endsWith(":"));
  }
  // An assignment prints nothing, so code right below it was typed without its prompt.
  const silent = SILENT.test(typed) && at === start + 1;
  return readOutput(lines, at, (line) => silent && looksLikeCode(mask(line.text.trim())));
}

/** Some authors write `>>>` before a result, under code that has no prompt. */
function isResult(lines: Listing, at: number, typed: string): boolean {
  const above = lines[at - 1];
  if (!above || above.prompted || above.aside || !above.text.startsWith("print")) return false;
  return !looksLikeCode(mask(typed));
}

function readOutput(lines: Line[], start: number, isCode: (line: Line) => boolean): number {
  let at = start;
  for (; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (isBlank(line) && goesOn(lines, at)) continue;
    if (line.aside || isBlank(line) || PROMPT.test(line.text) || (at === start && isCode(line))) break;
    if (!line.text.trimStart().startsWith("#")) lines[at] = setAside(line, "output");
  }
  return at;
}

/** Output may hold blank lines, which shows when what follows them runs straight into the next prompt. */
function goesOn(lines: Listing, blank: number): boolean {
  const ahead = lines.slice(blank, blank + LOOKAHEAD);
  const rest = ahead.slice(ahead.findIndex((line) => !isBlank(line)));
  const end = rest.findIndex((line) => isBlank(line) || PROMPT.test(line.text));
  const isOutput = ({ text }: Line) => !looksLikeCode(mask(text.trim())) && !text.endsWith(":");
  return end > 0 && !isBlank(rest[end]) && rest.slice(0, end).every(isOutput);
}
