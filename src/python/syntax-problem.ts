import type { Span } from "./span";

/** Why CPython's parser refuses a text. */
export interface SyntaxProblem {
  type: string;
  message: string;
  span: Span;
}

/** What `ast.parse` says of each text: null when it parses. */
export type CheckSyntax = (sources: string[]) => Promise<(SyntaxProblem | null)[]>;
