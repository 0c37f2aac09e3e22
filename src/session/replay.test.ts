import { expect, test } from "vitest";
import { testRunner } from "../sandbox/testing";
import { checksum } from "./bytes";
import { replayResult, replayStep } from "./replay";
import { EXAMPLE } from "./testing";

const { run } = testRunner();
const options = { timeLimitMs: 20_000 };

test("a recorded program gets its output and coverage back, on the lines of the paste", async () => {
  const { result, difference } = await replayResult({ ...EXAMPLE, printed: checksum("6\n7\n") }, run, options);
  expect(result.run).toMatchObject({ stdout: "6\n7\n", statements: [1, 2], reached: [1, 2] });
  expect(difference).toBeNull();
});

test("a record that does not hold is pointed out", async () => {
  const otherOutput = await replayResult({ ...EXAMPLE, printed: checksum("8\n") }, run, options);
  expect(otherOutput.difference).toContain("printed something different");
  const otherEnd = await replayResult({ ...EXAMPLE, result: { ...EXAMPLE.result, stdin: "four\n" } }, run, options);
  expect(otherEnd.difference).toBe(
    "The record says that the program ran to the end, but here it failed with `ValueError`.",
  );
});

test("a recorded step gets the run that had its error", async () => {
  const steps = await Promise.all(EXAMPLE.result.steps.map((step) => replayStep(step, EXAMPLE.result, run, options)));
  expect(steps).toMatchObject([
    { run: { stdout: "", reached: [1] }, error: { traceback: expect.stringContaining("FileNotFoundError") } },
    { run: { stdout: "6\n", reached: [1, 2] }, error: { traceback: expect.stringContaining("NameError") } },
  ]);
});
