import type { Span } from "../python/span";
import { type Attempt, ended, isMissing, lineage, linesLost, signature, spanOf } from "./attempt";
import { type Patch, QUIET_END, TIME_LIMIT } from "./rule";
import type { Failure } from "./runner";
import type { Workbench } from "./workbench";

export interface Budget {
  /** Runs in all. */
  runs: number;
  /** Runs in a row that reach no new line and fill no gap. */
  patience: number;
  /** Limits the patches that may be tried. */
  allows?: (patch: Patch) => boolean;
  onAdvance?: (attempt: Attempt) => void;
}

export const FULL_BUDGET: Budget = { runs: 400, patience: 28 };
/** Patches in a row that only trade one error for another. */
const MAX_DETOURS = 2;
const MAX_CANDIDATES = 14;

function madeUp(type: string, message: string, line: number | null): Failure {
  const span = { line: line ?? 0, column: 0, endLine: line ?? 0, endColumn: 0 };
  return {
    type,
    classes: [type],
    message,
    traceback: "",
    frames: line ? [{ file: "main.py", function: "", span, operands: [] }] : [],
  };
}

/** What stands between an attempt and the end. */
function obstacle({ outcome }: Attempt): Failure | null {
  const { limit, failure } = outcome;
  if (!limit) return failure;
  return limit.kind === "time" || limit.kind === "output"
    ? madeUp(TIME_LIMIT, "The loop does not end", limit.line)
    : null;
}

/** The paper's Algorithm 1, with backtracking to the choices that a dead end blames. */
export class Search {
  private readonly tried = new Set<string>();
  private readonly reached = new Set<number>();
  private runs = 0;
  private idle = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly budget: Budget = FULL_BUDGET,
  ) {}

  get exhausted(): boolean {
    return this.runs >= this.budget.runs || this.idle >= this.budget.patience || this.bench.outOfTime;
  }

  /** The best attempt that patches lead to. */
  async from(start: Attempt): Promise<Attempt> {
    for (const line of start.outcome.reached) this.reached.add(line);
    return this.polish(await this.explore(start, 0));
  }

  private async explore(attempt: Attempt, detours: number): Promise<Attempt> {
    const failure = ended(attempt) ? null : obstacle(attempt);
    if (!failure) return attempt;
    // An error that the snippet caught may be why this one happened.
    const swallowed = attempt.outcome.caught.filter((caught) => isGap(caught, this.bench));
    const failures = [
      ...swallowed,
      ...(isMissing(failure) ? [] : causesOf(failure).filter(isMissing).slice(0, 1)),
      failure,
    ];
    let best = attempt;
    let blamed: Set<string> | undefined;
    const sideways: Attempt[] = [];
    const descend = async (child: Attempt, detour: boolean) => {
      if (!detour) this.budget.onAdvance?.(child);
      const end = await this.explore(child, detour ? detours + 1 : 0);
      const first = best === attempt && !detour && (!linesLost(attempt, end) || child.origin?.patch.fills);
      if (ended(end) || first || end.outcome.reached.length > best.outcome.reached.length) best = end;
      if (!ended(end) && best === end) blamed = this.blamedBy(end);
      if (child.origin && !ended(end))
        attempt.dropped.push({ ...child.origin, why: `It led to a dead end: ${whyDropped(end)}` });
    };

    for (const cause of failures) {
      for await (const child of this.children(attempt, cause, (patch) => !blamed || blamed.has(patch.subject))) {
        const move = compare(attempt, child);
        if (move === "further") await descend(child, false);
        else if (move === "sideways" && detours < MAX_DETOURS) sideways.push(child);
        else if (child.origin)
          attempt.dropped.push({
            ...child.origin,
            why: move === "same" ? "The same error came back." : whyDropped(child),
            unchanged: move === "same",
          });
        if (ended(best) || blamed?.size === 0) break;
      }
      if (ended(best)) break;
    }
    for (const child of sideways) {
      if (!ended(best) && !this.exhausted && (!blamed || blamed.has(child.origin?.patch.subject ?? "")))
        await descend(child, true);
      else if (child.origin) attempt.dropped.push({ ...child.origin, why: whyDropped(child) });
    }
    return best;
  }

  /** A program that ends may still have swallowed a missing name, or quit for want of an argument. */
  private async polish(attempt: Attempt): Promise<Attempt> {
    if (!ended(attempt)) return attempt;
    const { caught, failure, exitStatus } = attempt.outcome;
    const gaps = caught.filter((one) => isGap(one, this.bench));
    for (const cause of [
      ...gaps,
      ...(failure && (exitStatus || this.bench.source.code.includes("argv")) ? [failure] : []),
      madeUp(QUIET_END, "Nothing was found", null),
    ]) {
      for await (const child of this.children(attempt, cause, () => true)) {
        const end = await this.explore(child, 0);
        const gained =
          end.outcome.reached.length > attempt.outcome.reached.length ||
          (cause === failure && end.outcome.end === "done");
        const mended = gaps.includes(cause) && !end.outcome.caught.some(({ message }) => message === cause.message);
        if (ended(end) && (gained || mended)) return this.polish(end);
      }
    }
    return attempt;
  }

  /** Runs each candidate that has not been run before. */
  private async *children(
    parent: Attempt,
    failure: Failure,
    wanted: (patch: Patch) => boolean,
  ): AsyncGenerator<Attempt> {
    const { bench, budget } = this;
    if (failure.classes.includes("NameError") && failure.name) await bench.ranker.learn([failure.name]);
    const situation = bench.situation(parent, failure);
    let count = 0;
    for (const rule of bench.tools.mockRules) {
      try {
        for (const patch of rule.propose(situation)) {
          if (this.exhausted || count >= MAX_CANDIDATES) return;
          if (!wanted(patch) || budget.allows?.(patch) === false) continue;
          const rendered = bench.render(patch.context);
          const key = JSON.stringify([rendered.program, rendered.files, rendered.stdin, rendered.argv]);
          if (this.tried.has(key)) continue;
          this.tried.add(key);
          count++;
          yield await this.run(
            bench.run(patch.context, { parent, rule: rule.name, patch, failure, stage: "mock" }, undefined, rendered),
          );
        }
      } catch (error) {
        if (error instanceof RunFailed) throw error.cause;
        bench.notices.add(`The rule ${rule.name} failed and was skipped: ${error}`);
      }
    }
  }

  private async run(running: Promise<Attempt>): Promise<Attempt> {
    const attempt = await running.catch((cause) => Promise.reject(new RunFailed("", { cause })));
    const before = this.reached.size;
    for (const line of attempt.outcome.reached) this.reached.add(line);
    this.runs++;
    // A run that hangs costs as much as many that fail.
    const cost = attempt.outcome.limit ? 7 : attempt.origin?.patch.fills ? 0.25 : 1;
    this.idle = this.reached.size > before ? 0 : this.idle + cost;
    return attempt;
  }

  private blamedBy(attempt: Attempt): Set<string> {
    const failure = obstacle(attempt);
    return failure ? this.bench.situation(attempt, failure).blame.subjects() : new Set();
  }
}

