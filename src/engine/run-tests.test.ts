import { expect, test } from "vitest";
import { knowledge } from "../../rules";
import { needsModules, testRunner } from "../sandbox/testing";
import { complete } from "./testing";

const resultOf = (code: string) => complete(code, { ...knowledge, runner: testRunner() }, { timeLimitMs: 20_000 });

const CUBE = "def cube(n):\n    return n * 3\n\n";
const documented = (examples: string) =>
  `def shout(word):\n    """\n    ${examples}\n    """\n    return word.upper()\n`;

test("pytest runs fixtures, parameters and `raises`, and a failure is a bug with its values", async (context) => {
  await needsModules(context, "pytest");
  const { verdict, error, tests, program, run } = await resultOf(`import pytest
${CUBE}@pytest.fixture
def side():
    return 0

def test_zero(side):
    assert cube(side) == 0

@pytest.mark.parametrize("n, volume", [(0, 0), (2, 8)])
def test_cube(n, volume):
    assert cube(n) == volume

def test_none():
    with pytest.raises(TypeError):
        cube(None)

@pytest.mark.xfail
def test_later():
    assert cube(1) == 1
`);
  expect(program).toContain('pytest.main([__file__, "-q"])');
  expect(tests?.map(({ name, status }) => [name, status])).toEqual([
    ["test_zero", "passed"],
    ["test_cube[0-0]", "passed"],
    ["test_cube[2-8]", "failed"],
    ["test_none", "passed"],
    ["test_later", "skipped"],
  ]);
  expect(tests?.[2]).toMatchObject({ got: "6", expected: "8" });
  expect([verdict, error?.type, error?.span?.line]).toEqual(["bug", "AssertionError", 14]);
  expect(run?.reached).toContain(3);
});

test.each(["", "\nif __name__ == '__main__':\n    unittest.main()\n"])(
  "a unittest case that fails is a bug, with %j",
  async (start) => {
    const cases = "class Cubes(unittest.TestCase):\n    def test_zero(self):\n        self.assertEqual(cube(0), 0)\n";
    const failing = "    def test_two(self):\n        self.assertEqual(cube(2), 8)\n";
    const { verdict, error, tests } = await resultOf(`import unittest\n${CUBE}${cases}${failing}${start}`);
    expect([verdict, error?.span?.line]).toEqual(["bug", 9]);
    expect(tests).toMatchObject([
      { name: "Cubes.test_two", status: "failed", got: "6", expected: "8", line: 8 },
      { name: "Cubes.test_zero", status: "passed" },
    ]);
    expect((await resultOf(`import unittest\n${CUBE}${cases}${start}`)).verdict).toBe("runs");
  },
);

test("a doctest example that fails is a bug on its own line", async () => {
  const { verdict, error, tests } = await resultOf(documented(">>> shout('a')\n    'A!'"));
  expect([verdict, error?.span?.line]).toEqual(["bug", 3]);
  expect(tests).toMatchObject([{ name: "shout('a')", got: "'A'", expected: "'A!'" }]);
});

test("an example with the right value in other quotes is no bug of the code", async () => {
  const { verdict, tests, notices } = await resultOf(documented('>>> shout("a")\n    "A"'));
  expect([verdict, tests?.[0]?.status]).toEqual(["runs", "miswritten"]);
  expect(notices.join()).toContain("exactly as Python prints it");
});

test("a test of something that we made up is neither bent nor held against the snippet", async () => {
  const code =
    "import unittest\nclass Prices(unittest.TestCase):\n    def test_tea(self):\n        self.assertEqual(price_of('tea') * 2, 7)\n";
  const { verdict, tests, notices } = await resultOf(code);
  expect([verdict, tests]).toEqual(["runs", undefined]);
  expect(notices.join()).toContain("tests are not run");
});

test.each([
  ["def report(names):\n    size = len(names)\n    return 'Guests: ' + size", "TypeError", "report(names)"],
  ["clicks = 0\ndef click():\n    clicks += 1", "UnboundLocalError", "click()"],
])("calls %j, which fails whatever it is given", async (code, type, call) => {
  const { verdict, error, program } = await resultOf(code);
  expect([verdict, error?.type, error?.span?.line]).toEqual(["bug", type, 3]);
  expect(program.trimEnd().split("\n").at(-1)).toBe(call);
});

test.each([
  "def label(size):\n    return 'Size: ' + size",
  "def label(names):\n    if not names:\n        return 'Guests: ' + 0\n    return names",
  "def later():\n    raise TypeError('not yet')",
  "def wait():\n    while True:\n        pass",
])("leaves %j uncalled, as it may well be right", async (code) => {
  expect(await resultOf(code)).toMatchObject({ verdict: "runs", program: `${code}\n` });
});

test("says which version old code was written for", async () => {
  expect((await resultOf("for pair in {}.iteritems():\n    pass")).writtenFor).toBe("Python 2");
});
