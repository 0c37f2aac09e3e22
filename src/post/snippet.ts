import type { CheckSyntax, SyntaxProblem } from "../python/syntax-problem";
import type { Purpose } from "./labels";

/** Lines of the paste that are not run. */
export interface Aside {
  line: number;
  endLine: number;
  /** In a thread, "answer" is one that is not shown, and "attempt" is the question's code beyond its set-up. */
  kind: "output" | "data" | "prose" | "shell" | "broken" | "skipped" | "answer" | "attempt";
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

/** A stretch of the paste that shows something: output, a table, a file. */
export interface Block {
  line: number;
  endLine: number;
  /** Without the marks of a prompt or a comment. */
  text: string;
  /** The words above it, if no code comes between. */
  label: string;
  purpose: Purpose;
  /** The last line of code above it. */
  after: number | null;
  inComment: boolean;
  /** Its fence names a language other than Python. */
  isForeign?: boolean;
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
  blocks: Block[];
  /** The lines of the paste that name the Python file below them. */
  headings: { line: number; path: string }[];
  isPython2: boolean;
}

export type Intake =
  | { kind: "python"; snippet: Snippet }
  | { kind: "not-python" | "too-large"; message: string }
  /** Python that no repair could make parse. */
  | { kind: "broken"; message: string; problem: SyntaxProblem };

/** `isRead` picks the lines of the paste to read, where that is not all of them. */
export type TakeIn = (paste: string, parse: CheckSyntax, isRead?: (line: number) => boolean) => Promise<Intake>;
