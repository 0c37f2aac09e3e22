import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { Tab } from "../src/cli/tab";

function run(command: string, args: string[], files: Record<string, string> = {}, env = {}) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const script = resolve("dist-cli", `${command}.js`);
  return spawnSync(process.execPath, [script, ...args], {
    cwd,
    encoding: "utf8",
    env: { UNDERSTUDY_PACKAGES: "none", ...process.env, FORCE_COLOR: undefined, ...env },
  });
}

const jsonLines = (...rows: unknown[]) => rows.map((row) => JSON.stringify(row)).join("\n");

test("one file gives its program on standard output and its steps on standard error", () => {
  const { status, stdout, stderr } = run("main", ["a.py"], { "a.py": "total += 1\n" });
  expect(stdout).toMatch(/^total = \d+\n+total \+= 1\n$/);
  expect(stderr).toMatch(/^1\. .*\(define-var\)$.*^runs: /ms);
  expect(status).toBe(0);
});

test("a folder is one program, with its packages and its data", () => {
  mkdirSync(test.info().outputPath("shop", "pkg"), { recursive: true });
  const { stdout } = run("main", ["--json", "shop"], {
    "shop/pkg/prices.py": "def price():\n    return int(open('tea.txt').read())\n",
    "shop/run.py": "from pkg.prices import price\nprint(price())\n",
    "shop/tea.txt": "37\n",
  });
  expect(JSON.parse(stdout)).toMatchObject({ id: "shop", verdict: "runs", stdout: "37\n" });
});

test("a batch keeps its order, and goes on past bad rows", () => {
  const batch = `${jsonLines(
    { id: "slow", code: "while True:\n    pass\n" },
    { id: 7, code: 'print(len(open("notes.txt").read()) > 0)\n', other: true },
    { id: "no code" },
    { id: "bug", code: 'a = 1\nprint(a + "b")\n' },
  )}\n\n{"id": "cut`;
  const { status, stdout, stderr } = run("main", ["--json", "-j", "2", "--time-limit", "1", "b.jsonl"], {
    "b.jsonl": batch,
  });
  const rows = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows).toMatchObject([
    { id: "slow", verdict: "limit" },
    { id: 7, verdict: "runs", stdout: "True\n", error: null, stdin: "", argv: [], scenarios: [], fix: null },
    { id: "no code", verdict: "not-python", error: { type: "BadInput" } },
    { id: "bug", verdict: "bug", error: { type: "TypeError", line: 2 } },
    { id: "b.jsonl:6", verdict: "not-python", error: { type: "BadInput" } },
  ]);
  expect(rows[1].files).toEqual([{ path: "notes.txt", base64: expect.stringMatching(/^[\w+/]+=*$/) }]);
  expect(rows[1].link).toMatch(/^#u2\./);
  expect(stderr).toContain("5/5");
  expect(status).toBe(0);
});

test("a browser that dies in the middle of a snippet is replaced", async ({ baseURL }) => {
  const tab = new Tab(baseURL as string);
  try {
    const page = await tab.open();
    const row = tab.complete({ code: "print(sum(range(10**6)))\n", options: { typing: "deduction" } });
    await page.context().browser()?.close();
    expect(await row).toMatchObject({ verdict: "runs", stdout: "499999500000\n" });
    expect(await tab.open()).not.toBe(page);
  } finally {
    await tab.close();
  }
});

test("a batch ends when it is told to", async () => {
  const path = test.info().outputPath("b.jsonl");
  writeFileSync(path, jsonLines({ code: "1" }, { code: "while True: pass" }));
  const child = spawn(process.execPath, ["dist-cli/main.js", "--json", "--typing", "deduction", path]);
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([143, null]);
});

test("the benchmark counts verdicts and rules", () => {
  const batch = jsonLines({ id: 1, code: "print(size + 1)\n" }, { id: 2, code: "1 / 0\n" });
  const { stdout } = run("bench", ["--typing", "deduction", "b.jsonl"], { "b.jsonl": batch });
  expect(stdout).toMatch(/\| runs +\| +1 \| +50\.0% \|/);
  expect(stdout).toMatch(/\| define-var +\| +mock \| +1 \| +1 \| +1 \|/);
});

test("a wrong call gets one clear line", () => {
  const cases: [string[], string, object?][] = [
    [["missing.py"], "Cannot read missing.py: there is no such file."],
    [["--json"], "--json needs at least one file."],
    [["a.py", "a.py"], "More than one snippet needs --json."],
    [["--jobs", "0", "a.py"], '--jobs takes a whole number from 1 to 64, not "0".'],
    [["--typing", "luck", "a.py"], "--typing takes deduction, model or both"],
    [["--colour"], "Unknown option '--colour'. See understudy --help."],
    [["a.py"], "UNDERSTUDY_CHROMIUM names nowhere", { UNDERSTUDY_CHROMIUM: "nowhere" }],
  ];
  for (const [args, message, env] of cases) {
    const { status, stdout, stderr } = run("main", args, { "a.py": "a\n" }, env);
    expect({ status, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
      status: 2,
      stdout: "",
      lines: [expect.stringContaining(`understudy: ${message}`)],
    });
  }
});

test("--help and --version", () => {
  expect(run("main", ["--help"]).stdout).toContain("--jobs N");
  expect(run("main", ["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});
