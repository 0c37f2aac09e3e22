import { afterEach, expect, test } from "vitest";
import { needsModules, runProgram, testJob, testRunner } from "./testing";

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

test("the limit on files counts what is held", async () => {
  const rewrites =
    "import os\nfor n in range(9):\n    with open(str(n), 'w') as f: f.truncate(2**26)\n    os.remove(str(n))";
  expect((await runProgram(rewrites)).end).toBe("done");
  const hoards = await runProgram("for n in range(9):\n    open(str(n), 'w').truncate(2**26)");
  expect(hoards).toMatchObject({ end: "limit", limit: { kind: "files", line: 2 } });
  const caught = await runProgram("try: open('f', 'w').truncate(2**30)\nexcept OSError: pass");
  expect(caught.notices).toEqual([expect.stringContaining("256 MB")]);
});

test("a change to a library's file, through `mmap` or in place, does not reach the next run", async (context) => {
  await needsModules(context, "six");
  const head = "import mmap, six\nf = open(six.__file__, 'r+b')\nprint(f.read(2))\n";
  const before = (await runProgram(`${head}with mmap.mmap(f.fileno(), 0) as m: m[:1] = b'!'; m.flush()`)).stdout;
  expect((await runProgram(`${head}f.seek(0); f.write(b'?'); f.close()`)).stdout).toBe(before);
  expect((await runProgram(head)).stdout).toBe(before);
});

test("values and variables that are left out are mentioned", async () => {
  const program = Array.from({ length: 205 }, (_, n) => `v${n} = ${n}\nv${n}`).join("\n");
  expect((await runProgram(program, { display: true })).notices).toEqual([
    "Only the first 200 variables are listed.",
    "There are too many values, tables and figures to show. Left out: 5.",
  ]);
});

test("long output keeps its head and tail", async () => {
  const { end, output, stdout, notices } = await runProgram("print('head')\nprint('x' * 2_000_000)\nprint('tail')");
  expect(end).toBe("done");
  expect(stdout).toMatch(/^head\nx+\ntail\n$/);
  expect(stdout.length).toBeLessThanOrEqual(2 ** 20);
  expect(output[1]).toEqual({ kind: "cut", omitted: 2_000_011 - stdout.length });
  expect(notices).toEqual([expect.stringContaining("characters in its middle are left out")]);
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
  '["leave", {"end": "done", "recording": null}]',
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
