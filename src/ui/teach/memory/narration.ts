// A step in words. `Backticks` mark code.

import { type Cell, innermostFrame, type Recording } from "../../../engine/recording";
import type { LineOf } from "../../../engine/renumber";
import type { Outcome } from "../../../engine/runner";
import { errorLine } from "../../text";
import { callLabel, isReference } from "./boxes";
import type { Changes } from "./changes";

const MOST_CLAUSES = 3;

function describeEnd({ end, failure, exitStatus }: Outcome): string {
  if (end === "limit") return "The run was stopped at a limit";
  if (end === "exit") return `The program has exited with status ${exitStatus}`;
  return failure ? `It ended with ${errorLine(failure)}` : "The run has ended";
}

/** What happens at this step. */
export function headline(outcome: Outcome, recording: Recording, index: number, line: number | null): string {
  const { event, value = null, heap = [] } = recording.steps[index] ?? {};
  const call = recording.calls[innermostFrame(recording, index)?.call ?? -1];
  const label = `\`${callLabel(call, 44)}\``;
  const named = (cell: Cell | null) => {
    if (!isReference(cell)) return `\`${cell}\``;
    return `${heap.map((at) => recording.objects[at]).find((object) => object?.id === cell)?.title} #${cell}`;
  };
  switch (event) {
    case "line":
      return `About to run line ${line}`;
    case "return":
      return `${label} returns ${named(value)}`;
    case "yield":
      return `${label} yields ${named(value)} and pauses`;
    case "wait":
      return `${label} waits on line ${line}`;
    case "raise":
      return `Line ${line} raises ${value}`;
    case "pass":
      return `The call on line ${line} fails with ${value}`;
    default:
      return describeEnd(outcome);
  }
}

/** What has happened since the step before. */
export function recap(recording: Recording, index: number, { clauses }: Changes, lineOf: LineOf): string {
  const { calls } = recording;
  const [before, now] = [innermostFrame(recording, index - 1), innermostFrame(recording, index)];
  if (!before || !now) return "";
  const [left, call] = [calls[before.call], calls[now.call]];
  const passage = [
    left?.name &&
      left.last === index - 1 &&
      left.ending === "return" &&
      `\`${callLabel(left, 44)}\` returned \`${left.result}\``,
    call?.name && call.first === index && `now in \`${callLabel(call, 44)}\``,
  ].filter((clause) => typeof clause === "string" && clause !== "");
  const all = [...passage, ...clauses];
  if (all.length === 0) return "";
  const more = all.length > MOST_CLAUSES ? [`and ${all.length - MOST_CLAUSES} more`] : [];
  const sentence = `${[...all.slice(0, MOST_CLAUSES), ...more].join("; ")}.`;
  return passage.length > 0
    ? sentence.charAt(0).toUpperCase() + sentence.slice(1)
    : `After line ${lineOf(before.line)}, ${sentence}`;
}
