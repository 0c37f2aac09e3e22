import { codeLines } from "../../src/post/code-lines";
import { fileHeadedBy, fileNamedIn, isBareLabel, purposeOf } from "../../src/post/labels";
import { indentOf, isBlank, type Line, type Listing, setBlockAside } from "../../src/post/listing";
import { isPrintedArray, looksLikeProse } from "../../src/post/looks";
import type { PasteFacts, TextRule } from "../../src/post/rule";
import { mask } from "../../src/post/scan";
import { statements } from "../../src/post/statements";
import { endsIn, firstWord, isInert, isKeyword, wordsOf } from "../../src/post/words";

const VERBS = ["gives", "yields", "produces", "prints", "returns", "outputs"];
const CALL = /\w[([]/;
const ATTRIBUTE = /[A-Za-z_]\w*\.[A-Za-z_]/;
const ASSIGNMENT = /^[\w.[\]"', ]+? *=(?!=)/;
const IMPORT = /^(?:from \S+ )?import [\w.*, ]+$/;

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
    if (facts.valid) for (const { start, end } of statements(listing)) isCode.fill(true, start + 1, end);
    const mentions = new Map<string, number[]>();
    for (const { start, code } of statements(listing).filter((statement) => isCode[statement.start])) {
      for (const word of wordsOf(code)) mentions.get(word)?.push(start) ?? mentions.set(word, [start]);
    }
    const lines = [...listing];
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as Line;
      if (isCode[at] || !introduces(line, facts)) continue;
      const [start, end] = extentBelow(lines, at, facts);
      const isName = (word: string) => mentions.get(word)?.some((place) => place < start || place >= end) ?? false;
      const isBlock = end > start && !holdsCode(line, lines.slice(start, end), isName, lines[start - 1]);
      if (isBlock) setBlockAside(lines, start, end, "output");
      if (!line.aside && !isInert(line.text) && (isBlock || !facts.valid)) lines[at] = { ...line, aside: "prose" };
      if (isBlock) at = end - 1;
    }
    return lines;
  },
};

function introduces({ text, aside, hidden, prompted }: Line, { valid, bound }: PasteFacts): boolean {
  if (!text.trim() || prompted || hidden || (aside && aside !== "prose" && aside !== "shell")) return false;
  if (fileHeadedBy(text)) return !fileNamedIn(text)?.endsWith(".py") && !bound.has(firstWord(text));
  if (isInert(text)) return isBareLabel(text);
  if (valid) return false;
  const word = text.trim();
  // A lone `result` or `output` is a variable.
  if (isBareLabel(text))
    return endsIn(word, ":*-") || word !== word.toLowerCase() || (VERBS.includes(word) && !bound.has(word));
  const purpose = purposeOf(text);
  return purpose === "output" ? endsIn(text, ":") || text.includes(".py") : purpose !== "other";
}

/** The fenced or indented block below a label, or else its paragraph. */
function extentBelow(lines: Listing, at: number, facts: PasteFacts): [start: number, end: number] {
  const label = lines[at] as Line;
  let start = at + 1;
  while (start < lines.length && (isBlank(lines[start]) || lines[start]?.hidden)) start++;
  const isFenced = lines[start - 1]?.hidden;
  const isDeeper = ({ text }: Line) => indentOf(text).length > indentOf(label.text).length + 1;
  // The header of a printed table is indented too, but its rows are not.
  const isIndented = lines.slice(start, start + 2).every((line) => isBlank(line) || isDeeper(line));
  const isFile = purposeOf(label.text) === "file";
  let end = start;
  for (let next = start; next < lines.length; next++) {
    const line = lines[next] as Line;
    if (isBlank(line)) continue;
    if (line.hidden || line.prompted || (line.aside && line.aside !== "prose")) break;
    const bridgesGap = (isIndented && isDeeper(line)) || (isFile && "[<".includes(line.text.trimStart().charAt(0)));
    const isOther = isInert(line.text) || introduces(line, facts) || isStatement(line.text);
    if (!isFenced && (isOther || (next > end && !bridgesGap))) break;
    end = next + 1;
  }
  return [start, end];
}

/** The less sure a label is, the less it takes to show that code stands below it. */
function holdsCode(label: Line, block: Line[], isName: (word: string) => boolean, above: Line | undefined): boolean {
  const masked = block.map(({ text }) => mask(text.trim()));
  const purpose = purposeOf(label.text);
  // A comment such as "# Output" or "# data.csv" more often heads the code that makes it.
  const isComment = isInert(label.text) && !label.aside;
  const isPlain = !isComment && (isBareLabel(label.text) || fileHeadedBy(label.text) !== null);
  if (block.some(({ text }) => isStatement(text))) return true;
  if (isPlain && purpose !== "input") return false;
  if (above?.hidden ? above.text.includes("py") && !isPlain : !isPlain && masked.every(looksLikeProse)) return true;

  const isSettings = purpose === "file" && masked[0]?.code.startsWith("[");
  return masked.some((line) => {
    const isRow = line.code.trimEnd().includes("  ") || (line.code.includes(",") && !line.code.includes(" "));
    if (isSettings || isPrintedArray(line)) return false;
    if ((isComment || purpose === "input") && ASSIGNMENT.test(line.code)) return true;
    if (isComment && !isRow && (ATTRIBUTE.test(line.code) || isKeyword(firstWord(line.code)))) return true;
    const read = wordsOf(line.code.replace(ASSIGNMENT, "")).filter(
      (word) => Number.isNaN(Number(word)) && !word.startsWith("_"),
    );
    const isPlainText = isPlain || purpose === "file" || line.code.includes(":");
    return !isRow && (CALL.test(line.code) || (!isPlainText && read.some((word) => isName(word) && !isKeyword(word))));
  });
}

/** No data or output starts like this. */
function isStatement(text: string): boolean {
  const code = mask(text.trim()).code.trimEnd();
  const word = firstWord(code);
  if (word === "print") return endsIn(code, `)"'`) || wordsOf(code).length === 2;
  if (word === "import" || word === "from") return IMPORT.test(code);
  return (isKeyword(word) && endsIn(code, ":")) || (ASSIGNMENT.test(code) && /= *[\w.]+\(/.test(code));
}
