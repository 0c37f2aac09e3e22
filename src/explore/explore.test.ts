import { describe, expect, test } from "vitest";
import { knowledge } from "../../rules";
import { completion } from "../engine/complete";
import { NO_PINS, type Options } from "../engine/result";
import { testRunner } from "../sandbox/testing";
import type { ExploreRequest } from "./exploration";
import { explore } from "./explore";

const tools = { ...knowledge, runner: testRunner() };

/** With far more time than it needs, so that a slow machine finds the same. */
async function explored(code: string, request: ExploreRequest = {}, options: Options = {}) {
  const exploration = await explore(await completion(code, tools, options), options, {
    timeLimitMs: 100_000,
    ...request,
  });
  for (const { program, lineMap } of [...exploration.scenarios, ...exploration.risks]) {
    const lines = program.split("\n");
    const kept = lines.filter((_, i) => lineMap[i]).map((line) => line.trim());
    expect(kept).toEqual(code.split("\n").map((line) => line.trim()));
    expect(lines.filter((_, i) => !lineMap[i]).join("\n")).not.toMatch(/except|__getattr__/);
  }
  return exploration;
}

describe("a scenario reaches", () => {
  test.each([
    ["an else", "if items:\n    print(items[0])\nelse:\n    print('none')", "when `items` is empty"],
    ["an elif", "if n > 0:\n    a = 1\nelif n < -7:\n    a = 2", /`n` is `-8`/],
    ["three tests at once", "if a == 4 or b == 5 or c == 6:\n    pass\nelse:\n    print(a, b, c)", /`a` is/],
    ["the line after a return", "if not ready:\n    return 0\nreturn 1", /`ready`/],
    ["the else of a loop", "for row in rows:\n    break\nelse:\n    print('none')", "when `rows` is empty"],
    [
      "a handler, by a stand-in",
      "try:\n    fetch()\nexcept TimeoutError:\n    print('late')",
      "when `fetch` raises `TimeoutError`",
    ],
    [
      "a handler, by an answer",
      "try:\n    n = int(input())\nexcept ValueError:\n    n = 0",
      'when the answer is `"abc"`',
    ],
    [
      "a handler, by a file",
      "try:\n    open('a.txt')\nexcept OSError:\n    if quiet:\n        raise\n    pass",
      /`a.txt` is missing/,
    ],
    [
      "a handler, by an import",
      "try:\n    import json\nexcept ImportError:\n    json = None",
      "when `json` is not installed",
    ],
    ["a handler, by a library", "import os\ntry:\n    os.getcwd()\nexcept OSError:\n    pass", /`os.getcwd` raises/],
    [
      "a case",
      "match word:\n    case 'go':\n        a = 1\n    case [x, y]:\n        a = 2\n    case _:\n        a = 3",
      /`word`/,
    ],
    ["a file that exists", "import os\nif os.path.exists('a.txt'):\n    a = 1\nelse:\n    a = 2", /`a.txt`/],
    ["a constant of a library", "if leaf.kind == errno.ENOENT:\n    print('gone')", /errno.ENOENT/],
  ])("%s", async (_, code, label) => {
    const { scenarios, unreached } = await explored(code);
    expect(unreached).toEqual([]);
    expect(scenarios.map((scenario) => scenario.label).join("\n")).toMatch(label);
  });

  test("the branch that avoids a bug", async () => {
    const { scenarios, unreached } = await explored("if fast:\n    print(1 + 'a')\nelse:\n    print(3)");
    expect(scenarios.map(({ run }) => run.stdout)).toEqual(["3\n"]);
    expect(unreached).toEqual([2]);
  });

  test("past a filter that lets nothing through", async () => {
    const code =
      "try:\n    first = next(one for one in leaves if one.kind in OPENERS)\nexcept StopIteration:\n    exit()\nprint(first)";
    expect((await explored(code)).unreached).toEqual([]);
  });

  test("no line behind a bug, by putting a stand-in in a library's place", async () => {
    expect((await explored("math.sqrt(4, 2)\nprint('after')")).unreached).toEqual([1, 2]);
  });

  test("only the line that is asked for", async () => {
    const code = "if m == 1:\n    a = 1\nelse:\n    a = 2\nif n == 1:\n    b = 1\nelse:\n    b = 2";
    const { scenarios, unreached } = await explored(code, { line: 8 });
    expect(scenarios.map(({ lines }) => lines)).toEqual([[8]]);
    expect(unreached).toEqual([4]);
  });
});

describe("an added call shows", () => {
  test.each([
    ["a docstring's example", "def twice(x):\n    '''\n    >>> twice(21)\n    '''\n    return x * 2", /^42\n$/],
    ["an annotated argument", "def kind(x: list[float]):\n    return type(x[0]).__name__", /^float\n$/],
    ["a default", "def greet(name='Bo'):\n    return 'Hi ' + name", /^Hi Bo\n$/],
    ["an endless generator", "def ones():\n    while True:\n        yield 1", /^\[1(, 1){9}\]\n$/],
    ["a coroutine", "async def five():\n    return 5", /^5\n$/],
    [
      "a property",
      "class Box:\n    def __init__(self):\n        self.n = 7\n    @property\n    def size(self):\n        return self.n",
      /^7\n$/,
    ],
    [
      "`__getattr__`, without naming it",
      "class Echo:\n    def __getattr__(self, name):\n        return name",
      /^anything\n$/,
    ],
    ["a function before an exit", "def one():\n    return 1\nexit(one)", /^1\n$/],
    ["an inner function", "def outer():\n    def inner():\n        return 8\nouter()", /^8\n$/],
    ["both of two definitions", "def f():\n    return 1\ndef f():\n    return 2", /^1\n2\n$/],
    ["no override of the snippet's value", "n = 5\ndef add(n):\n    return 0\nprint(n)", /^5\n0\n$/],
  ])("%s", async (_, code, printed) => {
    const { scenarios, unreached } = await explored(code);
    expect(unreached).toEqual([]);
    expect(scenarios.map(({ run }) => run.stdout).join("")).toMatch(printed);
  });

  test("the ordinary call, though another covers its lines", async () => {
    const { scenarios } = await explored("def size(n):\n    if n > 900:\n        print('large')\n    return n");
    expect(scenarios.map(({ label }) => label)).toContain("calling `size`");
  });

  test("the other functions when one is wrong", async () => {
    const code = "def bad():\n    return 1 + 'a'\ndef good():\n    return 2";
    const exploration = await explored(code);
    expect(exploration.scenarios.map(({ label }) => label)).toEqual(["calling `good`"]);
    expect(exploration.unreached).toEqual([2]);
  });
});

