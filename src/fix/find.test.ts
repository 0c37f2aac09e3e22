import { expect, test } from "vitest";
import { needsModules, runProgram } from "../sandbox/testing";
import { FixChecker } from "./checker";
import { findFix } from "./find";
import { fixOf, testTools } from "./testing";
import type { Version } from "./version";

const GRADE = `def grade(scores):
    total = sum(scores)
    if total > 10:
        total = total - 10
        return total
    return total

assert grade([1, 2]) == 3
assert grade([9, 9]) == 28
assert grade([20]) == 30
`;

test("shows each part with its values, and suspects the one that only failing tests run", async () => {
  const { fix, breakdown } = await fixOf(GRADE);
  expect(fix).toMatchObject({ code: GRADE.replace("total - 10", "total + 10"), tests: 3 });
  expect(breakdown).toMatchObject({ passing: 1, failing: 2 });
  const [grade] = breakdown?.parts ?? [];
  expect(grade?.parts.map(({ line, passing, failing }) => [line, passing, failing])).toEqual([
    [2, 1, 2],
    [3, 1, 2],
    [6, 1, 0],
  ]);
  const branch = grade?.parts[1]?.parts[0];
  expect(branch).toMatchObject({ line: 4, endLine: 5, rank: 1 });
  expect(branch?.visits[0]).toEqual({
    test: "grade([9, 9]) == 28",
    passed: false,
    inputs: [["total", "18"]],
    outputs: [
      ["total", "8"],
      ["returns", "8"],
    ],
  });
});

test("mends a failing doctest, and does not count an example that no code could pass", async () => {
  const code = `def twice(word):\n    """\n    >>> twice("ab")\n    "abab"\n    >>> twice("")\n    ''\n    """\n    return word * 3\n`;
  const { fix } = await fixOf(code);
  expect(fix).toMatchObject({ code: code.replace("* 3", "* 2"), tests: 1 });
  expect(await fixOf(fix?.code ?? "")).toEqual({ fix: null, others: [], breakdown: null, notices: [] });
});

test("mends one bug after another, and its program runs", async () => {
  const { fix } = await fixOf("xs = [2, 1].sort()\nprint('Least: ' + xs[0])\nprint(shout(xs))");
  expect(fix?.code).toBe("xs = sorted([2, 1])\nprint('Least: ' + str(xs[0]))\nprint(shout(xs))");
  expect(await runProgram(fix?.program ?? "")).toMatchObject({
    end: "done",
    stdout: expect.stringMatching(/^Least: 1\n/),
  });
});

test("makes two edits where the first passes some of the tests", async () => {
  const code =
    "def sign(n):\n    if n < 0:\n        return -2\n    return 2\n\nassert sign(-5) == -1\nassert sign(5) == 1";
  expect((await fixOf(code)).fix?.code).toBe(code.replaceAll("2", "1"));
});

test("gets past mutants that never end or fill the memory", async () => {
  const code = `def grow(n):
    text = "x"
    while n > 0:
        text += "y"
        n -= 1
    return text

assert grow(2) == "a quite different text"`;
  expect(await fixOf(code)).toMatchObject({ fix: null, breakdown: { failing: 1 } });
});

test("never edits a test's own data", async () => {
  expect((await fixOf("def one():\n    return len([[]])\nwanted = 8\nassert one() == wanted == 7")).fix).toBeNull();
  expect((await fixOf("total = 1 + 1\nassert total == 3")).fix).toBeNull();
});

test("can be stopped", async () => {
  await expect(findFix(GRADE, "bug", testTools(), {}, AbortSignal.abort("stop"))).rejects.toBe("stop");
});

const FAILING = "def ratio(a, b):\n    print(a)\n    return a / b\n\nassert ratio(1, 0) == 0\n";

test.each([
  ["== 0", "== 0 or True", "It changes a test."],
  ["assert ratio(1, 0) == 0", "", "It changes a test."],
  [
    "    return a / b",
    "    try:\n        return a / b\n    except Exception:\n        return 0",
    "It hides errors instead of mending them.",
  ],
  ["print(a)", "exit()", "It hides errors instead of mending them."],
  ["return a / b", "return 0", "It removes or skips the code that failed."],
  ["a / b", "safe(a / (b or 1))", "It uses `safe`, which is not defined."],
])("refuses to turn %j into %j", async (from, to, objection) => {
  const checker = new FixChecker(testTools(), {});
  const original = (await checker.open(FAILING)) as Version;
  expect(await checker.edited(original, FAILING.replace(from, to))).toBe(objection);
});

test("offers both readings of `+`, each with its output", async () => {
  const { fix, others } = await fixOf("tens = '4'\nunits = 2\nprint(tens + units)");
  expect([fix, ...others].map((one) => [one?.reading, one?.stdout])).toEqual([
    ["add them as numbers", "6\n"],
    ["join them as text", "42\n"],
  ]);
});

test("passes an example for a missing argument, and not None", async () => {
  const { fix } = await fixOf("def welcome(name, greeting):\n    print(greeting, name)\nwelcome('Ada')");
  expect(fix?.code).toMatch(/welcome\('Ada', "\w.*"\)$/);
  expect(fix?.changes[0]?.reason).toContain("only an example");
});

test("holds a doctest to what Python prints", async () => {
  const code = 'def third(n):\n    """\n    >>> third(6)\n    2\n    >>> third(9)\n    3\n    """\n    return n / 3\n';
  expect((await fixOf(code)).fix).toMatchObject({ code: code.replace("n / 3", "n // 3"), tests: 2 });
});

test("a failing unittest case guides the search", async () => {
  const code = `import unittest
def largest(values):
    return min(values)
class Sizes(unittest.TestCase):
    def setUp(self):
        self.values = [2, 9, 4]
    def test_largest(self):
        self.assertEqual(largest(self.values), 9)
unittest.main()`;
  expect((await fixOf(code)).fix).toMatchObject({ code: code.replace("min(", "max("), tests: 1 });
});

test("so do pytest's parameters and fixtures", async (context) => {
  await needsModules(context, "pytest");
  const code = `import pytest
def fee(age, rate):
    return 0 if age > 65 else rate
@pytest.fixture
def rate():
    return 5
@pytest.mark.parametrize("age, due", [(64, 5), (65, 0), (80, 0)])
def test_fee(age, due, rate):
    assert fee(age, rate) == due`;
  expect((await fixOf(code)).fix).toMatchObject({ code: code.replace("> 65", ">= 65"), tests: 3 });
});

test("says when a fix was checked only against a stand-in", async () => {
  expect((await fixOf("import shop\nshop.open_till()\nprint('Till ' + 1)")).fix?.usedStandIn).toBe(true);
});

test("mends a function that nothing calls, and checks the fix with the call", async () => {
  const { fix } = await fixOf("def report(guests):\n    print('Guests: ' + len(guests))");
  expect(fix?.code).toContain("str(len(guests))");
  expect(fix?.stdout).toMatch(/^Guests: \d+\n$/);
});
