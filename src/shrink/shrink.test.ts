import { expect, test } from "vitest";
import type { Program } from "../program/program";
import { needsModules, testRunner } from "../sandbox/testing";
import { shrink } from "./shrink";

const shrunk = (program: string, rest: Partial<Program> = {}) =>
  shrink({ program, files: [], stdin: "", argv: [], ...rest }, testRunner(), { timeLimitMs: 60_000 });

test.each([
  [
    "what plays no part, and what stands around the rest",
    `import os, json
# Totals for the week
def unused():
    return os.sep
prices = ["3", "4", "n/a", "5"]
print("start")
if prices:
    try:
        for price in prices:
            print(price)
            int(price)
    finally:
        print("done")
`,
    'prices = ["n/a"]\nfor price in prices:\n    int(price)\n',
  ],
  ["no name that the slip is a slip of", "other = 1\ntotal = 2\nprint(totl)\n", "total = 2\nprint(totl)\n"],
  ["not the failing line, for another that fails alike", "a = [1]\nb = [2]\nb[5]\na[5]\n", "b = [2]\nb[5]\n"],
  [
    "no line that ends a loop",
    "n = 3\nwhile n:\n    n -= 1\n    print(n)\n1 / n\n",
    "n = 3\nwhile n:\n    n -= 1\n1 / n\n",
  ],
  [
    "the rows of all columns together, and spare options",
    "t = {'a': [1, 2, 3], 'b': [4, 0, 6]}\nprint([a / b for a, b in zip(t['a'], t['b'], strict=True)], end='')\n",
    "t = {'a': [2], 'b': [0]}\nprint([a / b for a, b in zip(t['a'], t['b'])])\n",
  ],
])("it leaves out %s", async (_, program, least) => {
  expect(await shrunk(program)).toMatchObject({ program: least, cutShort: false });
});

test("a table keeps the one row and column that matter", async () => {
  const rows = Array.from({ length: 3000 }, (_, i) => `${i},"Smith,\r\nJo",${i === 1777 ? "n/a" : i}\r\n`);
  const files = [
    { path: "sales.csv", text: `id,name,units\r\n${rows.join("")}` },
    { path: "spare.txt", text: "unread" },
  ];
  const example = await shrunk("import csv\nfor row in csv.DictReader(open('sales.csv')):\n    int(row['units'])\n", {
    files,
  });
  expect(example.files).toEqual([{ path: "sales.csv", text: "units\nn/a\n" }]);
  expect(example.error).toMatchObject({ type: "ValueError", line: 3 });
  expect(example.runs).toBeLessThan(80);
});

test("JSON stays JSON, and input and arguments are cut too", async () => {
  const text = '{"page": 1, "users": [{"id": 1, "age": 3}, {"id": 2, "age": null}], "more": true}';
  const program = "import json\ninput()\nfor user in json.load(open('a.json'))['users']:\n    user['age'] + 1\n";
  const example = await shrunk(program, { files: [{ path: "a.json", text }], stdin: "a\nb\n", argv: ["-v"] });
  expect(example).toMatchObject({ files: [{ text: '{"users": [{"age": null}]}' }], stdin: "", argv: [] });
});

test("a cut may not open a way out of the folder", async () => {
  const program =
    "import os\ntop = '/'\nif top:\n    top = top.replace('/', 'x').title()\nmade = getattr(os, 'makedirs')(top + 'old')\nmade + 1\n";
  expect((await shrunk(program)).program).toContain("'x'");
});

test("a frame is cut to its failing row", async (context) => {
  await needsModules(context, "pandas");
  const program =
    "import pandas as pd\ndf = pd.DataFrame({'k': [1, 2, 3], 'v': ['1', 'x', '3']})\ndf['v'].astype(int)\n";
  expect((await shrunk(program)).program).toContain("pd.DataFrame({'v': ['x']})");
});

test("a program that does not fail is refused", async () => {
  await expect(shrunk("print(1)")).rejects.toThrow("did not raise an error");
});
