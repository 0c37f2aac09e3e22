import type { Completion } from "../engine/complete";
import { catchAllsIn, resembles } from "../fix/guard";
import type { Repair, TakeIn } from "../post/snippet";
import { SyntaxChecker } from "../post/syntax-checker";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { Inquiry } from "./inquiry";
import { codeIn, explainSyntax, mendSyntax, retry } from "./prompts";

export const MEND_RULE = "assistant-syntax";
const MAX_PLACES = 3;
const ROUNDS = 2;

interface Place {
  line: number;
  endLine: number;
}

/** The paste as mended so far. Each line remembers which line of the paste it stands for. */
type Lines = { text: string; from: number }[];

const textOf = (lines: Lines) => lines.map(({ text }) => text).join("\n");

/** PCR-Chain's second half: have the compiler's error explained, have the lines mended, and let the compiler judge. */
export async function askForSyntax(inquiry: Inquiry, start: Completion): Promise<Completion> {
  const { takeIn, runner } = inquiry.tools;
  const checker = new SyntaxChecker((sources) => runner.parse(sources));
  let lines: Lines = inquiry.paste.split(/\r\n?|\n/).map((text, i) => ({ text, from: i + 1 }));
  const repairs: Repair[] = [];
  const broken = start.result.asides.filter(({ kind }) => kind === "broken");
  const places: Place[] = start.work ? broken : start.result.error?.span ? [start.result.error.span] : [];

  for (const { line, endLine } of places.slice(0, MAX_PLACES)) {
    const old = lines.filter(({ from }) => line <= from && from <= Math.max(line, endLine));
    const margin = /^\s*/.exec(old[0]?.text ?? "")?.[0] ?? "";
    const code = old.map(({ text }) => (text.startsWith(margin) ? text.slice(margin.length) : text)).join("\n");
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
      const fresh = mended.split("\n").map((text, i) => ({ text: margin + text, from: old[i]?.from ?? endLine }));
      const after = lines.toSpliced(lines.indexOf(old[0] as Lines[number]), old.length, ...fresh);
      repairs.push(repairOf(line, fault, textOf(lines), textOf(after)));
      lines = after;
      break;
    }
  }
  if (!repairs.length) return start;

  const tools = { ...inquiry.tools, takeIn: mendedIntake(takeIn, lines, repairs) };
  const next = await inquiry.complete(tools);
  const left = next.result.asides.filter(({ kind }) => kind === "broken").length;
  // A bug in the model's own line would be blamed on the user.
  const errorLine = next.result.verdict === "bug" ? next.result.error?.span?.line : undefined;
  const ownBug = places.some(({ line, endLine }) => errorLine && line <= errorLine && errorLine <= endLine);
  if (!next.work || ownBug || (start.work && left >= broken.length)) {
    inquiry.refusals.push("The mended lines do not fit the rest.");
    return start;
  }
  inquiry.tools = tools;
  return next;
}

/** Why the answer may not take the place of the broken lines; null when it may. */
async function objection(checker: SyntaxChecker, code: string, mended: string): Promise<string | null> {
  if (catchAllsIn(mended) > catchAllsIn(code)) return "Add no error handling.";
  const statements = mended.replace(/^\s*#.*$/gm, "");
  if (!statements.trim() || !resembles(statements, code) || !resembles(code, statements))
    return "Keep the names and values of the original, and add nothing.";
  const called = (text: string) => text.match(/\b(import|open|eval|exec|compile|getattr|__\w+__)\b|\.\w+(?=\()/g) ?? [];
  const added = called(mended).find((name) => !code.includes(name.replace(".", "")));
  if (added) return `Do not add \`${added}\`.`;
  const lines = code.split("\n").map((line) => line.trim());
  const faults = await checker.statements(lines);
  const kept = new Set(mended.split("\n").map((line) => line.trim()));
  const edited = lines.find((line, i) => line && !faults[i] && !kept.has(line));
  if (edited) return `Leave this line as it is: ${edited}`;
  const problem = (await checker.text(mended)) && (await checker.statements([mended]))[0]?.problem;
  return problem ? `${problem.type}: ${problem.message}` : null;
}

function repairOf(line: number, { type, message }: SyntaxProblem, before: string, after: string): Repair {
  return {
    rule: MEND_RULE,
    title: `Rewrote line ${line} as Python`,
    reason:
      "None of our own repairs made it parse, so we asked the language model. Check that it still says what you meant.",
    problem: { type, message, span: { line, column: 0, endLine: line, endColumn: 0 } },
    before,
    after,
  };
}

/** Our own intake of the mended text, restated in the lines of the paste. */
function mendedIntake(takeIn: TakeIn, lines: Lines, repairs: Repair[]): TakeIn {
  const pasted = (line: number) => lines[line - 1]?.from ?? line;
  return async (_, parse) => {
    const intake = await takeIn(textOf(lines), parse);
    if (intake.kind !== "python") return intake;
    const { snippet } = intake;
    return {
      kind: "python",
      snippet: {
        code: snippet.code,
        // A pasted line has one line of code, so those that an answer added have none.
        lineMap: snippet.lineMap.map((line) =>
          line === null || lines[line - 2]?.from === pasted(line) ? null : pasted(line),
        ),
        repairs: [...repairs, ...snippet.repairs],
        asides: snippet.asides.map((aside) => ({ ...aside, line: pasted(aside.line), endLine: pasted(aside.endLine) })),
        authorOutput: snippet.authorOutput.map((output) => ({ ...output, line: pasted(output.line) })),
      },
    };
  };
}
