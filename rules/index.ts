import { CALL_FUNCTION } from "../src/engine/failing-call";
import type { Stage } from "../src/engine/result";
import { RUN_TESTS } from "../src/engine/run-tests";
import type { Knowledge } from "../src/engine/tools";
import { explain } from "../src/fix/explain";
import type { FixRules } from "../src/fix/rule";
import type { RuleInfo } from "../src/python/rule-info";
import { diagnoses } from "./diagnose";
import { intakeRules, takeIn } from "./intake";
import { mutationRules } from "./mutate";
import { mockRules } from "./supply";
import { swapRules } from "./unmock";

export const knowledge: Knowledge = {
  takeIn,
  mockRules,
  swapRules,
  explain: (...given) => explain(diagnoses, ...given),
};
export const fixRules: FixRules = { diagnoses, mutationRules };

/** Fixes are offered after the timeline, and are no stage of it. */
export type RuleStage = Stage | "fix";

const described = (stage: RuleStage, rules: readonly RuleInfo[]) =>
  rules.map(({ name, summary, example, needs }) => ({ stage, name, summary, example, needs }));

export const allRules: (RuleInfo & { stage: RuleStage })[] = [
  ...described("intake", intakeRules),
  ...described("mock", [...mockRules, RUN_TESTS, CALL_FUNCTION]),
  ...described("unmock", swapRules),
  ...described("fix", [...diagnoses, ...mutationRules]),
];
