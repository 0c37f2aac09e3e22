import { describe, expect, test } from "vitest";
import { fixOf } from "../../src/fix/testing";
import { needsModules } from "../../src/sandbox/testing";

// Each file in slips/ holds everyday bugs with their fixes, as diffs that `@@` separates.
const files = import.meta.glob<string>("./slips/*.diff", { query: "?raw", import: "default", eager: true });

const PACKAGES = /\b(numpy|pandas|matplotlib|PIL)\b/g;

function sideOf(diff: string, otherSide: string): string {
  const lines = diff.split("\n").filter((line) => !line.startsWith(otherSide));
  return lines.map((line) => line.slice(1)).join("\n");
}

for (const [path, text] of Object.entries(files)) {
  describe(path, () => {
    test.for(text.trimEnd().split("\n@@\n"))("%j", async (diff, context) => {
      await needsModules(context, ...new Set(diff.match(PACKAGES)));
      const { fix } = await fixOf(sideOf(diff, "+"));
      expect(fix?.code.trimEnd()).toBe(sideOf(diff, "-"));
    });
  });
}
