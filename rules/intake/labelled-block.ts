import { codeLines } from "../../src/post/code-lines";
import { fileHeadedBy, fileNamedIn, isBareLabel, purposeOf } from "../../src/post/labels";
import { indentOf, isBlank, type Line, type Listing, setBlockAside } from "../../src/post/listing";
import { looksLikeProse } from "../../src/post/looks";
import type { PasteFacts, TextRule } from "../../src/post/rule";
import { mask } from "../../src/post/scan";
import { statements } from "../../src/post/statements";
import { endsIn, firstWord, isInert, isKeyword, wordsOf } from "../../src/post/words";

const WORK = /\w[([]|[A-Za-z_]\w*\.[A-Za-z_]\w*\(/;
const VERBS = ["gives", "yields", "produces", "prints", "returns", "outputs"];

export const labelledBlock: TextRule = {
  name: "labelled-block",
  phase: "read",
  always: true,
  title: "Set labelled blocks aside",
  summary:
    "What stands under “Output:”, “Sample input:” or a data file's name is not code, even where it could pass for Python.",
  example: "print('quay'.upper())\n\nOutput:\n\n    QUAY\n",
  rewrite(listing, facts) {
    const isCode = codeLines(listing);
    const inside = new Set(
      statements(listing).flatMap(({ start, end }) => (isCode[start] || facts.valid ? range(start + 1, end) : [])),
    );
    const lines = [...listing];
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as Line;
      if (inside.has(at) || !isHeading(line, isCode[at] ?? false, facts)) continue;
      const [start, end] = below(lines, at, facts);
      // A comment such as "# Output" more often heads the code that makes it.
      if (end > start) setBlockAside(lines, start, end, "output");
      if (!line.aside && !isInert(line.text) && (end > start || !facts.valid)) lines[at] = { ...line, aside: "prose" };
      at = Math.max(at, end - 1);
    }
    return lines;
  },
};

const range = (start: number, end: number) => Array.from({ length: end - start }, (_, i) => start + i);

function isHeading({ text, aside, hidden, prompted }: Line, isCode: boolean, { valid, bound }: PasteFacts): boolean {
  if (!text.trim() || prompted || hidden || (aside && aside !== "prose" && aside !== "shell")) return false;
  if (isCode && !endsIn(text, ":")) return false;
  if (fileHeadedBy(text)) return !fileNamedIn(text)?.endsWith(".py") && !bound.has(firstWord(text));
  // A lone `result` or `output` is a variable.
  if (isBareLabel(text))
    return (
      !isCode &&
      (isInert(text) ||
        (!valid &&
          (endsIn(text, ":*-") ||
            text.trim() !== text.trim().toLowerCase() ||
            (VERBS.includes(text.trim()) && !bound.has(text.trim())))))
    );
  if (isInert(text) || valid || (isCode && !looksLikeProse(mask(text)))) return false;
  const purpose = purposeOf(text);
  return !isCode && purpose !== "other" && (purpose !== "output" || endsIn(text, ":") || text.includes(".py"));
}

/** The fenced or indented block below a label, or else its paragraph. Empty when that is code after all. */
function below(lines: Listing, at: number, facts: PasteFacts): [start: number, end: number] {
  const label = lines[at] as Line;
  let start = at + 1;
  while (start < lines.length && (isBlank(lines[start]) || lines[start]?.hidden)) start++;
  const isFenced = lines[start - 1]?.hidden;
  const isDeeper = (line: Line | undefined) => indentOf(line?.text ?? "").length > indentOf(label.text).length + 1;
  const isIndented =
    isDeeper(lines[start]) &&
    isDeeper(lines[start + 1] && !isBlank(lines[start + 1]) ? lines[start + 1] : lines[start]);
  const isFile = purposeOf(label.text) === "file";
  let end = start;
  for (let next = start; next < lines.length; next++) {
    const line = lines[next] as Line;
    if (isBlank(line)) continue;
    if (line.hidden || line.prompted || (line.aside && line.aside !== "prose")) break;
    const goesOn = (isIndented && isDeeper(line)) || (isFile && "[<".includes(line.text.trimStart().charAt(0)));
    if (!isFenced && next > end && (!goesOn || isStatement(line.text))) break;
    if (!isFenced && (isInert(line.text) || isHeading(line, false, facts) || (next > start && isStatement(line.text))))
      break;
    end = next + 1;
  }
  const texts = lines.slice(start, end).map(({ text }) => text);
  const isSure = !isInert(label.text) && (isBareLabel(label.text) || fileHeadedBy(label.text) !== null);
  const isPython = lines[start - 1]?.hidden && lines[start - 1]?.text.includes("py") && !isSure;
  const isWork = (text: string) =>
    isStatement(text) || (!isSure && doesWork(text, facts, isInert(label.text) && !isFile));
  const isSentence = !isFenced && !isSure && texts.every((text) => looksLikeProse(mask(text)));
  return isPython || isSentence || texts.some(isWork) ? [start, start] : [start, end];
}

/** No data or output starts like this. */
function isStatement(text: string): boolean {
  const code = mask(text.trim()).code.trimEnd();
  const word = firstWord(code);
  if (word === "print") return endsIn(code, `)"'`) || wordsOf(code).length === 2;
  if (word === "import" || word === "from") return /^(?:from \S+ )?import [\w.*, ]+$/.test(code);
  return (isKeyword(word) && endsIn(code, ":")) || /^[\w.[\]"', ]+ = .*\w\(.*\)$/.test(code);
}

/** It calls something, or reads a name of the code. */
function doesWork(text: string, { bound }: PasteFacts, assignsToo: boolean): boolean {
  const { code } = mask(text.trim());
  if (assignsToo && (code.includes("=") || isKeyword(firstWord(code)))) return true;
  const isArray = code.startsWith("array(");
  const isRow = code.trimEnd().includes("  ") || (code.includes(",") && !code.includes(" "));
  return (
    !isArray &&
    !isRow &&
    (WORK.test(code) ||
      (wordsOf(code.slice(code.indexOf("=") + 1)).some((word) => bound.has(word)) && !code.includes(":")))
  );
}
