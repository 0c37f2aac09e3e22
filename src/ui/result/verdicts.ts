import type { Result, Verdict } from "../../engine/result";
import type { IconName } from "../parts/Icon";

export interface Look {
  title: string;
  tone: "good" | "bad" | "warn" | "plain";
  /** Null while working. */
  icon: IconName | null;
}

export interface Headline extends Look {
  sentence: string;
}

export const VERDICTS: Record<Verdict, Look> = {
  runs: { title: "Runs to the end", tone: "good", icon: "check" },
  bug: { title: "The code has a bug", tone: "bad", icon: "cross" },
  stuck: { title: "We got stuck", tone: "warn", icon: "question" },
  limit: { title: "It hit a limit", tone: "warn", icon: "clock" },
  "not-python": { title: "This is not Python", tone: "plain", icon: "question" },
};

const WITH_STAND_IN: Look = { title: "Runs, with a stand-in", tone: "warn", icon: "alert" };

const WAITING: Look = { title: "Waiting for your answer", tone: "plain", icon: "pause" };

/** Green is only for a run in which real code did all the work. */
export function lookOf({ verdict, basis, waiting }: Pick<Result, "verdict" | "basis" | "waiting">): Look {
  if (waiting) return WAITING;
  return verdict === "runs" && basis === "stand-in" ? WITH_STAND_IN : VERDICTS[verdict];
}