test("no condition is forced, and no pin is changed", async () => {
  expect((await explored("n = 1\nif n > 2:\n    print(n)")).unreached).toEqual([3]);
  const pins = { ...NO_PINS, values: { n: { code: "1" } } };
  expect((await explored("if n > 2:\n    print(n)", {}, { pins })).unreached).toEqual([2]);
});

test("a search can be stopped, and hands over what it finds as it goes", async () => {
  const stop = new AbortController();
  const labels: string[] = [];
  const search = explore(
    await completion("if items:\n    print(items[0])\nelse:\n    pass", tools),
    {},
    { timeLimitMs: 100_000 },
    {
      signal: stop.signal,
      onFound({ scenarios }) {
        labels.push(...scenarios.map(({ label }) => label));
        stop.abort(new Error("stopped"));
      },
    },
  );
  await expect(search).rejects.toThrow("stopped");
  expect(labels).toEqual(["when `items` is empty"]);
});

describe("risks", () => {
  const risksOf = async (code: string, description?: string) =>
    (await explored(code, { description })).risks.map(
      ({ error, label }) => `${error.type} ${error.span?.line} ${label}`,
    );

  test.each([
    ["print(sum(marks) / len(marks))", ["ZeroDivisionError 1 when `marks` is empty"]],
    ["print(user['name'])", ['KeyError 1 when `user` has no `"name"`']],
    ["def inverse(x):\n    return 1 / x", ["ZeroDivisionError 2 calling `inverse`, when `x` is `0`"]],
    ["print(100 / (level - 7))", ["ZeroDivisionError 1 when `level` is `7`"]],
    [
      "def mean(xs):\n    return sum(xs) / len(xs)\nprint(mean([4, 6]))",
      ["ZeroDivisionError 2 calling `mean`, when `xs` is empty"],
    ],
    ["if mode != 'fast':\n    print(mode)\nelse:\n    print([][0])", ['IndexError 4 when `mode` is `"fast"`']],
    [
      "n = int(input())\nwhile n != 1: n = n // 2",
      ['TimeLimit 2 when the answer is `"0"`', "ValueError 1 when the answer is empty"],
    ],
    ["if not marks:\n    raise ValueError('none')\nprint(max(marks))", []],
  ])("of edge values in %j", async (code, expected) => {
    expect(await risksOf(code)).toEqual(expected);
  });

  test("of a described input, however the code reads it", async () => {
    const description = "first line N, at least 1, then N integers between 0 and 100";
    const together = "n = int(input())\nfor x in input().split():\n    print(10 // int(x))";
    const apart = "n = int(input())\nfor _ in range(n):\n    print(10 // int(input()))";
    for (const code of [together, apart])
      expect(await risksOf(code, description)).toEqual(["ZeroDivisionError 3 when the input is `1 ⏎ 0`"]);
  });

  test.each([
    [
      "N on the first line, N numbers on the second line",
      "input()\nprint(sum(map(int, input().split())))",
      "3\n7 2 5\n",
    ],
    ["two integers separated by a comma", "a, b = map(int, input().split(','))", "3,7\n"],
    [
      "the next N lines each have a word and an integer",
      "for _ in range(int(input())):\n    word, n = input().split()\n    print(word, int(n))",
      expect.stringMatching(/^3\n([a-c]+ \d\n){3}$/),
    ],
  ])("are none where the code reads %j rightly", async (description, code, sample) => {
    const { risks, reading } = await explored(code, { description });
    expect([risks, reading]).toMatchObject([[], { sample, misfit: null }]);
    expect(reading?.tried).toBeGreaterThan(5);
  });

  test("come from no reading that the code cannot parse", async () => {
    const { risks, reading } = await explored("a, b = map(int, input().split(':'))", { description: "two integers" });
    expect(risks.filter(({ from }) => from === "input")).toEqual([]);
    expect(reading).toMatchObject({ tried: 0, misfit: expect.stringContaining("ValueError") });
  });

  test("of a described input, at a constant of the code", async () => {
    const code = "n = int(input())\nprint(1 / (n - 42))";
    expect(await risksOf(code, "an integer from 1 to 99")).toEqual(["ZeroDivisionError 2 when the input is `42`"]);
  });

  test("of an input that a docstring describes", async () => {
    const code =
      "'''Input: two integers A and B, 1 <= A, B <= 9.'''\na, b = map(int, input().split())\nprint(a / (b - 9))";
    expect(await risksOf(code)).toEqual([expect.stringMatching(/^ZeroDivisionError 3 when the input is `\d 9`$/)]);
  });
});
