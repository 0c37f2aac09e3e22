import { expect, test } from "vitest";
import type { Cell, Recording } from "../engine/recording";
import { needsModules, runProgram } from "./testing";

async function record(program: string, from = 0, skip: number[] = []) {
  const outcome = await runProgram(program, { display: true, record: { from, skip } });
  return { ...outcome, ...(outcome.recording as Recording) };
}

/** The innermost frame's variables at a step, and the object behind a cell. */
function at({ steps, frames, objects }: Recording, index: number) {
  const step = steps.at(index);
  const variables = Object.fromEntries(frames[step?.stack.at(-1) ?? -1]?.variables ?? []);
  const object = (cell: Cell | undefined) => step?.heap.map((one) => objects[one]).find((one) => one?.id === cell);
  return { variables, object };
}

const events = ({ steps, frames }: Recording) =>
  steps.map(({ event, stack, value }) => [event, frames[stack.at(-1) ?? -1]?.line, value ?? []].flat().join(" "));

test("steps are lines, returns and exceptions, each with the output before it", async () => {
  const run = await record(
    "def f(n):\n    print(n)\n    return 6 // n\ntry:\n    f(2), f(0)\nexcept ZeroDivisionError:\n    pass",
  );
  expect(events(run)).toEqual([
    ...["line 1", "line 4", "line 5", "line 2", "line 3", "return 3 3", "line 2", "line 3"],
    ...["raise 3 ZeroDivisionError: division by zero", "pass 5 ZeroDivisionError: division by zero"],
    ...["line 6", "line 7", "end 0"],
  ]);
  expect(run.steps.map(({ shown }) => shown).slice(3, 8)).toEqual([0, 2, 2, 2, 4]);
  expect(run.calls.slice(1)).toMatchObject([
    { name: "f", arguments: "2", parent: 0, first: 3, last: 5, ending: "return", result: "3" },
    { name: "f", arguments: "0", parent: 0, ending: "raise", result: "ZeroDivisionError" },
  ]);
});

test("a statement is one step however it is written, a loop on one line goes round, and skipped lines make none", async () => {
  const program = "x = 0\nclass A:\n    n = 1\ns = [\n    i\n    for i in range(9)\n]\nfor i in 'ab': x += 1";
  expect(events(await record(program, 0, [1]))).toEqual(["line 2", "line 4", "line 8", "line 8", "line 8", "end 0"]);
});

test("an alias is the same object, a copy is another, and a new list at a freed address is new", async () => {
  const run = await record("a = [1]\nb = a\nc = a[:]\nb.append(b)\ndef f():\n    own = []\n    return 1\nf(), f()");
  const { variables, object } = at(run, -1);
  expect(variables.b).toBe(variables.a);
  expect(object(variables.a)?.entries).toEqual([
    ["0", "1"],
    ["1", variables.a],
  ]);
  expect(object(variables.c)?.entries).toEqual([["0", "1"]]);
  expect(new Set(run.objects.map(({ id }) => id)).size).toBe(4);
});

test("an object keeps its number while only an expression holds it", async () => {
  const run = await record("class A: pass\ndef make(kind):\n    return kind()\nx, y, z = make(A), make(list), make(A)");
  expect(at(run, -1).variables).toEqual({ x: 1, y: 2, z: 3 });
});

test("closures, paused generators, slots, class data and changing defaults are objects", async () => {
  const { variables, object } = at(
    await record(
      [
        "def counter(n):\n    return lambda: n",
        "def count():\n    i = 5\n    yield i",
        "class P:\n    __slots__ = 'x', 'y'\n    made = 0",
        "def add(to=[]): pass",
        "c, g, p = counter(3), count(), P()\np.x = 1\nnext(g)",
      ].join("\n"),
    ),
    -1,
  );
  expect(object(variables.c)).toMatchObject({ title: "function lambda", entries: [["n", "3"]] });
  expect(object(variables.g)).toMatchObject({
    title: "generator count",
    note: "paused",
    line: 5,
    entries: [["i", "5"]],
  });
  expect(object(variables.p)).toMatchObject({ title: "P", entries: [["x", "1"]] });
  expect(object(variables.P)).toMatchObject({ title: "class P", entries: [["made", "0"]] });
  expect(object(object(variables.add)?.entries[0]?.[1])?.title).toBe("list");
});

