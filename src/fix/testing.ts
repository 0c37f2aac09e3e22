import { fixRules, knowledge } from "../../rules";
import { complete } from "../engine/testing";
import { testRunner } from "../sandbox/testing";
import { findFix } from "./find";
import type { FixReport } from "./report";

export const testTools = () => ({ ...knowledge, ...fixRules, runner: testRunner() });

/** With time to spare, so that a slow machine gives the same answer. */
export async function fixOf(code: string): Promise<FixReport> {
  const { verdict } = await complete(code, testTools(), { timeLimitMs: 1500 });
  return findFix(code, verdict, testTools(), { fixLimitMs: 100_000 });
}
