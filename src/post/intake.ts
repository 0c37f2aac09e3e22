import { proposalsOf } from "../python/rule-info";
import type { SyntaxProblem } from "../python/syntax-problem";
import { arrangeBlocks } from "./arrange";
import { languageOf } from "./languages";
import { overdeep, oversize } from "./limits";
import { type Listing, listingOf, render } from "./listing";
import { survey } from "./looks";
import { mendStatements } from "./mend";
import { isPlainlyPython2, keepMeaning } from "./python-2";
import { RepairLog } from "./repair-log";
import { type IntakeRule, inPhase, type TextRule } from "./rule";
import type { Intake, TakeIn } from "./snippet";
import { statements } from "./statements";
import { OutOfBudget, SyntaxChecker } from "./syntax-checker";
import { toSnippet } from "./to-snippet";
import { linesOf } from "./words";

const EMPTY = "There is nothing to run yet. Paste some Python: a fragment, a transcript or a whole answer will do.";

/** A backstop for a slow machine, which leaves half of the 30 s to the runs. */
const LIMIT_MS = 15_000;

export function createIntake(rules: readonly IntakeRule[]): TakeIn {
  return async (paste, parse, isRead = () => true) => {
    const tooLarge = oversize(paste);
    if (tooLarge) return { kind: "too-large", message: tooLarge };
    const lines = linesOf(paste.startsWith("\uFEFF") ? paste.slice(1) : paste);
    // A blank line stands for each run of lines that is not read, so that what is left does not run together.
    const listing = listingOf(lines.join("\n")).flatMap((line, i) =>
      isRead(i + 1) ? [line] : i > 0 && isRead(i) ? [{ ...line, text: "" }] : [],
    );
    const text = render(listing);
    if (!/[^\s\p{Cc}\p{Cf}]/u.test(text)) return { kind: "not-python", message: EMPTY };

    const checker = new SyntaxChecker(parse, LIMIT_MS);
    const problem = await checker.text(text);
    const tooDeep = problem && overdeep(problem, text);
    if (tooDeep) return { kind: "too-large", message: tooDeep };
    let why = "No small repair makes this valid Python.";
    try {
      const intake = await repair(new RepairLog(listing), rules, checker);
      if (intake) return intake;
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      why = "There are more faults than can be repaired in one go.";
    }
    const untouched = new RepairLog(listing);
    return problem ? broken(untouched.inPaste(problem), why) : accept(untouched, rules);
  };
}

async function repair(log: RepairLog, rules: readonly IntakeRule[], checker: SyntaxChecker): Promise<Intake | null> {
  const text = render(log.listing);
  let problem = await checker.text(text);
  const valid = !problem && !isMisread(log.listing, rules);
  let meant = valid;
  for (const rule of inPhase(rules, "unwrap", "read")) {
    const isDue = rule.phase === "unwrap" ? !meant : !valid || rule.always;
    if (!isDue || !rewrite(log, [rule], rule.phase === "unwrap" ? problem : null, valid)) continue;
    problem = await checker.text(render(log.listing));
    meant = !problem && !isMisread(log.listing, rules);
  }
  if (valid && log.listing === log.pasted) return accept(log, rules);

  if (!meant) await mendStatements(log, rules, checker);
  // Fences, prompts and quoting say exactly what is code, so what parses without them needs no second guess.
  const isMarked =
    meant && (log.listing.some((line) => line.hidden || line.prompted) || !log.listing.some((line) => line.aside));
  if (!isMarked && !valid) rewrite(log, inPhase(rules, "tidy"));

  const language = languageOf(text, log.listing);
  if (language) return { kind: "not-python", message: `This looks like ${language}, not Python.` };
  const parses = await arrangeBlocks(log, inPhase(rules, "block"), checker);
  // A program of nothing but comments would "run", and hide the fault.
  return parses && statements(log.listing).length > 0 ? accept(log, rules) : null;
}

/** True when a rule changed something. */
function rewrite(log: RepairLog, rules: TextRule[], problem: SyntaxProblem | null = null, valid = false): boolean {
  const before = log.listing;
  const rewritten = proposalsOf(rules, (rule) => [rule.rewrite(log.listing, survey(log.listing, valid))], log.notices);
  for (const [rule, after] of rewritten) log.apply(rule, after, problem);
  return log.listing !== before;
}

function isMisread(listing: Listing, rules: readonly IntakeRule[]): boolean {
  const facts = survey(listing);
  return statements(listing).some((statement) => rules.some((rule) => rule.misreads?.(statement, facts)));
}

async function accept(log: RepairLog, rules: readonly IntakeRule[]): Promise<Intake> {
  const isPython2 = isPlainlyPython2(log);
  if (isPython2) await keepMeaning(log, inPhase(rules, "meaning"));
  rewrite(log, inPhase(rules, "finish"));
  const snippet = { ...toSnippet(log.listing), isPython2, repairs: log.repairs(), notices: [...log.notices] };
  return { kind: "python", snippet };
}

function broken(problem: SyntaxProblem, why: string): Intake {
  return { kind: "broken", message: `Python stops at line ${problem.span.line}: ${problem.message}. ${why}`, problem };
}
