import { expect, test } from "vitest";
import type { Progress, Step } from "../engine/result";
import type { OutputItem } from "../engine/runner";
import { testRunner } from "../sandbox/testing";
import { connectEngine } from "./engine-client";

const ask = connectEngine(testRunner(), { predict: async () => null });

const complete = (paste: string, progress: Progress) =>
  ask((engine, call) => engine.complete(call, paste, { timeLimitMs: 20_000 }), progress, false);

test("steps and output reach the page before the result does", async () => {
  let steps: Step[] = [];
  const output: OutputItem[] = [];
  const result = await complete('print("first")\nprint(math.floor(2.5))\n', {
    onSteps: (timeline) => {
      steps = timeline;
    },
    onOutput: (items) => output.push(...items),
  });
  expect(result).toMatchObject({ verdict: "runs", run: { stdout: "first\n2\n" } });
  expect(steps.map((step) => step.rule)).toEqual(["add-import"]);
  expect(output).toContainEqual({ kind: "stdout", text: expect.stringContaining("first") });
});

test("stopping rejects with the signal's reason, and the next paste runs", async () => {
  const stop = new AbortController();
  const endless = complete('while True:\n    print("again")\n    sum(range(10**5))\n', {
    signal: stop.signal,
    onOutput: (items) => items.length > 0 && stop.abort("stopped"),
  });
  await expect(endless).rejects.toBe("stopped");
  await expect(complete("1", { signal: stop.signal })).rejects.toBe("stopped");
  expect(await complete("print(3)\n", {})).toMatchObject({ run: { stdout: "3\n" } });
});
