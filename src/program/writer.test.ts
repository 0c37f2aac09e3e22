import fc from "fast-check";
import { expect, test } from "vitest";
import { completed } from "../../rules/testing";
import { quote } from "../python/literals";

const AWKWARD = [
  "dry-run",
  "class",
  "None",
  "2nd",
  "a b",
  "__x",
  "__debug__",
  "\ufb01le",
  "x\nprint('injected')",
  '"""\\',
];
const texts = [...AWKWARD, ...fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: 11, numRuns: 3 })]
  .filter((text) => !text.includes("\0") && !text.includes("="))
  .map((text) => quote(text));

/** Each place where a string of the snippet becomes a name, key or text of ours. */
const PLACES: Record<string, (text: string, i: number) => string> = {
  "a record's attribute": (text) => `getattr(args, ${text})`,
  "a class's attribute": (text) => `robot.wave()\ngetattr(robot, ${text})`,
  "a name that only a run shows": (text) => `getattr(robot, str(${text}))`,
  "a module's member": (text) => `import not_a_real_package\ngetattr(not_a_real_package, ${text})`,
  "a key": (text) => `settings[${text}]`,
  "a key's function": (text) => `handlers[${text}](1).close()`,
  "a variable of the environment": (text) => `import os\nos.environ[${text}]`,
  "a hoped-for value": (text, i) => `assert mode${i} == ${text}`,
  "a key of a file": (text) => `import json\njson.load(open('a.json'))[${text}]`,
};

for (const [place, use] of Object.entries(PLACES)) {
  test(`any text stays text as ${place}`, async () => {
    const result = await completed(`${texts.map(use).join("\n")}\nprint('end')`);
    expect([result.verdict, result.run?.stdout], `${result.error?.message}\n${result.program}`).toEqual([
      "runs",
      "end\n",
    ]);
  });
}

test("supplied lines go below the docstring", async () => {
  const result = await completed('"""Adds one."""\nprint(__doc__, count + 1, math.floor(1.5))');
  expect(result.run?.stdout).toBe("Adds one. 4 1\n");
});
