import { expect, test } from "vitest";
import { testRunner } from "../sandbox/testing";
import { type Exercise, NO_EXERCISE, newDocument } from "../session/document";
import { checkExercise } from "./check";

async function problems(text: string, exercise: Partial<Exercise>, timeLimitMs = 20_000) {
  const checks = await checkExercise(
    newDocument({ text, timeLimitMs }),
    { ...NO_EXERCISE, ...exercise },
    testRunner().run,
  );
  return checks.map(({ label, problem }) => [label, problem]);
}

const DOUBLE = 'def double(n):\n    print("null")\n    return n + 2\n\nif __name__ == "__main__":\n    input()\n';

test("each test runs, and a failing one says what came back", async () => {
  const tests = `assert double(2) == 4
assert double(3) == 6, "Try multiplying"
xs = [double("a")]
assert xs == ["aa"]
def test_zero():
    assert not double(0)
assert triple(1) == 3`;
  expect(await problems(DOUBLE, { tests })).toEqual([
    ["double(2) == 4", null],
    ["double(3) == 6", "double(3) gave 5. Try multiplying"],
    ["xs == ['aa']", 'TypeError: can only concatenate str (not "int") to str'],
    ["test_zero", "not double(0) gave False"],
    ["triple(1) == 3", "NameError: name 'triple' is not defined"],
  ]);
});

test("a test that never ends leaves the earlier results standing", async () => {
  const tests = "assert count(0) == 0\nassert count(1) == 1\nassert count(0) == 0";
  const found = await problems("def count(n):\n    while n:\n        pass\n    return 0", { tests }, 3000);
  expect(found.map(([, problem]) => problem)).toEqual([
    null,
    "It did not finish within the limits.",
    "It was not reached.",
  ]);
});

test.each([
  ["assert (", "They could not be read"],
  ["double(2) == 4", "They hold no `assert`"],
])("the tests %j never count as passed", async (tests, problem) => {
  expect(await problems(DOUBLE, { tests })).toEqual([["The tests", expect.stringContaining(problem)]]);
});

test.each([
  ["print('Hi', input(), '')\nprint('Bye')\nprint()", null],
  ["print('Hi', input())", 'Line 2 should be "Bye", and is nothing.'],
  ["print('hi', input())\nprint('Bye')", 'Line 1 should be "Hi Ada", and is "hi Ada".'],
  ["print('Hi Ada\\nBye')\n1 / 0", "The program failed with ZeroDivisionError."],
])("the output of %j", async (text, problem) => {
  expect(await problems(text, { output: "Hi Ada\nBye\n", input: "Ada\n" })).toEqual([["The expected output", problem]]);
});
