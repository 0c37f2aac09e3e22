import type { SyntaxProblem } from "../python/syntax-problem";
import { type Line, type Listing, render } from "./listing";
import type { IntakeRule } from "./rule";
import type { Repair } from "./snippet";

interface Step {
  rule: IntakeRule;
  problem: SyntaxProblem | null;
  before: Listing;
  after: Listing;
}

/** The listing, and the steps that led to it. */
export class RepairLog {
  /** Of rules that threw. */
  readonly notices = new Set<string>();
  readonly pasted: Listing;
  readonly #steps: Step[] = [];

  constructor(paste: Listing) {
    this.pasted = paste;
  }

  get listing(): Listing {
    return this.#steps.at(-1)?.after ?? this.pasted;
  }

  /** `problem` has its span in the current listing. A rule that is used twice running makes one step. */
  apply(rule: IntakeRule, after: Listing, problem: SyntaxProblem | null): void {
    const before = this.listing;
    if (after.length === before.length && after.every((line, i) => line === before[i])) return;
    const last = this.#steps.at(-1);
    if (last?.rule === rule) last.after = after;
    else this.#steps.push({ rule, problem: problem && this.inPaste(problem), before, after });
  }

  get rules(): IntakeRule[] {
    return this.#steps.map(({ rule }) => rule);
  }

  repairs(): Repair[] {
    return this.#steps.map(({ rule, problem, before, after }) => ({
      rule: rule.name,
      title: rule.title + place(before, after),
      reason: rule.summary,
      problem,
      before: render(before),
      after: render(after),
    }));
  }

  inPaste(problem: SyntaxProblem): SyntaxProblem {
    const locate = (line: number, column: number) => {
      const found = this.listing.slice(0, Math.max(line, 1)).findLast(({ origin }) => origin !== null);
      const origin = found?.origin ?? 1;
      const pasted = this.pasted.find((pasted) => pasted.origin === origin)?.text ?? "";
      // Prompts, numbers and indents come off the front of a line, so columns are kept from its end.
      const shifted = column + pasted.length - (found?.text.length ?? 0);
      return [origin, Math.max(0, Math.min(shifted, pasted.length))] as const;
    };
    const [line, column] = locate(problem.span.line, problem.span.column);
    const [endLine, endColumn] = locate(problem.span.endLine, problem.span.endColumn);
    return { ...problem, span: { line, column, endLine, endColumn } };
  }
}

function place(before: Listing, after: Listing): string {
  const old = new Set<Line>(before);
  const lines = after.flatMap((line) => (old.has(line) || line.origin === null ? [] : [line.origin]));
  if (lines.length === 0) return "";
  if (lines.length === 1) return ` (line ${lines[0]})`;
  if (lines.at(-1) === (lines[0] ?? 0) + lines.length - 1) return ` (lines ${lines[0]}–${lines.at(-1)})`;
  return lines.length <= 3 ? ` (lines ${lines.join(", ")})` : ` (${lines.length} lines)`;
}
