import { afterEach, expect, test } from "vitest";
import { runProgram, testJob, testRunner } from "./testing";

afterEach(async () => {
  expect((await runProgram("print('next')")).stdout).toBe("next\n");
});

test("an endless loop stops at its line, even if it catches everything", async () => {
  const program = "print('a')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: print('b')";
  const outcome = await runProgram(program, { timeLimitMs: 300 });
  expect(outcome).toMatchObject({ limit: { kind: "time", line: 4 }, stdout: "a\n", reached: [1, 2, 3, 4] });
});

test("a loop of failing imports is not off the clock", async () => {
  const program = "while True:\n    try: import absent\n    except ImportError: pass";
  expect((await runProgram(program, { timeLimitMs: 200 })).limit?.kind).toBe("time");
});

test("a call into C that never returns is killed, and keeps its line and output", async () => {
  const outcome = await runProgram("print('a')\nsum(range(10**13))\nprint('b')", { timeLimitMs: 100 });
  expect(outcome).toMatchObject({ limit: { kind: "time", line: 2 }, stdout: "a\n", reached: [1, 2] });
});

test("a memory hog is stopped", async () => {
  const outcome = await runProgram("hog = []\nwhile True:\n    hog.append(bytes(2**26))", { timeLimitMs: 60_000 });
  expect(outcome.limit).toEqual({ kind: "memory", line: 3 });
});

test("files cannot fill the memory", async () => {
  const { failure } = await runProgram("open('f', 'w').truncate(2**30)");
  expect(failure?.message).toContain("No space left");
});

test("long output keeps its head and tail", async () => {
  const { end, output, stdout } = await runProgram("print('head')\nprint('x' * 2_000_000)\nprint('tail')");
  expect(end).toBe("done");
  expect(stdout).toMatch(/^head\nx+\ntail\n$/);
  expect(stdout.length).toBeLessThanOrEqual(2 ** 20);
  expect(output[1]).toEqual({ kind: "cut", omitted: 2_000_011 - stdout.length });
});

test("endless output is stopped", async () => {
  expect((await runProgram("while True:\n    print('x' * 999)")).limit?.kind).toBe("output");
});

test("plain recursion works to depth 900, and then fails as usual", async () => {
  const program = "def down(n):\n    return n and 1 + down(n - 1)\nprint(down(900))\ndown(-1)";
  const { stdout, failure } = await runProgram(program);
  expect([stdout, failure?.type, failure?.frames.length]).toEqual(["900\n", "RecursionError", 24]);
});

test("a stack overflow in C is a limit with a line", async () => {
  const program =
    "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)";
  expect((await runProgram(program)).limit).toEqual({ kind: "stack", line: 4 });
});

test("a fatal crash is a limit", async () => {
  const outcome = await runProgram("import os\nprint('a')\nos.abort()");
  expect(outcome).toMatchObject({ limit: { kind: "crash", line: 3 }, stdout: "a\n" });
});

test.each([
  '["line", "<b>"]',
  '["show", {"kind": "image", "line": 1, "png": "x onerror=alert(1)"}]',
  '["leave", {"end": "done", "trace": []}]',
])("the forged message %s ends the run as a crash", async (message) => {
  const outcome = await runProgram(`import os\nos.write(200, b'${message}')\nx = 1`);
  expect(outcome).toMatchObject({ limit: { kind: "crash" }, output: [] });
});

test("aborting rejects a running job and a waiting one", async () => {
  const stop = new AbortController();
  const job = testJob("print(1)\nwhile True: pass", { timeLimitMs: 600_000 });
  const runs = [1, 2].map(() => testRunner().run(job, { signal: stop.signal, onOutput: () => stop.abort("stop") }));
  expect(await Promise.allSettled(runs)).toEqual(Array(2).fill({ status: "rejected", reason: "stop" }));
});
