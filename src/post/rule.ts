import type { Edit } from "../python/edits";
import type { RuleInfo } from "../python/rule-info";
import type { Source } from "../python/source";
import type { SyntaxProblem } from "../python/syntax-problem";
import type { Listing } from "./listing";
import type { Masked } from "./scan";
import type { Aside } from "./snippet";
import type { Statement } from "./statements";

interface Titled extends RuleInfo {
  /** The step's title on the timeline. */
  title: string;
  /** Only Python 2 needs this repair. */
  showsPython2?: true;
  /** True of a statement that parses, but not as its author meant. */
  misreads?(statement: Masked, facts: PasteFacts): boolean;
}

/** Facts about the whole paste. */
export interface PasteFacts {
  /** It was valid Python as it was pasted. */
  valid: boolean;
  /** It has a `print` statement. */
  python2: boolean;
  /** The names that it seems to assign, define or import. */
  bound: ReadonlySet<string>;
}

/**
 * Reads the whole text: "unwrap" and "read" before statements are mended, "tidy" after, and "finish" once it parses.
 * Unchanged lines are returned as they are.
 */
export interface TextRule extends Titled {
  phase: "unwrap" | "read" | "tidy" | "finish";
  /** A "read" rule that looks at valid Python too. */
  always?: true;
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
  claims(statement: Masked, place: Place): boolean;
}

/** How a statement stands to the code around it. */
export interface Place {
  /** The nearest code above is a `print`. */
  afterPrint: boolean;
  /** A blank line parts it from that code. */
  isApart: boolean;
  /** Some of its words are in the code, which may have printed them. */
  isQuoted: boolean;
}

/** Keeps the meaning of Python 2 that parses as Python 3. Its edits add and remove no line. */
export interface MeaningRule extends Titled {
  phase: "meaning";
  edit(source: Source): Edit[];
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

export type IntakeRule = TextRule | MendRule | AsideRule | BlockRule | MeaningRule;

export function inPhase<P extends IntakeRule["phase"]>(rules: readonly IntakeRule[], ...phases: P[]) {
  return rules.filter((rule): rule is IntakeRule & { phase: P } => phases.includes(rule.phase as P));
}
