import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "../python/literals";
import { runProgram } from "../sandbox/testing";

test("Python reads any quoted text back as the same text", async () => {
  const texts = [...fc.sample(fc.string({ unit: "binary" }), { seed: 1, numRuns: 200 }), `"'\\`, "\u2028\r\n\0"];
  const { stdout } = await runProgram(
    `import json\nprint(json.dumps([${texts.map((text) => quote(text)).join(", ")}]))`,
  );
  expect(JSON.parse(stdout)).toEqual(texts);
});
