import { snippetFrames } from "../engine/failure";
import type { Options } from "../engine/result";
import type { Outcome, Runner } from "../engine/runner";
import { dangerOfEdit } from "../engine/safety";
import { readSource } from "../libraries/source";
import { EMPTY_CONTEXT } from "../program/context";
import { keyOf, type Program, programOf } from "../program/program";
import { descendants, loadParser, nodeAt, type Parse } from "../python/tree";
import { piecesOfFile } from "./data";
import type { MinimalExample } from "./example";
import { linesOf, type Pieces, piecesOfCode, piecesOfList, withoutComments } from "./pieces";

const MAX_RUNS = 1500;
const TIME_LIMIT_MS = 30_000;
const LEAST_RUN_MS = 400;
/** The first pass splits a list into no more parts than this, so that a long one cannot use up all the time. */
const COARSE_PARTS = 16;

type Run = (program: Program, timeLimitMs: number) => Promise<Outcome>;

interface Candidate {
  program: Program;
  outcome: Outcome;
}

/** Cuts a failing program's code, files, input and arguments down while it fails in the same way. */
export async function shrink(
  given: Program,
  runner: Runner,
  { timeLimitMs = 5000, seed }: Pick<Options, "timeLimitMs" | "seed"> = {},
  signal?: AbortSignal,
): Promise<MinimalExample> {
  // In the example, a file of the post or of the user is a file like any other.
  const program = { ...programOf(given), files: given.files.map(({ path, text, base64 }) => ({ path, text, base64 })) };
  const run: Run = (program, timeLimitMs) => runner.run({ ...program, timeLimitMs, seed }, { signal });
  const outcome = await run(program, timeLimitMs);
  if (!placeOf(outcome)) throw new Error("The program did not raise an error this time.");
  return new Shrinker({ program, outcome }, run, await loadParser()).finish();
}

const placeOf = ({ failure }: Outcome) => snippetFrames(failure).at(-1);

/** Delta debugging (Zeller and Hildebrandt), applied to each list of like pieces in turn. */
class Shrinker {
  private best: Candidate;
  private runs = 0;
  private maxParts = COARSE_PARTS;
  private readonly tried = new Set<string>();
  private deadline = performance.now() + TIME_LIMIT_MS;

  constructor(
    private readonly original: Candidate,
    private readonly run: Run,
    private readonly parse: Parse,
  ) {
    this.best = original;
  }

  private get isSpent(): boolean {
    return this.runs >= MAX_RUNS || performance.now() > this.deadline;
  }

  async finish(): Promise<MinimalExample> {
    await this.cutAll();
    this.maxParts = Number.POSITIVE_INFINITY;
    // Leaving out one piece can free another that was tried before it.
    for (let before: Candidate | undefined; before !== this.best && !this.isSpent; ) {
      before = this.best;
      await this.cutAll();
    }
    const cutShort = this.isSpent;
    const { program } = this.best.program;
    await this.accepts({ program: withoutComments(program, this.parse(program)) });
    const { outcome } = this.best;
    const { type = "", message = "", traceback = "" } = outcome.failure ?? {};
    const error = { type, message, traceback, line: placeOf(outcome)?.span.line ?? 0 };
    return {
      ...this.best.program,
      error,
      packages: outcome.packages,
      runs: this.runs,
      cutShort,
    };
  }

  private async cutAll(): Promise<void> {
    await this.cut(
      ({ files }) => [piecesOfList(files, 0, (kept) => kept)],
      (files) => ({ files }),
    );
    for (const [index, { path }] of this.best.program.files.entries()) {
      const pieces = ({ files }: Program) => piecesOfFile(path, files[index]?.text ?? "", this.parse);
      await this.cut(pieces, (text) => ({ files: this.best.program.files.with(index, { path, text }) }));
    }
    await this.cut(
      ({ stdin }) => [piecesOfList(linesOf(stdin), 0, (kept) => kept.join(""))],
      (stdin) => ({ stdin }),
    );
    await this.cut(
      ({ argv }) => [piecesOfList(argv, 0, (kept) => kept)],
      (argv) => ({ argv }),
    );
    await this.cut(
      ({ program }) => piecesOfCode(program, this.parse(program)),
      (program) => ({ program }),
    );
  }

  private async cut<T>(piecesOf: (program: Program) => Pieces<T>[], change: (part: T) => Partial<Program>) {
    let all = piecesOf(this.best.program);
    for (let at = 0; at < all.length && !this.isSpent; at++) {
      const pieces = all[at] as Pieces<T>;
      const before = this.best;
      await this.halve(pieces, (kept) => this.accepts(change(pieces.keeping(kept))));
      if (this.best !== before) all = piecesOf(this.best.program);
    }
  }

  /** Tries leaving out halves, then quarters, and at last single pieces. The last go first, as they need the others. */
  private async halve({ count, least }: Pieces<unknown>, accepts: (kept: number[]) => Promise<boolean>) {
    let kept = Array.from({ length: count }, (_, index) => index);
    for (let size = count; size >= 1; size = size > 1 ? Math.ceil(Math.min(size, kept.length) / 2) : 0) {
      if (kept.length / size > this.maxParts) return;
      for (let end = kept.length; end > 0 && !this.isSpent; end -= size) {
        const rest = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
        if (rest.length >= least && (await accepts(rest))) kept = rest;
      }
    }
  }

  private async accepts(change: Partial<Program>): Promise<boolean> {
    const program = { ...this.best.program, ...change };
    const key = keyOf(program);
    if (this.tried.has(key)) return false;
    if (key.length < 20_000) this.tried.add(key);
    this.runs++;
    // Leaving out a line can make a loop endless.
    const timeLimitMs = Math.ceil(LEAST_RUN_MS + this.best.outcome.ms * 3);
    const candidate = { program, outcome: await this.run(program, timeLimitMs) };
    this.deadline += candidate.outcome.loadMs;
    if (!this.failsAlike(candidate) || dangerOfEdit(this.asEdit(this.original), this.asEdit(candidate))) return false;
    this.best = candidate;
    return true;
  }

  /** The same error, from the same operation on the same types. Its numbers may change, as sizes and places do. */
  private failsAlike(candidate: Candidate): boolean {
    const likeness = ({ outcome: { failure } }: Candidate) => [
      failure?.type,
      failure?.message.replace(/\d+/g, "0"),
      failure && "near" in failure.fault && failure.fault.near,
    ];
    if (JSON.stringify(likeness(candidate)) !== JSON.stringify(likeness(this.original))) return false;
    const [was, is] = [this.operationIn(this.best), this.operationIn(candidate)];
    return is.type === was.type && is.words.every((word) => was.words.includes(word));
  }

  private operationIn({ program, outcome }: Candidate) {
    const frame = placeOf(outcome);
    const node = frame && nodeAt(this.parse(program.program), frame.span);
    const names = node ? descendants(node).filter(({ type }) => type === "identifier") : [];
    const operands =
      frame?.operands.filter(({ span }) => span.line >= frame.span.line && span.endLine <= frame.span.endLine) ?? [];
    const types = operands.map(({ text, value }) => `${text}: ${value.type}`);
    return { type: node?.type, words: [...names.map(({ text }) => text), ...types] };
  }

  private asEdit({ program, outcome }: Candidate) {
    return {
      source: readSource(program.program, this.parse),
      attempt: { context: EMPTY_CONTEXT, rendered: program, outcome },
    };
  }
}
