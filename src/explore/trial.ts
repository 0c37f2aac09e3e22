import { type Attempt, ended } from "../engine/attempt";
import type { Patch, Situation } from "../engine/rule";
import type { Failure } from "../engine/runner";
import { Search } from "../engine/search";
import type { Context } from "../program/context";
import { statementOf } from "../python/nodes";
import { type Node, nodeAt } from "../python/tree";
import { listed } from "../values/describe";
import type { Stage } from "./stage";

type Allows = (patch: Pick<Patch, "context" | "subject">) => boolean;

/** A program that was run, and what sets it apart from the main one. */
export interface Trial {
  stage: Stage;
  attempt: Attempt;
  /** What was changed, by what it was changed on: "`items` is empty". */
  changes: Map<string, string>;
  calls: string[];
  /** What repairs must leave standing. */
  holds: Allows[];
  /** The snippet's lines that began to run, and those of them that did not fail. */
  started: Set<number>;
  finished: Set<number>;
}

/** A change to what is supplied, which may lead somewhere new. */
export interface Move {
  context: Context;
  stage?: Stage;
  changes?: [subject: string, clause: string][];
  calls?: string[];
  /** Whether a repair leaves the change standing. */
  allows?: Allows;
  /** It only makes further moves possible. */
  prepares?: boolean;
}

export function trialOf(
  stage: Stage,
  attempt: Attempt,
  { changes, calls, holds }: Pick<Trial, "changes" | "calls" | "holds"> = { changes: new Map(), calls: [], holds: [] },
): Trial {
  const { outcome } = attempt;
  const usable = !outcome.limit && !attempt.danger;
  const failing = ended(attempt)
    ? []
    : statementsIn(stage, outcome.failure).filter(({ type }) => type !== "raise_statement");
  const own = (lines: number[]) => new Set(usable ? lines.flatMap((line) => stage.origins[line - 1] ?? []) : []);
  const finished = own(outcome.reached.filter((line) => !failing.some((statement) => statement.line === line)));
  return { stage, attempt, changes, calls, holds, started: own(outcome.reached), finished };
}

/** The statements that a failure passed through, outermost first. */
export function statementsIn({ source }: Stage, failure: Failure | null): Node[] {
  const frames = failure?.frames.filter(({ owner }) => owner === "snippet") ?? [];
  return frames.map(({ span }) => statementOf(nodeAt(source.tree, span)));
}

/** Whether the snippet raised the failure on purpose. */
export function isDeliberate(stage: Stage, failure: Failure): boolean {
  const statement = statementsIn(stage, failure).at(-1);
  if (statement?.type !== "raise_statement" || failure.frames.at(-1)?.owner !== "snippet") return false;
  return statement.text.includes(failure.type) || !/^(Name|Attribute|Type)Error$/.test(failure.type);
}

/** Something that is yet to be supplied, as happens on a path that no run has taken. */
export function isGap({ stage, attempt }: Trial, failure: Failure): boolean {
  const missing = /^(NameError|ModuleNotFoundError|ImportError|FileNotFoundError|EOFError)$/.test(failure.type);
  return missing || Boolean(failure.lacks) || stage.situation(attempt, failure).incident.isStandIn(failure.obj);
}

export async function play(from: Trial, move: Move): Promise<Trial> {
  const stage = move.stage ?? from.stage;
  const changes = new Map([...from.changes, ...(move.changes ?? [])]);
  const calls = [...from.calls, ...(move.calls ?? [])];
  const standing = from.holds.filter((allows) => allows({ context: move.context, subject: "" }));
  const holds = move.allows ? [...standing, move.allows] : standing;
  return trialOf(stage, await stage.run(move.context), { changes, calls, holds });
}

/** Lets the ordinary search take a trial as far as it can. */
export async function mend(trial: Trial, wanted: (patch: Patch) => boolean = () => true): Promise<Trial> {
  const { stage, attempt, holds } = trial;
  const allows = (patch: Patch) => wanted(patch) && holds.every((one) => one(patch));
  return trialOf(stage, await new Search(stage, { runs: 40, patience: 7, allows }).from(attempt), trial);
}

/** What rules would see at a node if it failed, with the values that the run ended on. */
export function situationAt({ stage, attempt }: Trial, node: Node): Situation {
  return stage.situationAt(attempt, node);
}

export function labelOf({ calls, changes }: Pick<Trial, "calls" | "changes">): string {
  const few = (items: string[]) =>
    listed(items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
  const calling = calls.length ? `calling ${few([...new Set(calls)].map((name) => `\`${name}\``))}` : "";
  const when = changes.size ? `when ${few([...new Set(changes.values())])}` : "";
  return [calling, when].filter(Boolean).join(", ") || "with other values";
}
