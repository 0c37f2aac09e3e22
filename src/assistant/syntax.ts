import type { Completion } from "../engine/complete";
import type { Answers } from "../engine/result";
import { catchAllsIn, resembles } from "../fix/guard";
import { readSource } from "../libraries/source";
import { SyntaxChecker } from "../post/syntax-checker";
import { callOf } from "../python/nodes";
import { words } from "../python/table";
import { loadParser } from "../python/tree";
import type { Inquiry } from "./inquiry";
import { codeIn, explainSyntax, mendSyntax, retry } from "./prompts";

const MAX_PLACES = 3;
const ROUNDS = 2;
const POWERFUL = new Set(words("open eval exec compile getattr"));

interface Place {
  line: number;
  endLine: number;
}

/** PCR-Chain's second half: have the compiler's error explained, have the lines mended, and let the compiler judge. */
export async function askForSyntax(inquiry: Inquiry, start: Completion): Promise<Completion> {
  const { runner } = inquiry.tools;
  const checker = new SyntaxChecker((sources) => runner.parse(sources));
  const lines = inquiry.paste.split(/\r\n?|\n/);
  const mends: Answers["mends"] = [];
  const broken = start.result.asides.filter(({ kind }) => kind === "broken");
  const places: Place[] = start.work ? broken : start.result.error?.span ? [start.result.error.span] : [];

  for (const { line, endLine } of places.slice(0, MAX_PLACES)) {
    const old = lines.slice(line - 1, Math.max(line, endLine));
    const [first = ""] = old;
    const margin = first.slice(0, first.length - first.trimStart().length);
    const code = old.map((text) => (text.startsWith(margin) ? text.slice(margin.length) : text)).join("\n");
    const fault = (await checker.statements([code]))[0]?.problem;
    // Code that parses is never edited.
    if (!fault) continue;
    const explanation = (await inquiry.ask(explainSyntax({ code, error: fault.message }))).trim().slice(0, 300);
    let prompt = mendSyntax({ code, explanation });
    for (let round = 0; round < ROUNDS; round++) {
      const answer = await inquiry.ask(prompt);
      const mended = codeIn(answer);
      const problem = await objection(checker, code, mended);
      if (problem) {
        inquiry.refusals.push(problem);
        prompt = retry(prompt, answer, problem);
        continue;
      }
      const fresh = mended.split("\n").map((text) => margin + text);
      mends.push({ broken: old, mended: fresh, type: fault.type, message: fault.message });
      break;
    }
  }
  if (!mends.length) return start;

  const answers = { ...inquiry.answers, mends: [...inquiry.answers.mends, ...mends] };
  const next = await inquiry.complete(answers);
  const left = next.result.asides.filter(({ kind }) => kind === "broken").length;
  // A bug in the model's own line would be blamed on the user.
  const errorLine = next.result.verdict === "bug" ? next.result.error?.span?.line : undefined;
  const ownBug = places.some(({ line, endLine }) => errorLine && line <= errorLine && errorLine <= endLine);
  // Nor may the model's lines give the program a new way out of its folder.
  const isRiskier = next.result.hazard && next.result.hazard !== start.result.hazard;
  if (!next.work || ownBug || isRiskier || (start.work && left >= broken.length)) {
    inquiry.refusals.push("The mended lines do not fit the rest.");
    return start;
  }
  inquiry.answers = answers;
  return next;
}

/** Why the answer may not take the place of the broken lines; null when it may. */
async function objection(checker: SyntaxChecker, code: string, mended: string): Promise<string | null> {
  if (catchAllsIn(mended) > catchAllsIn(code)) return "Add no error handling.";
  const source = readSource(mended, await loadParser());
  const statements = source.tree.children.map(({ text }) => text).join("\n");
  if (!statements || !resembles(statements, code) || !resembles(code, statements))
    return "Keep the names and values of the original, and add nothing.";
  const powerful = source
    .all("identifier")
    .filter(
      (node) =>
        POWERFUL.has(node.text) ||
        node.text.startsWith("__") ||
        (node.field === "attribute" && callOf(node.parent ?? node)),
    );
  const added = [...powerful.map(({ text }) => text), ...(source.imports.length ? ["import"] : [])].find(
    (name) => !code.includes(name),
  );
  if (added) return `Do not add \`${added}\`.`;
  const lines = code.split("\n").map((line) => line.trim());
  const faults = await checker.statements(lines);
  const kept = new Set(mended.split("\n").map((line) => line.trim()));
  const edited = lines.find((line, i) => line && !faults[i] && !kept.has(line));
  if (edited) return `Leave this line as it is: ${edited}`;
  const problem = (await checker.text(mended)) && (await checker.statements([mended]))[0]?.problem;
  return problem ? `${problem.type}: ${problem.message}` : null;
}
