import { expect, test } from "vitest";
import { type Completion, completion } from "../src/engine/complete";
import type { Options, Result, Verdict } from "../src/engine/result";
import type { RuleInfo } from "../src/python/rule-info";
import { needsModules, testRunner } from "../src/sandbox/testing";
import { knowledge } from ".";

/** Completes a paste with real Python and no type model. */
export function completionOf(paste: string, options: Options = {}): Promise<Completion> {
  return completion(paste, { ...knowledge, runner: testRunner() }, { timeLimitMs: 20_000, ...options });
}

export const completed = async (paste: string, options?: Options): Promise<Result> =>
  (await completionOf(paste, options)).result;

export interface Case {
  code: string;
  /** All that it prints. */
  prints?: string;
  /** Text that the program or one of its files holds. */
  supplies?: string;
  needs?: string[];
}

/** A rule's example and each of `mends` must use it and run. Each of `leaves` must end without it, as given. */
export function testRule(rule: RuleInfo, mends: Case[], leaves: [code: string, verdict: Verdict][]): void {
  const used = ({ steps }: Result) => steps.map((step) => step.rule);
  for (const { code, prints, supplies, needs } of [{ code: rule.example, needs: rule.needs }, ...mends]) {
    test(`${rule.name} mends ${JSON.stringify(code)}`, async (context) => {
      await needsModules(context, ...(needs ?? []));
      const result = await completed(code);
      expect(result.notices).toEqual([]);
      expect(result.verdict, `${result.error?.message}\n${result.program}`).toBe("runs");
      expect(used(result), `${used(result)}\n${result.program}`).toContain(rule.name);
      if (prints !== undefined) expect(result.run?.stdout, result.program).toBe(prints);
      if (supplies)
        expect([result.program, ...result.files.map(({ path, text }) => `${path}\n${text}`)].join("\n")).toContain(
          supplies,
        );
    });
  }
  for (const [code, verdict] of leaves) {
    test(`${rule.name} leaves ${JSON.stringify(code)}`, async () => {
      const result = await completed(code);
      expect(used(result)).not.toContain(rule.name);
      expect(result.verdict, result.program).toBe(verdict);
    });
  }
}
