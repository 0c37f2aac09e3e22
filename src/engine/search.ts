import { keyOf } from "../program/program";
import { proposalsOf } from "../python/rule-info";
import type { Span } from "../python/span";
import { type Attempt, ended, lineage, linesLost, signature } from "./attempt";
import { causesOf, isMissing, QUIET_END, spanOf, timeout } from "./failure";
import { type Goal, REACH_THE_END } from "./goal";
import type { Patch } from "./rule";
import type { Failure } from "./runner";
import { SET_UP } from "./set-up";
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
/** Code that catches one of these by name expects the thing to be missing. */
const PROBING_CLASSES = ["NameError", "ImportError", "ModuleNotFoundError", "EOFError"];

/** What stands between an attempt and the end. */
function obstacle(attempt: Attempt): Failure | null {
  const { limit, failure } = attempt.outcome;
  if (limit) return limit.kind === "time" || limit.kind === "output" ? timeout(limit) : null;
  return ended(attempt) ? null : failure;
}

/** The paper's Algorithm 1, towards any goal, with backtracking to the choices that a dead end blames. */
export class Search {
  private readonly tried = new Set<string>();
  private readonly reached = new Set<number>();
  private runs = 0;
  private idle = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly budget: Budget = FULL_BUDGET,
    private readonly goal: Goal = REACH_THE_END,
  ) {}

  get exhausted(): boolean {
    return this.runs >= this.budget.runs || this.idle >= this.budget.patience || this.bench.outOfTime;
  }

  /** The best attempt that patches lead to. */
  async from(start: Attempt): Promise<Attempt> {
    for (const line of start.outcome.reached) this.reached.add(line);
    const best = await this.explore(start, 0);
    return this.goal === REACH_THE_END ? this.polish(best) : best;
  }

  private async explore(attempt: Attempt, detours: number): Promise<Attempt> {
    const { isMet } = this.goal;
    if (isMet(attempt)) return attempt;
    let best = attempt;
    let blamed: Set<string> | undefined;
    const isWanted = (patch: Patch) => !blamed || blamed.has(patch.subject);
    const sideways: Attempt[] = [];
    const drop = ({ origin }: Attempt, why: string) => origin && attempt.dropped.push({ ...origin, why });
    const descend = async (child: Attempt, detour: boolean) => {
      if (!detour) this.budget.onAdvance?.(child);
      const end = await this.explore(child, detour ? detours + 1 : 0);
      const first = best === attempt && !detour && (!linesLost(attempt, end) || child.origin?.patch.fills);
      const gain = this.gain(best, end) || Number(first || end.outcome.reached.length > best.outcome.reached.length);
      if (gain > 0) best = end;
      if (isMet(end)) return;
      if (best === end) blamed = this.blamedBy(end);
      drop(child, `It led to a dead end: ${whyDropped(end)}`);
    };

    for (const failure of this.failuresOf(attempt)) {
      for await (const child of this.children(attempt, failure, isWanted)) {
        const move = this.compare(attempt, child);
        if (move === "further") await descend(child, false);
        else if (move === "sideways" && detours < MAX_DETOURS) sideways.push(child);
        else drop(child, move === "same" ? "The same error came back." : whyDropped(child));
        if (isMet(best) || blamed?.size === 0) break;
      }
      if (isMet(best)) break;
    }
    for (const child of sideways) {
      if (!isMet(best) && !this.exhausted && child.origin && isWanted(child.origin.patch)) await descend(child, true);
      else drop(child, whyDropped(child));
    }
    return best;
  }

  /** The failures to answer, in order. Null stands for the goal's own patches. */
  private failuresOf(attempt: Attempt): (Failure | null)[] {
    const steering = this.goal.steer ? [null] : [];
    const failure = obstacle(attempt);
    if (!failure) return steering;
    // An error that the snippet caught may be why this one happened.
    const swallowed = attempt.outcome.caught.filter((caught) => isGap(caught, this.bench));
    const cause = isMissing(failure) ? [] : causesOf(failure).filter(isMissing).slice(0, 1);
    return [...steering, ...swallowed, ...cause, failure];
  }

  /** A program that ends may still have swallowed a missing name, or quit for want of an argument. */
  private async polish(attempt: Attempt): Promise<Attempt> {
    if (!ended(attempt)) return attempt;
    const { caught, failure, exitStatus } = attempt.outcome;
    const gaps = caught.filter((one) => isGap(one, this.bench));
    const quit = failure && (exitStatus || this.bench.source.code.includes("argv")) ? [failure] : [];
    for (const cause of [...gaps, ...quit, QUIET_END]) {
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
    failure: Failure | null,
    isWanted: (patch: Patch) => boolean,
  ): AsyncGenerator<Attempt> {
    const { bench, budget } = this;
    if (failure?.fault.kind === "name") await bench.ranker.learn([failure.fault.name]);
    let count = 0;
    let isSettled = false;
    for (const [{ name: rule }, patch] of this.proposals(parent, failure)) {
      if (this.exhausted || (failure && count >= MAX_CANDIDATES)) return;
      if (isSettled && !patch.settles) return;
      isSettled ||= Boolean(patch.settles);
      if (!isWanted(patch) || budget.allows?.(patch) === false) continue;
      const rendered = bench.render(patch.context);
      const key = keyOf(rendered);
      if (this.tried.has(key)) continue;
      this.tried.add(key);
      count++;
      const child = await bench.run(
        patch.context,
        { parent, rule, patch, failure, stage: "mock" },
        undefined,
        rendered,
      );
      this.charge(child);
      const lacksPackage = patch.settles && child.outcome.unavailable.length > parent.outcome.unavailable.length;
      if (lacksPackage) isSettled = false;
      const why = child.danger ?? (lacksPackage && "The real package could not be loaded.");
      if (why) parent.dropped.push({ rule, patch, why, unsafe: child.danger !== undefined });
      else yield child;
    }
  }

  private proposals(attempt: Attempt, failure: Failure | null): Iterable<[{ name: string }, Patch]> {
    const { bench, goal } = this;
    if (!failure) return proposalsOf([goal], ({ steer }) => steer?.(attempt) ?? [], bench.notices);
    const situation = bench.situation(attempt, failure);
    return proposalsOf(bench.tools.mockRules, (rule) => rule.propose(situation), bench.notices);
  }

  private charge({ outcome, origin }: Attempt): void {
    const before = this.reached.size;
    for (const line of outcome.reached) this.reached.add(line);
    this.runs++;
    // A run that hangs costs as much as many that fail.
    const cost = outcome.limit ? 7 : origin?.patch.fills ? 0.25 : 1;
    this.idle = this.reached.size > before ? 0 : this.idle + cost;
  }

  /** How much nearer to the goal `to` is than `from`. */
  private gain(from: Attempt, to: Attempt): number {
    const { isMet, nearness } = this.goal;
    return isMet(to) ? Number.POSITIVE_INFINITY : nearness ? nearness(to) - nearness(from) : 0;
  }

  private compare(parent: Attempt, child: Attempt): Move {
    const gain = this.gain(parent, child);
    if (gain) return gain > 0 ? "further" : "sideways";
    return progressOf(parent, child);
  }

  /** The subjects whose patches could still help after a dead end. Undefined where the run does not narrow them. */
  private blamedBy(attempt: Attempt): Set<string> | undefined {
    if (this.goal.steer) return undefined;
    const failure = obstacle(attempt);
    if (!failure) return new Set();
    const { incident } = this.bench.situation(attempt, failure);
    return incident.frames.length ? incident.subjects() : incident.subjects().add(SET_UP);
  }
}

