import { proposalsOf } from "../python/rule-info";
import type { SyntaxProblem } from "../python/syntax-problem";
import { type Line, withText } from "./listing";
import { looksLikeCode, looksLikeShell, survey } from "./looks";
import type { RepairLog } from "./repair-log";
import { type IntakeRule, inPhase, type MendRule, type PasteFacts, type Place } from "./rule";
import { mask } from "./scan";
import { type Statement, setStatementsAside, statements } from "./statements";
import type { StatementError, SyntaxChecker } from "./syntax-checker";
import { leadsWith, wordsOf } from "./words";

const MAX_EDITS = 4;
/** A longer line is data or minified, and would be slow to search. */
const MAX_LINE = 5000;
/** How many unfinished candidates at one statement are taken further. */
const BEAM = 3;

interface Candidate {
  text: string;
  edits: { rule: MendRule; text: string }[];
  error: StatementError | null;
}

interface Mending {
  statement: Statement;
  hasBody: boolean;
  place: Place;
  /** What CPython said of the statement as it was. */
  error: StatementError | null;
  open: Candidate[];
  edits: Candidate["edits"] | null;
}

/** Makes each statement valid on its own, with the fewest edits, or sets it aside. */
export async function mendStatements(
  log: RepairLog,
  rules: readonly IntakeRule[],
  checker: SyntaxChecker,
): Promise<void> {
  const all = statements(log.listing);
  const facts = survey(log.listing);
  const menders = inPhase(rules, "translate", "guess");
  const errors = await checker.statements(all.map(({ text }) => text));
  let afterPrint = false;
  let codeEnd = 0;
  const quoted = new Set(all.flatMap((statement) => (looksLikeCode(statement) ? telling(statement.text) : [])));
  const mendings = all.flatMap((statement, i): Mending[] => {
    const error = errors[i] ?? null;
    if (!error || looksLikeCode(statement)) [afterPrint, codeEnd] = [leadsWith(statement.code, "print"), statement.end];
    else if (statement.start === codeEnd) codeEnd = statement.end;
    if (!error && !menders.some((rule) => rule.misreads?.(statement, facts))) return [];
    const hasBody = (all[i + 1]?.indent.length ?? 0) > statement.indent.length;
    const isHopeless = looksLikeShell(statement) || statement.text.split("\n").some((line) => line.length > MAX_LINE);
    const open = isHopeless ? [] : [{ text: statement.text, edits: [], error }];
    const isQuoted = telling(statement.text).some((word) => quoted.has(word));
    const place = { afterPrint, isApart: statement.end !== codeEnd, isQuoted };
    return [{ statement, hasBody, place, error, open, edits: null }];
  });
  for (let depth = 0; depth < MAX_EDITS; depth++)
    await widen(mendings, (from, mending) => extend(from, mending, menders, facts, log.notices), checker);

  applyMends(log, menders, mendings);
  let left = mendings.filter(({ edits, error }) => !edits && error);
  for (const rule of inPhase(rules, "aside")) {
    const claimed = new Set(left.filter((mending) => rule.claims(mending.statement, mending.place)));
    const chosen = [...claimed].map(({ statement }) => statement);
    log.apply(rule, setStatementsAside(log.listing, chosen, rule.kind), problemOf([...claimed][0]));
    left = left.filter((mending) => !claimed.has(mending));
  }
}

/** Short words are in every text. */
const telling = (text: string) => wordsOf(text.toLowerCase()).filter((word) => word.length > 3);

/** Tries one more edit on every open candidate, in one batch. */
async function widen(
  mendings: Mending[],
  next: (from: Candidate, mending: Mending) => Candidate[],
  checker: SyntaxChecker,
): Promise<void> {
  const offered = mendings.map((mending) => mending.open.flatMap((from) => next(from, mending)));
  const candidates = offered.flat();
  const errors = await checker.statements(candidates.map(({ text }) => text));
  for (const [i, candidate] of candidates.entries()) candidate.error = errors[i] ?? null;
  for (const [i, mending] of mendings.entries()) {
    const mine = offered[i] ?? [];
    mending.edits ??= mine.find(({ error }) => !error)?.edits ?? null;
    mending.open = mending.edits ? [] : mine.toSorted((a, b) => outlook(b) - outlook(a)).slice(0, BEAM);
  }
}

/** An edit that keeps the meaning is always worth building on; a guess, the later it leaves the error. */
function outlook({ text, edits, error }: Candidate): number {
  return edits.at(-1)?.rule.phase === "translate" ? 1 : (error?.at ?? 0) - text.length;
}

function extend(
  from: Candidate,
  { hasBody }: Mending,
  rules: MendRule[],
  facts: PasteFacts,
  notices: Set<string>,
): Candidate[] {
  const masked = mask(from.text);
  const invalid = { ...masked, hasBody, message: from.error?.problem.message ?? "", at: from.error?.at ?? 0 };
  const isCode = looksLikeCode(masked);
  const usable = (rule: MendRule) =>
    from.error ? isCode || rule.phase === "translate" : rule.misreads?.(masked, facts);
  return [...proposalsOf(rules.filter(usable), (rule) => rule.mend(invalid, facts), notices)]
    .filter(([, text]) => text !== from.text && text.split("\n").length === from.text.split("\n").length)
    .map(([rule, text]) => ({ text, edits: [...from.edits, { rule, text }], error: null }));
}

/** Plays the edits back rule by rule, so that twenty `print` statements make one step. */
function applyMends(log: RepairLog, rules: MendRule[], mendings: Mending[]): void {
  for (;;) {
    const rule = rules.find((next) => mendings.some(({ edits }) => edits?.[0]?.rule === next));
    if (!rule) return;
    const due = mendings.filter(({ edits }) => edits?.[0]?.rule === rule);
    const lines = [...log.listing];
    for (const { statement, edits } of due) {
      const texts = (statement.indent + edits?.shift()?.text).split("\n");
      for (const [i, text] of texts.entries()) {
        lines[statement.start + i] = withText(lines[statement.start + i] as Line, text);
      }
    }
    log.apply(rule, lines, problemOf(due[0]));
  }
}

/** The statement's error, placed in the listing. */
function problemOf(mending: Mending | undefined): SyntaxProblem | null {
  if (!mending?.error) return null;
  const { statement, error } = mending;
  const { span, type, message } = error.problem;
  const above = (statement.indent + statement.text.slice(0, error.at)).split("\n");
  const [line, column] = [statement.start + above.length, above.at(-1)?.length ?? 0];
  const width = span.endLine === span.line ? Math.max(span.endColumn - span.column, 1) : 1;
  // CPython counted its lines from the statement, not from the paste.
  const placeless = message.replace(/ \(detected at line \d+\)| on line \d+/, "");
  return { type, message: placeless, span: { line, column, endLine: line, endColumn: column + width } };
}
