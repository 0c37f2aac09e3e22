import type { Result } from "../../engine/result";
import { keyOf } from "../../program/program";
import type { Alternative } from "../store";

export const FAILING_RUN = "the run that fails as the post says";

/** The failing program, to show in the main one's place. Null where they are the same. */
export function failingRun(result: Result): Alternative | null {
  const { reproduction } = result;
  return reproduction && keyOf(reproduction) !== keyOf(result) ? { ...reproduction, label: FAILING_RUN } : null;
}

/** What became of the error that the post shows. */
export function reproductionFinding({ postedError, reproduction }: Result) {
  if (!postedError) return undefined;
  if (!reproduction) {
    const sentence = `The post shows a \`${postedError.type}\`. ${postedError.instead}`;
    return { title: "Could not reproduce", tone: "warn", icon: "question", sentence } as const;
  }
  const { error, cause, isLastResort } = reproduction;
  const doubt = isLastResort ? " The post does not show how that comes about, so look at where it is set." : "";
  const sentence = `The post's \`${postedError.type}\` happens on line ${error.span?.line} ${cause}.${doubt}`;
  return { title: "Reproduced", tone: "bad", icon: "cross", sentence } as const;
}
