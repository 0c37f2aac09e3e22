import { FILE_MARK } from "./folder";
import { plainLabel } from "./labels";
import { listingOf } from "./listing";
import { looksLikeCode } from "./looks";
import { mask } from "./scan";
import { statements } from "./statements";
import { endsIn, isInert, linesOf } from "./words";

/** Lines of the paste; both ends count. */
export interface Lines {
  line: number;
  endLine: number;
}

export interface Answer extends Lines {
  label: string;
}

export interface Thread {
  /** All that stands above the answers. Where the first answer has no heading, it is that too. */
  question: Lines;
  answers: Answer[];
  /** What a copy of the page has around the posts: buttons, votes, names and comments. */
  furniture: Lines[];
  /** The alternatives are marked only by comments, so the paste is also one program. */
  isOneProgram: boolean;
}

const HEADING =
  /^(?:(?:(?:the )?(?:accepted|top|best|first|second|third|another|other) )?(answer|solution)|(?:option|method|approach|alternative|way|version|variant)(?= ?#?\d| [A-D]\b| (?:one|two|three)\b)|(?:first|second|third) (?:option|method|approach|way))\b ?#?(\d+|[A-D]\b|one|two|three)?(.*)$/i;
const OTHERWISE = /^(?:or|alternatively|another (?:way|option|approach|alternative)|you (?:can|could) also)\b/i;
const FENCE = /^\s*(?:`{3}|~{3})/;
const FOOTER = /^share(?:[ |]*(?:a link.*|improve this (?:question|answer)|edit|follow|flag))*$/i;
const AFTER_SHARE = /^(?:improve this (?:question|answer)|edit|follow|share a link.*)$/i;
/** A page that was saved as Markdown has its buttons as links, and its counts as headings. */
const MARKDOWN = /\]\([^()]*\)|[[*]|^[\s#|]+|[\s|]+$/g;
const SIGNED = /^(?:asked|answered) (?:\w{3} \d|\d+ \w+ ago|yesterday)|^community wiki/;
const LAST_OF_COMMENTS = /^(?:add a comment|show \d+ more comments?)\b/i;
const CHROME =
  /^(?:-?[\d,.]+k?|[\d,.k ]+(?:gold|silver|bronze).*|\d+ Answers?(?: \d+)?|Sort(?:ed)? by:.*|Reset to default|Highest score.*|Trending \(.*|Date (?:modified|created) \(.*|Save this .*|Show activity on this post\.?|This (?:answer|question) (?:is|shows|does).*|)$/;
const TAG = /^[a-z][a-z\d.#+-]*$/;
const MAX_TAGS = 5;
const HEAD_OF_PAGE = /^Viewed [\d.,]+[km]? times/;

/** Tells a question from its answers, or one way of doing a thing from the next. Null for any other paste. */
export function threadOf(paste: string): Thread | null {
  if (paste.startsWith(FILE_MARK)) return null;
  const lines = linesOf(paste);
  return ofPage(lines.map((line) => line.slice(0, 300).replace(MARKDOWN, ""))) ?? ofHeadings(lines);
}

/** A plain copy of a Stack Exchange page, where each post ends with "Share", a signature and its comments. */
function ofPage(lines: string[]): Thread | null {
  const isFooter = (at: number) =>
    FOOTER.test(lines[at] ?? "") &&
    (lines[at]?.toLowerCase() !== "share" || lines.slice(at + 1, at + 3).some((line) => AFTER_SHARE.test(line)));
  const footers = lines.flatMap((_, at) => (isFooter(at) ? [at] : []));
  if (footers.length === 0) return null;
  const posts: (Answer & { isQuestion: boolean })[] = [];
  const furniture: Lines[] = [];
  let from = lines.slice(0, footers[0]).findIndex((line) => HEAD_OF_PAGE.test(line)) + 1;
  for (const [i, footer] of footers.entries()) {
    while (from > 0 && from < footer && CHROME.test(lines[from] ?? "")) from++;
    furniture.push({ line: (posts.at(-1)?.endLine ?? 0) + 1, endLine: from });
    const rest = lines.slice(footer, footers[i + 1]);
    const signed = rest.findIndex((line) => SIGNED.test(line));
    const author =
      signed < 0 ? undefined : rest.slice(signed + 1, signed + 5).find((line) => line && !line.endsWith("avatar"));
    const isQuestion =
      i === 0 && (rest[signed]?.startsWith("asked") || rest.slice(0, 3).some((line) => line.includes("this question")));
    let endLine = footer;
    while (isQuestion && endLine > from && (lines[endLine - 1] === "" || isTagRow(lines, endLine - 1, footer)))
      endLine--;
    posts.push({ line: from + 1, endLine, label: author ? ` by ${author}` : "", isQuestion });
    const comments = rest.findIndex((line) => LAST_OF_COMMENTS.test(line));
    const buttons = rest.findIndex((line, at) => at > 0 && line !== "" && !AFTER_SHARE.test(line));
    from =
      footer +
      (comments >= 0 ? comments + 1 : author ? rest.indexOf(author, signed) + 1 : buttons < 0 ? rest.length : buttons);
  }
  // A selection may stop short of the last answer's footer. A whole page goes on with a form and links.
  const goesOn =
    !lines.slice(from).some((line) => line === "Your Answer") &&
    lines.slice(from).some((line) => looksLikeCode(mask(line)));
  while (from < lines.length && (!goesOn || CHROME.test(lines[from] ?? ""))) from++;
  furniture.push({ line: (posts.at(-1)?.endLine ?? 0) + 1, endLine: from });
  if (goesOn) posts.push({ line: from + 1, endLine: lines.length, label: "", isQuestion: false });

  const question = posts.find(({ isQuestion }) => isQuestion) ?? { line: 1, endLine: 0 };
  const answers = posts
    .filter((post) => post !== question)
    .map(({ line, endLine, label }, i) => ({ line, endLine, label: `Answer ${i + 1}${label}` }));
  return {
    question,
    answers,
    furniture: furniture.filter(({ line, endLine }) => line <= endLine),
    isOneProgram: false,
  };
}

/** A question's tags are copied run together on one line, or one to a line. */
function isTagRow(lines: string[], at: number, footer: number): boolean {
  const rows = lines.slice(at, footer).filter(Boolean);
  const above = lines.slice(Math.max(footer - MAX_TAGS - 1, 0), at + 1);
  return rows.length <= MAX_TAGS && rows.every((row) => TAG.test(row)) && above.some((row) => row.startsWith("python"));
}

function ofHeadings(lines: string[]): Thread | null {
  const marks = lines.flatMap((text, at) =>
    text.length < 200 && (HEADING.test(plainLabel(text)) || OTHERWISE.test(plainLabel(text))) ? [at] : [],
  );
  if (marks.length === 0) return null;
  const inCode = lines.map(() => false);
  for (const statement of statements(listingOf(lines.join("\n")))) {
    if (looksLikeCode(statement)) inCode.fill(true, statement.start, statement.end);
  }
  let isFenced = false;
  const fenced = lines.map((text) => {
    isFenced = isFenced !== FENCE.test(text);
    return isFenced;
  });
  const hasFences = fenced.includes(true);
  const isComment = (at: number) =>
    isInert(lines[at] ?? "") && (fenced[at] || !hasFences) && !lines[at]?.startsWith("## ");
  const found = marks.filter((at) => !inCode[at] && (isComment(at) ? lines[at]?.startsWith("#") : !fenced[at]));
  const headings = found.filter((at) => isHeading(lines[at] ?? ""));
  const isAnswer = (at: number) =>
    plainLabel(lines[at] ?? "")
      .toLowerCase()
      .includes("answer") && !isComment(at);
  const otherwise = found.filter((at) => isOtherwise(lines[at] ?? "", isComment(at)));
  const titled = headings.some(isAnswer) ? headings.filter(isAnswer) : headings.length > 1 ? headings : [];
  const starts = titled.length > 0 ? titled : otherwise;
  const [first] = starts;
  if (first === undefined) return null;

  const question = { line: 1, endLine: first };
  const parts = starts.map((at, i) => ({
    line: at + 1,
    endLine: starts[i + 1] ?? lines.length,
    label: plainLabel(lines[at] ?? ""),
  }));
  const all =
    titled.length > 0 ? parts : [question, ...parts].map((part, i) => ({ ...part, label: `Option ${i + 1}` }));
  const answers = all.filter(
    ({ line, endLine }) => titled.some(isAnswer) || inCode.slice(line - 1, endLine).includes(true),
  );
  const isEnough = answers.length > 1 || titled.some(isAnswer);
  return isEnough ? { question, answers, furniture: [], isOneProgram: starts.every(isComment) } : null;
}

/** "Answer 2", "Solution:" or "Method 1: a loop", and not a variable or a sentence that starts so. */
function isHeading(text: string): boolean {
  const match = HEADING.exec(plainLabel(text));
  if (!match) return false;
  const [, , number, rest = ""] = match;
  if (rest === "") return text.trim() !== text.trim().toLowerCase() || isInert(text) || endsIn(text, ":");
  return (
    rest.startsWith(" by ") ||
    rest.startsWith(" (") ||
    (number !== undefined && ":.)-–—,".includes(rest.trimStart().charAt(0)))
  );
}

function isOtherwise(text: string, isComment: boolean): boolean {
  const label = plainLabel(text);
  if (!OTHERWISE.test(label) || text !== text.trimStart()) return false;
  return isComment ? label.split(" ").length <= 4 : endsIn(text, ":") || label.toLowerCase() === "or";
}
