import { type Attempt, lineage } from "../engine/attempt";
import type { Failure } from "../engine/runner";
import { subjectOf } from "../explore/moves";
import type { Trial } from "../explore/trial";
import { writeScalar } from "../program/literals";
import { lastPart } from "../python/table";
import { aType, listed } from "../values/describe";
import { unique } from "../values/lists";
import { idOf } from "../values/supply";

/** What the run lacks, which the completion went on to supply. */
function lackIn(attempt: Attempt, { fault }: Failure, completed: Attempt): string[] {
  if (fault.kind === "name" && fault.scope === "global") return [`nothing has defined \`${fault.name}\``];
  if (fault.kind === "module") return [`\`${fault.name}\` is not installed`];
  if (fault.kind === "file") return [`there is no \`${fault.path}\``];
  if (fault.kind === "input") return ["the input runs out"];
  const next = lineage(completed).find(({ origin }) => origin?.parent === attempt)?.origin?.patch;
  const added = next?.context.supplies.find((supply) => idOf(supply) === next.subject);
  if (added?.role === "environment") return [`the environment has no \`${added.name}\``];
  return added?.role === "arguments" ? ["it is started with no arguments"] : [];
}

/** Where one of our own first guesses ran into the error: the values that did, or else their types. */
function guessesIn({ bench, attempt }: Trial, failure: Failure): string[] {
  const { incident } = bench.situation(attempt, failure);
  const suspects = incident.suspects().filter(({ site }) => site.type);
  const clauses = suspects.slice(0, incident.depth === "value" ? 3 : 1).map((suspect) => {
    const { shape, type } = suspect.site;
    const isByValue = incident.depth === "value" && shape.kind === "scalar";
    return `${subjectOf(suspect)} is ${isByValue ? `\`${writeScalar(shape)}\`` : aType(type)}`;
  });
  return unique(clauses);
}

/** "when `mean` is called and `marks` is empty". */
export function causeOf(trial: Trial, failure: Failure, completed: Attempt): string {
  const entered = trial.calls.filter((name) => failure.frames.some((frame) => frame.function === lastPart(name)));
  const called = entered.slice(0, 1).map((name) => `\`${name}\` is called`);
  const known = [...called, ...trial.changes, ...lackIn(trial.attempt, failure, completed)];
  const clauses = known.length ? known : guessesIn(trial, failure);
  return clauses.length ? `when ${listed(clauses)}` : "with the values that we made up";
}
