import { expect, test } from "vitest";
import { findFixOfComplete } from "../fix/complete-program";
import { testTools } from "../fix/testing";
import { NO_PINS, type Options } from "./result";
import { complete } from "./testing";

const STRICT = { strict: true };
const typed = (stdin: string): Options => ({ pins: { ...NO_PINS, stdin }, display: true });

test.each([
  ["print(total)", "bug", "NameError", 1],
  ["x = 1\nprint(math.pi)", "bug", "NameError", 2],
  ["x = 1\nif x\n    print(x)", "bug", "SyntaxError", 2],
  ["print 'old'", "bug", "SyntaxError", 1],
  ["def f():\nreturn 1", "bug", "IndentationError", 2],
  ["x = 1\nreturn x", "bug", "SyntaxError", 2],
  ["print(open('notes.txt').read())", "stuck", "FileNotFoundError", 1],
  ["import helpers_of_mine", "stuck", "ModuleNotFoundError", 1],
])("taken as complete, %j is left as it is, and is %s", async (code, verdict, type, line) => {
  const result = await complete(code, testTools(), STRICT);
  expect(result).toMatchObject({ verdict, steps: [], files: [], error: { type, span: { line } } });
  expect(result.program.trim()).toBe(code);
});

test("a missing colon is explained in plain words, and typed input does not excuse a failure", async () => {
  const colon = await complete("for n in [1]\n    print(n)", testTools(), STRICT);
  expect(colon.error?.explanation).toContain("ends with a colon");
  expect(await complete("int(input())", testTools(), { ...typed("ten\n"), ...STRICT })).toMatchObject({
    verdict: "bug",
  });
});

test.each([
  ["for n in [1]\n    print(n)\n", "for n in [1]:\n    print(n)"],
  ["print(math.sqrt(int(input())))\n", "import math\n\nprint(math.sqrt(int(input())))"],
  ["age = 3\nif age > 2\n    print('Age: ' + age)\n", "age = 3\nif age > 2:\n    print('Age: ' + str(age))"],
  ["print(total)\n", undefined],
])("the fix for the complete program %j", async (code, fixed) => {
  expect((await findFixOfComplete(code, testTools(), STRICT)).fix?.code.trim()).toBe(fixed);
});

const ASKS_AGAIN = `
while True:
    try:
        if int(input("Guess: ")) == 7:
            break
    except:
        print("A number, please")
print("Right")`;

test("too few answers wait for the next one, even in a loop that catches everything", async () => {
  const result = await complete(ASKS_AGAIN, testTools(), typed("x\n3\n"));
  expect(result).toMatchObject({
    waiting: { line: 4 },
    error: null,
    run: { stdout: "Guess: A number, please\nGuess: Guess: " },
  });
  expect(await complete(ASKS_AGAIN, testTools(), typed("x\n3\n7\n"))).toMatchObject({ verdict: "runs" });
  expect(await complete(ASKS_AGAIN, testTools(), STRICT)).toMatchObject({ waiting: { line: 4 }, stdin: "" });
});

test.each([
  "try:\n    while True:\n        print(input())\nexcept EOFError:\n    pass",
  "import sys\nfor line in sys.stdin:\n    print(line, end='')",
])("code that reads to the end of its input gets that end: %j", async (code) => {
  expect(await complete(code, testTools(), typed("a\n"))).toMatchObject({ verdict: "runs", run: { stdout: "a\n" } });
});

test("the seed is where random starts", async () => {
  const printed = async (code: string, seed?: number) => (await complete(code, testTools(), { seed })).run?.stdout;
  const draw = "print(random.random())";
  expect(await printed(draw, 5)).toBe(await printed(`random.seed(5)\n${draw}`));
  expect(await printed(draw, 5)).not.toBe(await printed(draw));
});