test("recording runs none of the program's code, and keeps no object alive", async () => {
  const methods = ["repr", "len", "iter", "getattr", "eq"].map(
    (name) => `    def __${name}__(self, *_): log.append('${name}')`,
  );
  const program = `log = []\nclass A(list):\n${methods.join("\n")}\n    def __del__(self): print('gone')\nx = [A(), ValueError(A())]\nx = None\nprint(log)`;
  expect((await record(program)).stdout).toBe("gone\ngone\n[]\n");
});

test("the depth is true however few frames are kept, up to the recursion limit", async () => {
  const { steps } = await record("def down(n):\n    return n and down(n - 1)\ndown(50)");
  expect(steps.find(({ event }) => event === "return")).toMatchObject({ depth: 52, stack: { length: 24 } });
  expect((await record("def f():\n    f()\nf()")).failure?.type).toBe("RecursionError");
});

test("a cut recording knows the whole length, and goes on from the same step", async () => {
  const program = "total = 0\nfor i in range(2000):\n    total += i";
  const first = await record(program);
  expect([first.steps.length, first.total, first.steps.at(-1)?.event]).toEqual([3000, 4003, "line"]);
  const rest = await record(program, 2999);
  expect([rest.first, rest.steps.length, rest.steps.at(-1)?.event]).toEqual([2999, 1004, "end"]);
  expect(at(rest, 0).variables).toEqual(at(first, -1).variables);
  expect(await record("while True:\n    x = 1")).toMatchObject({ total: null, limit: null });
});

test("keys that read alike are told apart", async () => {
  const { variables, object } = at(await record("class K: pass\nd = {K(): 1, K(): 2}"), -1);
  expect(object(variables.d)?.entries.map(([key]) => key)).toEqual(["K", "K (2)"]);
});

test("a long list keeps its ends and its length", async () => {
  const { variables, object } = at(await record("big = list(range(10**5))"), -1);
  expect(object(variables.big)).toMatchObject({ length: 100_000, entries: { length: 100, 99: ["99999", "99999"] } });
});

test("arrays and tables are grids, and a view points to its array", async (context) => {
  await needsModules(context, "numpy", "pandas");
  const program =
    "import numpy as np, pandas as pd\na = np.eye(2)\nv = a[0]\ndf = pd.DataFrame({'n': [1], 's': ['x']})";
  const { variables, object } = at(await record(program), -1);
  expect(object(variables.a)).toMatchObject({
    note: "2×2 float64",
    grid: [
      ["", "0", "1"],
      ["0", "1.0", "0.0"],
      ["1", "0.0", "1.0"],
    ],
  });
  expect(object(variables.v)?.entries).toEqual([["shares data with", variables.a]]);
  expect(object(variables.df)?.grid).toEqual([
    ["", "n", "s"],
    ["0", "1", "x"],
  ]);
});

test("a post's other files have steps, in a frame of their own", async () => {
  const files = [{ path: "shapes.py", text: "sides = 4\n", isPasted: true as const }];
  const { recording } = await runProgram("import shapes\n", { files, record: { from: 0, skip: [] } });
  expect(events(recording as Recording)).toEqual(["line 1", "line 2", "end 0"]);
  expect(recording?.calls.map(({ name }) => name)).toEqual(["", "import shapes"]);
});

test("tests that pytest runs have steps", async (context) => {
  await needsModules(context, "pytest");
  const { calls } = await record(
    "import pytest\ndef test_it():\n    assert 1\nif __name__ == '__main__':\n    pytest.main(['-q', __file__])",
  );
  expect(calls.at(-1)).toMatchObject({ name: "test_it", ending: "return" });
});