const causesOf = ({ cause }: Failure): Failure[] => (cause ? [cause, ...causesOf(cause)] : []);

/** Tells a stopped or broken sandbox from a rule that throws. */
class RunFailed extends Error {}

/** Something missing, which the snippet caught without having asked for it by name. */
function isGap(failure: Failure, { source }: Workbench): boolean {
  const expected = failure.classes.filter((name) =>
    /^(NameError|ImportError|ModuleNotFoundError|EOFError)$/.test(name),
  );
  const named = source
    .all("except_clause")
    .some(({ children }) => expected.some((name) => children[0]?.type !== "block" && children[0]?.text.includes(name)));
  return isMissing(failure) && !named;
}

function compare(parent: Attempt, child: Attempt): "further" | "sideways" | "same" {
  if (ended(child)) return "further";
  if (
    linesLost(child, parent) &&
    child.outcome.reached.length >= parent.outcome.reached.length &&
    signature(child) !== signature(parent)
  )
    return "further";
  if (lineage(parent).some((earlier) => signature(earlier) === signature(child))) return "same";
  if (child.origin?.patch.fills) return "further";
  // The new type was accepted, and only its content is still wrong.
  const accepted =
    parent.outcome.failure?.type === "TypeError" && child.outcome.failure?.classes.includes("LookupError");
  if (accepted && !linesLost(parent, child)) return "further";
  const [from, to] = [spanOf(parent.outcome.failure), spanOf(child.outcome.failure)];
  return from && to && !linesLost(parent, child) && isLater(to, from) ? "further" : "sideways";
}

/** Python evaluates left to right, and the inside of an expression before the whole. */
function isLater(a: Span, b: Span): boolean {
  return (a.endLine - b.endLine || a.endColumn - b.endColumn || b.line - a.line || b.column - a.column) > 0;
}

export function whyDropped({ outcome: { failure, limit } }: Attempt): string {
  return limit
    ? `It hit the ${limit.kind} limit.`
    : failure
      ? `${failure.type}: ${failure.message.slice(0, 120)}`
      : "It reached fewer lines.";
}
