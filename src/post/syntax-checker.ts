import type { CheckSyntax, SyntaxProblem } from "../python/syntax-problem";
import { mask } from "./scan";
import { isHeader } from "./statements";
import { firstWord } from "./words";

/** A repair gives up past these. They count work, not time, so that one paste always has one result. */
const BUDGET = { calls: 400, texts: 40_000, characters: 8_000_000 };

export class OutOfBudget extends Error {}

export interface StatementError {
  problem: SyntaxProblem;
  /** The offset of the error in the statement. */
  at: number;
}

/** Asks CPython about texts, in batches, and never twice about one. */
export class SyntaxChecker {
  readonly #parse: CheckSyntax;
  readonly #known = new Map<string, SyntaxProblem | null>();
  readonly #left = { ...BUDGET };
  readonly #limitMs: number;
  /** Counted from the first answer, which may have waited for Python to start. */
  #deadline = Number.POSITIVE_INFINITY;

  constructor(parse: CheckSyntax, limitMs = Number.POSITIVE_INFINITY) {
    this.#limitMs = limitMs;
    this.#parse = parse;
  }

  async texts(texts: string[]): Promise<(SyntaxProblem | null)[]> {
    const fresh = [...new Set(texts)].filter((text) => !this.#known.has(text));
    if (fresh.length > 0) {
      this.#left.calls--;
      this.#left.texts -= fresh.length;
      for (const text of fresh) this.#left.characters -= text.length;
      if (Object.values(this.#left).some((left) => left < 0) || performance.now() > this.#deadline)
        throw new OutOfBudget();
      const problems = await this.#parse(fresh);
      this.#deadline = Math.min(this.#deadline, performance.now() + this.#limitMs);
      for (const [i, text] of fresh.entries()) this.#known.set(text, problems[i] ?? null);
    }
    return texts.map((text) => this.#known.get(text) ?? null);
  }

  async text(text: string): Promise<SyntaxProblem | null> {
    return (await this.texts([text]))[0] ?? null;
  }

  /**
   * Judges each statement on its own. In a whole text, a stray quote far below hides the error above it,
   * so CPython's report could not tell a good repair from a bad one.
   */
  async statements(texts: string[]): Promise<(StatementError | null)[]> {
    const settings = texts.map(setting);
    const problems = await this.texts(settings.map(([before, after], i) => before + texts[i] + after));
    return problems.map((problem, i) => {
      if (!problem) return null;
      const [text = "", before = ""] = [texts[i], settings[i]?.[0]];
      const above = (before + text).split("\n").slice(0, Math.max(problem.span.line - 1, 0));
      const offset = above.reduce((sum, line) => sum + line.length + 1, problem.span.column) - before.length;
      return { problem, at: Math.max(0, Math.min(offset, text.length)) };
    });
  }
}

/** The least that must stand before and after a statement for it to parse. */
function setting(text: string): [string, string] {
  const masked = mask(text);
  const body = isHeader(masked) ? "\n  pass" : "";
  const word = firstWord(masked.code);
  if (word === "else" || word === "elif") return ["if 0: pass\n", body];
  if (word === "except" || word === "finally") return ["try: pass\n", body];
  if (word === "try") return ["", `${body}\nfinally: pass`];
  if (word === "@") return ["", "\ndef f(): pass"];
  if (word === "match" && body) return ["", "\n case _: pass"];
  if (word === "case" && /^case\b\s*[^\s=.:].*:/s.test(masked.code)) return ["match 0:\n ", body];
  return ["", body];
}
