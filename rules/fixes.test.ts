import { describe, expect, test } from "vitest";
import { complete } from "../src/engine/testing";
import { fixOf, testTools } from "../src/fix/testing";
import { needsModules } from "../src/sandbox/testing";
import { fixRules } from ".";

// Beside a rule, NAME.diff holds everyday bugs with their fixes, as diffs that `@@` separates.
// One with no changed line is a bug for which any edit would be a guess.
const diffs = import.meta.glob<string>("./{diagnose,mutate}/*.diff", { query: "?raw", import: "default", eager: true });
const sources = import.meta.glob(["./diagnose/*.ts", "!**/index.ts"]);

const PACKAGES = /\b(numpy|pandas|matplotlib|PIL|sympy|pytest)\b/g;

function sideOf(diff: string, otherSide: string): string {
  const lines = diff.split("\n").filter((line) => !line.startsWith(otherSide));
  return lines.map((line) => line.slice(1)).join("\n");
}

test("each file of rules/diagnose is in the list, under its own name", () => {
  expect(fixRules.diagnoses.map(({ name }) => `./diagnose/${name}.ts`).sort()).toEqual(Object.keys(sources).sort());
});

for (const rule of [...fixRules.diagnoses, ...fixRules.mutationRules]) {
  const text = diffs[`./diagnose/${rule.name}.diff`] ?? diffs[`./mutate/${rule.name}.diff`];
  const cases = text?.trimEnd().split("\n@@\n") ?? [];

  describe(rule.name, () => {
    // With a diff of its own, the example is checked more closely below.
    if (!cases.some((diff) => sideOf(diff, "+") === rule.example)) {
      test("its example", async (context) => {
        await needsModules(context, ...(rule.needs ?? []));
        if ("fixes" in rule || "mutate" in rule) {
          expect((await fixOf(rule.example)).fix?.changes.map((change) => change.rule)).toContain(rule.name);
        } else {
          const { verdict, error } = await complete(rule.example, testTools());
          expect(verdict).toBe("bug");
          expect(error?.explanation).not.toContain("fails with");
        }
      });
    }

    test.for(cases)("%j", async (diff, context) => {
      await needsModules(context, ...new Set(diff.match(PACKAGES)));
      const [before, after] = [sideOf(diff, "+"), sideOf(diff, "-")];
      const { fix, notices } = await fixOf(before);
      expect(notices).toEqual([]);
      expect(fix?.code.trimEnd() ?? before).toBe(after);
      if (fix) expect(fix.changes.map((change) => change.rule)).toContain(rule.name);
    });
  });
}
