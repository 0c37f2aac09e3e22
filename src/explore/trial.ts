import { type Attempt, ended, lineage } from "../engine/attempt";
import { isMissing, snippetFrames } from "../engine/failure";
import type { Patch } from "../engine/rule";
import type { Failure } from "../engine/runner";
import { Search } from "../engine/search";
import { statementOf } from "../python/nodes";
import { type Node, nodeAt } from "../python/tree";
import { listed } from "../values/describe";
import { unique } from "../values/lists";
import type { ScenarioBench } from "./bench";
import { type Move, patchOf } from "./moves";

/** A program that was run, and what sets it apart from the main one. */
export interface Trial {
  bench: ScenarioBench;
  attempt: Attempt;
  /** Those that led to it and still stand. */
  moves: Move[];
  /** "`items` is empty", and the functions that it adds a call to. */
  changes: string[];
  calls: string[];
  /** The snippet's lines that began to run, and those of them that did not fail. */
  started: Set<number>;
  finished: Set<number>;
}

export function trialOf(bench: ScenarioBench, attempt: Attempt): Trial {
  const { outcome, context } = attempt;
  const moves = lineage(attempt)
    .flatMap(({ origin }) => (origin && "changes" in origin.patch ? [origin.patch as Patch & Move] : []))
    .filter(({ stands }) => stands?.(context) ?? true);
  const usable = !outcome.limit && !attempt.danger;
  const own = (lines: number[]) => new Set(usable ? lines.flatMap((line) => bench.origins[line - 1] ?? []) : []);
  const failing = statementsIn(bench, ended(attempt) ? null : outcome.failure)
    .filter(({ type }) => type !== "raise_statement")
    .map(({ line }) => line);
  return {
    bench,
    attempt,
    moves,
    changes: unique([...new Map(moves.flatMap(({ changes }) => changes)).values()]),
    calls: unique(moves.flatMap(({ calls = [] }) => calls)),
    started: own(outcome.reached),
    finished: own(outcome.reached.filter((line) => !failing.includes(line))),
  };
}

/** The statements that a failure passed through, outermost first. */
export function statementsIn({ source }: ScenarioBench, failure: Failure | null): Node[] {
  const frames = snippetFrames(failure);
  return frames.map(({ span }) => statementOf(nodeAt(source.tree, span)));
}

/** Whether the snippet raised the failure on purpose. */
export const isDeliberate = (bench: ScenarioBench, failure: Failure): boolean =>
  failure.fault.kind === "raise" && statementsIn(bench, failure).at(-1)?.type === "raise_statement";

/** The failure that stopped the trial, unless the snippet meant it. */
export function accidentOf({ bench, attempt }: Trial): Failure | null {
  const { failure } = attempt.outcome;
  return !failure || ended(attempt) || isDeliberate(bench, failure) ? null : failure;
}

/** Whether it stopped for something that is yet to be supplied, as happens on a path that no run has taken. */
export function hasGap(trial: Trial): boolean {
  const failure = accidentOf(trial);
  if (failure?.fault.kind !== "attribute")
    return failure !== null && (isMissing(failure) || failure.fault.kind === "import");
  return trial.bench.situation(trial.attempt, failure).incident.isStandIn(failure.fault.owner);
}

export async function play({ bench, attempt }: Trial, move: Move): Promise<Trial> {
  const origin = { parent: attempt, rule: "scenario", patch: patchOf(move), failure: null, stage: "mock" } as const;
  return trialOf(move.bench ?? bench, await (move.bench ?? bench).run(move.context, origin));
}

/** Lets the ordinary search take a trial as far as it can, without undoing its moves. */
export async function mend({ bench, attempt, moves }: Trial, wanted = (_: Patch) => true): Promise<Trial> {
  const allows = (patch: Patch) => wanted(patch) && moves.every(({ stands }) => stands?.(patch.context) ?? true);
  return trialOf(bench, await new Search(bench, { runs: 40, patience: 7, allows }).from(attempt));
}

export function labelOf({ calls, changes }: Trial): string {
  const few = (items: string[]) =>
    listed(items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
  const calling = calls.length ? `calling ${few(calls.map((name) => `\`${name}\``))}` : "";
  const when = changes.length ? `when ${few(changes)}` : "";
  return [calling, when].filter(Boolean).join(", ") || "with other values";
}
