import type { Result } from "../../engine/result";
import type { Alternative } from "../store";

export const FAILING_RUN = "the run that fails as the post says";

/** The failing program, to show in the main one's place. Null where they are the same. */
export function failingRun({ reproduction, program, files, stdin, argv }: Result): Alternative | null {
  if (!reproduction) return null;
  const { program: text, files: others, stdin: typed, argv: passed } = reproduction;
  const isMain = JSON.stringify([text, others, typed, passed]) === JSON.stringify([program, files, stdin, argv]);
  return isMain ? null : { ...reproduction, label: FAILING_RUN };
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
