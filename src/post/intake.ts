// The ready `takeIn`, built from the rules, is exported by rules/intake/index.ts.

import type { SyntaxProblem } from "../python/syntax-problem";
import { arrangeBlocks } from "./arrange";
import { type Draft, draftOf, render, toSnippet } from "./draft";
import { History } from "./history";
import { Judge, OutOfBudget } from "./judge";
import { languageOf } from "./languages";
import { overdeep, oversize } from "./limits";
import { survey } from "./looks";
import { mendStatements } from "./mend";
import { type IntakeRule, inPhase } from "./rule";
import type { Intake, TakeIn } from "./snippet";
import { statements } from "./statements";

const EMPTY = "There is nothing to run yet. Paste some Python: a fragment, a transcript or a whole answer will do.";

export function createIntake(rules: readonly IntakeRule[]): TakeIn {
  return async (paste, parse) => {
    const tooLarge = oversize(paste);
    if (tooLarge) return { kind: "too-large", message: tooLarge };
    const text = paste.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    if (!/[^\s\p{Cc}\p{Cf}]/u.test(text)) return { kind: "not-python", message: EMPTY };

    const judge = new Judge(parse);
    const problem = await judge.text(text);
    const tooDeep = problem && overdeep(problem);
    if (tooDeep) return { kind: "too-large", message: tooDeep };
    try {
      const intake = await repair(text, rules, judge);
      if (intake) return intake;
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      if (problem) return broken(problem, "There are more faults than can be repaired in one go.");
    }
    return problem ? broken(problem, "No small repair makes this valid Python.") : accept(new History(draftOf(text)));
  };
}

async function repair(text: string, rules: readonly IntakeRule[], judge: Judge): Promise<Intake | null> {
  const history = new History(draftOf(text));
  let problem = await judge.text(text);
  let meant = !problem && !isMisread(history.draft, rules);
  if (meant) return accept(history);

  for (const rule of inPhase(rules, "unwrap")) {
    const before = history.draft;
    if (!meant) history.apply(rule, rule.rewrite(before, survey(before)), problem);
    if (history.draft === before) continue;
    problem = await judge.text(render(history.draft));
    meant = !problem && !isMisread(history.draft, rules);
  }
  if (!meant) await mendStatements(history, rules, judge);
  // Fences, prompts and quoting say exactly what is code, so what parses without them needs no second guess.
  const isMarked =
    meant && (history.draft.some((line) => line.hidden || line.prompted) || !history.draft.some((line) => line.aside));
  for (const rule of isMarked ? [] : inPhase(rules, "tidy"))
    history.apply(rule, rule.rewrite(history.draft, survey(history.draft)), null);

  const language = languageOf(text, history.draft);
  if (language) return { kind: "not-python", message: `This looks like ${language}, not Python.` };
  const parses = await arrangeBlocks(history, inPhase(rules, "block"), judge);
  // A program of nothing but comments would "run", and hide the fault.
  return parses && statements(history.draft).length > 0 ? accept(history) : null;
}

function isMisread(draft: Draft, rules: readonly IntakeRule[]): boolean {
  const whole = survey(draft);
  return statements(draft).some((statement) => rules.some((rule) => rule.misreads?.(statement, whole)));
}

function accept(history: History): Intake {
  return { kind: "python", snippet: { ...toSnippet(history.draft), repairs: history.repairs() } };
}

function broken(problem: SyntaxProblem, why: string): Intake {
  return { kind: "broken", message: `Python stops at line ${problem.span.line}: ${problem.message}. ${why}`, problem };
}
