import { words } from "../python/table";
import { wordsOf } from "./words";

/** What a line of prose says of the block below it. */
export type Purpose = "output" | "wanted" | "input" | "file" | "other";

const DECORATION = /^[\s#*_>=`'"“”~/-]*?(?=[\p{L}\d.(]|__\w+__|$)|(?<!\w__)[\s#*_=`'"“”:~-]*$/gu;
const PATH =
  /(?<![\p{L}\w./\\:-])(?:\.?\/)?((?:[\p{L}\w-][\p{L}\w.-]*[/\\])*[\p{L}\w-][\p{L}\w.-]*\.(?:py|csv|tsv|txt|json|jsonl|xml|html?|ini|cfg|conf|ya?ml|toml|log|dat|sql|md|properties))(?![\w(/]|\.\w)/giu;
/** Words that may stand beside a file's name without making a sentence of it. */
const BESIDE_A_NAME = new Set(
  words("file filename name in my the contents content of cat type writefile module script python py title here is s"),
);
const INPUT = /^(?:(?:sample|example|test|standard|my|the) )?(?:input|stdin)(?: ?#?\d+| data| is| example)?$/i;
const OUTPUT_ALONE =
  /^(?:(?:sample|example|actual|program|console|my|the) )?(?:outputs?|out|results?|prints|stdout|returns|gives|yields|produces)(?: ?#?\d+| is)?$/i;
const OUTPUT =
  /\b(?:outputs?|results?|prints?|printed|gives?|yields?|returns|produces?|get|got|getting|shows)(?: (?:is|me|us|in|this|the|following|out|as|follows|will|would|be|looks?|like))*$/i;
const WANTED =
  /\b(?:expected|desired|wanted|required)(?: \w+){0,5}$|\bshould (?:look|be|give|print|return|output)(?: \w+){0,3}$|(?:\bwant|\bneed|\bexpect|d like)(?: (?:to|get|have|see|obtain|produce|end|up|with|is|be|it|something|look|like|this|the|following|result|output))*$|\binto(?: this)?$|\b(?:want|need)\b.{0,80}\bso (?:that )?I (?:get|have)(?: this)?$/i;
/** A command that runs the program just as we do, with no arguments. */
const RUN = /\bpython[\d.]* +[\w./-]+\.py[`”:\s]*$/;
const NOT_A_LABEL = /\w(?:Error|Exception): |\$ |\s--?[a-z]|\w=/;
/** A branch of a folder's tree, which lists a file and does not show it. */
const BRANCH = /[│├└]|[|`+]-- /;
const MAX_LABEL = 300;

/** Without the marks of a heading, a comment or bold type, and without its colon. */
export function plainLabel(text: string): string {
  return text.slice(-MAX_LABEL).replace(DECORATION, "");
}

/** Words about a block, and not a command or an error that happens to stand above one. */
export function isLabel(text: string): boolean {
  return !NOT_A_LABEL.test(text.slice(0, MAX_LABEL)) || fileHeadedBy(text) !== null;
}

export function purposeOf(text: string): Purpose {
  const label = plainLabel(text);
  if (!isLabel(text)) return RUN.test(text.slice(-MAX_LABEL)) ? "output" : "other";
  if (INPUT.test(label)) return "input";
  if (WANTED.test(label)) return "wanted";
  if (OUTPUT.test(label) || OUTPUT_ALONE.test(label)) return "output";
  if (RUN.test(text.slice(-MAX_LABEL))) return "output";
  return fileNamedIn(text)?.endsWith(".py") === false ? "file" : "other";
}

/** The label is no more than "Output" or "Expected result", so there is no doubt about what follows. */
export function isBareLabel(text: string): boolean {
  const label = plainLabel(text);
  return INPUT.test(label) || OUTPUT_ALONE.test(label) || (WANTED.test(label) && wordsOf(label).length <= 3);
}

/** The one file that a label names. */
export function fileNamedIn(text: string): string | null {
  const paths = new Set([...text.slice(-MAX_LABEL).matchAll(PATH)].map(([, path = ""]) => path.replaceAll("\\", "/")));
  return paths.size === 1 ? ([...paths][0] ?? null) : null;
}

/** The file of a line that is a heading for it: `# shapes.py`, `**data.csv**`, `%%writefile a.py`, a fence with a title. */
export function fileHeadedBy(text: string): string | null {
  const path = text.length < MAX_LABEL ? fileNamedIn(text.replace(/(?<=^\s*(?:`{3,}|~{3,})\w*):/, " ")) : null;
  if (!path || BRANCH.test(text)) return null;
  const rest = text.replace(PATH, "").replace(/\([^()]*\)/, "");
  const others = wordsOf(rest.toLowerCase()).filter((word) => !BESIDE_A_NAME.has(word) && Number.isNaN(Number(word)));
  const isFence = text.includes("```") || text.includes("~~~");
  const isCommand = !isFence && wordsOf(rest).some((word) => word === "python" || word === "py");
  return !isCommand && others.length <= Number(isFence) ? path : null;
}
