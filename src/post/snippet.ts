import type { CheckSyntax, SyntaxProblem } from "../python/syntax-problem";

/** Lines of the paste that are not run. */
export interface Aside {
  line: number;
  endLine: number;
  kind: "output" | "prose" | "shell" | "broken" | "skipped";
}

export interface Repair {
  rule: string;
  title: string;
  reason: string;
  /** What the compiler said before the repair, with a span in the paste. */
  problem: SyntaxProblem | null;
  before: string;
  after: string;
}

export interface Snippet {
  /** Passes `ast.parse`, with "\n" line ends. It may be a fragment, such as a bare `return`. */
  code: string;
  /** For each line of `code`, from index 0, its line in the paste; null for a line that a repair added. */
  lineMap: (number | null)[];
  repairs: Repair[];
  notices: string[];
  asides: Aside[];
  /** The author's own output, where the paste holds it. `line` is the pasted line of code that it follows. */
  authorOutput: { line: number; text: string }[];
}

export type Intake =
  | { kind: "python"; snippet: Snippet }
  | { kind: "not-python" | "too-large"; message: string }
  /** Python that no repair could make parse. */
  | { kind: "broken"; message: string; problem: SyntaxProblem };

export type TakeIn = (paste: string, parse: CheckSyntax) => Promise<Intake>;
