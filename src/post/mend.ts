import type { SyntaxProblem } from "../python/syntax-problem";
import { type Line, withText } from "./draft";
import type { History } from "./history";
import type { Judge, Verdict } from "./judge";
import { looksLikeCode, looksLikeShell, survey } from "./looks";
import { type IntakeRule, inPhase, type MendRule, type Whole } from "./rule";
import { mask } from "./scan";
import { type Statement, setStatementsAside, statements } from "./statements";

const MAX_EDITS = 4;
/** A longer line is data or minified, and would be slow to search. */
const MAX_LINE = 5000;
/** How many unfinished attempts at one statement are taken further. */
const BEAM = 3;

interface Attempt {
  text: string;
  edits: { rule: MendRule; text: string }[];
  verdict: Verdict | null;
}

interface Search {
  statement: Statement;
  hasBody: boolean;
  afterPrint: boolean;
  /** What CPython said of the statement as it was. */
  verdict: Verdict | null;
  open: Attempt[];
  edits: Attempt["edits"] | null;
}

/** Makes each statement valid on its own, with the fewest edits, or sets it aside. */
export async function mendStatements(history: History, rules: readonly IntakeRule[], judge: Judge): Promise<void> {
  const all = statements(history.draft);
  const whole = survey(history.draft);
  const menders = inPhase(rules, "translate", "guess");
  const verdicts = await judge.statements(all.map(({ text }) => text));
  let afterPrint = false;
  const searches = all.flatMap((statement, i): Search[] => {
    const verdict = verdicts[i] ?? null;
    if (!verdict || looksLikeCode(statement)) afterPrint = /^print\b/.test(statement.code);
    if (!verdict && !menders.some((rule) => rule.misreads?.(statement, whole))) return [];
    const hasBody = (all[i + 1]?.indent.length ?? 0) > statement.indent.length;
    const isHopeless = looksLikeShell(statement) || statement.text.split("\n").some((line) => line.length > MAX_LINE);
    const open = isHopeless ? [] : [{ text: statement.text, edits: [], verdict }];
    return [{ statement, hasBody, afterPrint, verdict, open, edits: null }];
  });
  for (let depth = 0; depth < MAX_EDITS; depth++) await widen(searches, menders, whole, judge);

  applyEdits(history, menders, searches);
  let left = searches.filter(({ edits, verdict }) => !edits && verdict);
  for (const rule of inPhase(rules, "aside")) {
    const claimed = new Set(left.filter((search) => rule.claims(search.statement, search.afterPrint)));
    const chosen = [...claimed].map(({ statement }) => statement);
    history.apply(rule, setStatementsAside(history.draft, chosen, rule.kind), problemOf([...claimed][0]));
    left = left.filter((search) => !claimed.has(search));
  }
}

/** Tries one more edit on every open attempt, in one batch. */
async function widen(searches: Search[], rules: MendRule[], whole: Whole, judge: Judge): Promise<void> {
  const offered = searches.map((search) => search.open.flatMap((from) => extend(from, search, rules, whole)));
  const attempts = offered.flat();
  const verdicts = await judge.statements(attempts.map(({ text }) => text));
  for (const [i, attempt] of attempts.entries()) attempt.verdict = verdicts[i] ?? null;
  for (const [i, search] of searches.entries()) {
    const mine = offered[i] ?? [];
    search.edits ??= mine.find(({ verdict }) => !verdict)?.edits ?? null;
    search.open = search.edits ? [] : mine.toSorted((a, b) => promise(b) - promise(a)).slice(0, BEAM);
  }
}

/** An edit that keeps the meaning is always worth building on; a guess, the later it leaves the error. */
function promise({ text, edits, verdict }: Attempt): number {
  return edits.at(-1)?.rule.phase === "translate" ? 1 : (verdict?.at ?? 0) - text.length;
}

function extend(from: Attempt, { hasBody }: Search, rules: MendRule[], whole: Whole): Attempt[] {
  const masked = mask(from.text);
  const faulty = { ...masked, hasBody, message: from.verdict?.problem.message ?? "", at: from.verdict?.at ?? 0 };
  const isCode = looksLikeCode(masked);
  const usable = (rule: MendRule) =>
    from.verdict ? isCode || rule.phase === "translate" : rule.misreads?.(masked, whole);
  return rules.filter(usable).flatMap((rule) =>
    rule
      .mend(faulty, whole)
      .filter((text) => text !== from.text && text.split("\n").length === from.text.split("\n").length)
      .map((text) => ({ text, edits: [...from.edits, { rule, text }], verdict: null })),
  );
}

/** Plays the edits back rule by rule, so that twenty `print` statements make one step. */
function applyEdits(history: History, rules: MendRule[], searches: Search[]): void {
  for (;;) {
    const rule = rules.find((next) => searches.some(({ edits }) => edits?.[0]?.rule === next));
    if (!rule) return;
    const due = searches.filter(({ edits }) => edits?.[0]?.rule === rule);
    const lines = [...history.draft];
    for (const { statement, edits } of due) {
      const texts = (statement.indent + edits?.shift()?.text).split("\n");
      for (const [i, text] of texts.entries()) {
        lines[statement.start + i] = withText(lines[statement.start + i] as Line, text);
      }
    }
    history.apply(rule, lines, problemOf(due[0]));
  }
}

/** The statement's error, placed in the draft. */
function problemOf(search: Search | undefined): SyntaxProblem | null {
  if (!search?.verdict) return null;
  const { statement, verdict } = search;
  const { span, type, message } = verdict.problem;
  const above = (statement.indent + statement.text.slice(0, verdict.at)).split("\n");
  const [line, column] = [statement.start + above.length, above.at(-1)?.length ?? 0];
  const width = span.endLine === span.line ? Math.max(span.endColumn - span.column, 1) : 1;
  // CPython counted its lines from the statement, not from the paste.
  const placeless = message.replace(/ \(detected at line \d+\)| on line \d+/, "");
  return { type, message: placeless, span: { line, column, endLine: line, endColumn: column + width } };
}