/** Something missing, which the snippet caught without having asked for it by name. */
function isGap(failure: Failure, { source }: Workbench): boolean {
  const classes = failure.classes.filter((name) => PROBING_CLASSES.includes(name));
  const isNamed = source
    .all("except_clause")
    .some(({ children: [caught] }) => caught?.type !== "block" && classes.some((name) => caught?.text.includes(name)));
  return isMissing(failure) && !isNamed;
}

type Move = "further" | "sideways" | "same";

/** Whether the child got further through the code than its parent. */
function progressOf(parent: Attempt, child: Attempt): Move {
  const gainsLines = linesLost(child, parent) && child.outcome.reached.length >= parent.outcome.reached.length;
  if (gainsLines && signature(child) !== signature(parent)) return "further";
  if (lineage(parent).some((earlier) => signature(earlier) === signature(child))) return "same";
  if (child.origin?.patch.fills) return "further";
  if (linesLost(parent, child)) return "sideways";
  // The new type was accepted, and only its content is still wrong.
  if (parent.outcome.failure?.type === "TypeError" && child.outcome.failure?.classes.includes("LookupError"))
    return "further";
  const [from, to] = [spanOf(parent.outcome.failure), spanOf(child.outcome.failure)];
  return from && to && isLater(to, from) ? "further" : "sideways";
}

/** Python evaluates left to right, and the inside of an expression before the whole. */
function isLater(a: Span, b: Span): boolean {
  return (a.endLine - b.endLine || a.endColumn - b.endColumn || b.line - a.line || b.column - a.column) > 0;
}

export function whyDropped({ outcome: { failure, limit }, danger }: Attempt): string {
  if (danger) return danger;
  if (limit) return `It hit the ${limit.kind} limit.`;
  return failure ? `${failure.type}: ${failure.message.slice(0, 120)}` : "It reached fewer lines.";
}
