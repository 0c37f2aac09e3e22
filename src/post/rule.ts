import type { RuleInfo } from "../python/rule-info";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { Listing } from "./listing";
import type { Masked } from "./scan";
import type { Aside } from "./snippet";
import type { Statement } from "./statements";

interface Titled extends RuleInfo {
  /** The step's title on the timeline. */
  title: string;
  /** True of a statement that parses, but not as its author meant. */
  misreads?(statement: Masked, facts: PasteFacts): boolean;
}

/** Facts about the whole paste. */
export interface PasteFacts {
  /** It has a `print` statement. */
  python2: boolean;
  /** The names that it seems to assign, define or import. */
  bound: ReadonlySet<string>;
}

/** Reads the whole text: "unwrap" before statements are mended, "tidy" after, "finish" once it parses. Unchanged lines are returned as they are. */
export interface TextRule extends Titled {
  phase: "unwrap" | "tidy" | "finish";
  rewrite(listing: Listing, facts: PasteFacts): Listing;
}

/** A statement that CPython refuses even on its own. */
export interface InvalidStatement extends Masked {
  message: string;
  /** The offset of the error in `text`. */
  at: number;
  /** The next statement is indented under it. */
  hasBody: boolean;
}

/** Offers other texts for a statement, best first, each with the same number of lines. */
export interface MendRule extends Titled {
  /** A "translate" edit keeps the meaning. A "guess" is only tried on what looks like code. */
  phase: "translate" | "guess";
  mend(statement: InvalidStatement, facts: PasteFacts): string[];
}

/** Claims a statement that nothing could mend. */
export interface AsideRule extends Titled {
  phase: "aside";
  kind: Aside["kind"];
  /** `afterPrint`: the nearest code above is a `print`. */
  claims(statement: Masked, afterPrint: boolean): boolean;
}

/** An error in how statements, each of them valid, fit together. */
export interface BlockError {
  listing: Listing;
  problem: SyntaxProblem;
  kind: "no-body" | "indented" | "unaligned" | "other";
  all: Statement[];
  /** The statement at the error; none when the error is at the end of the text. */
  statement: Statement | undefined;
  previous: Statement | undefined;
}

export interface BlockRule extends Titled {
  phase: "block";
  arrange(error: BlockError): Listing[];
}

export type IntakeRule = TextRule | MendRule | AsideRule | BlockRule;

export function inPhase<P extends IntakeRule["phase"]>(rules: readonly IntakeRule[], ...phases: P[]) {
  return rules.filter((rule): rule is IntakeRule & { phase: P } => phases.includes(rule.phase as P));
}
