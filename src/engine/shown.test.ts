import { expect, test } from "vitest";
import { completed } from "../../rules/testing";
import { testRunner } from "../sandbox/testing";
import { replayResult } from "../session/replay";
import { NO_PINS, type Result } from "./result";

const stderrOf = ({ run }: Result) => run?.output.map((item) => (item.kind === "stderr" ? item.text : "")).join("");

test("tracebacks and warnings give the paste's lines, live and from a record", async () => {
  const paste = "```python\nimport warnings\ndef f():\n    warnings.warn('old')\n    return math.pi / 0\nf()\n```";
  const result = await completed(paste);
  const runner = testRunner();
  const replayed = await replayResult({ paste, pins: NO_PINS, result, selected: null }, (job) => runner.run(job));
  for (const shown of [result, replayed.result]) {
    expect(shown.error?.traceback.match(/File .*/g)).toEqual([
      'File "main.py", line 6, in <module>',
      'File "main.py", line 5, in f',
    ]);
    expect(stderrOf(shown)).toContain("main.py:4: UserWarning: old");
  }
});

test("a supplied line in a traceback does not pass for a pasted one", async () => {
  const { error } = await completed("x = 0\nreturn 1 / x");
  expect(error?.traceback).toMatch(/File "<supplied>", line \d+, in <module>/);
  expect(error?.traceback).toContain('File "main.py", line 2, in snippet');
});

test("a supplied environment variable shows nothing of its own", async () => {
  const { run } = await completed("import os\nprint(len(os.environ['TOKEN']) > 0)", { display: true });
  expect(run?.output).toEqual([{ kind: "stdout", text: "True\n" }]);
});

test("carrying on names the whole loop that it leaves out, and is no repair", async () => {
  const paste = "print('a')\nfor n in [1, 0]:\n    print(n)\n    print(1 / n)\nprint('b')";
  const { skippable } = await completed(paste);
  const { summary, steps, run } = await completed(paste, { pins: { ...NO_PINS, skip: [skippable ?? 0] } });
  expect(run?.stdout).toBe("a\nb\n");
  expect(steps[0]?.title).toBe("Left out the whole `for` loop on lines 2–4");
  expect(summary).toBe("Nothing was missing. You left out lines 2–4, where the bug still is.");
});
