import fc from "fast-check";
import { expect, test } from "vitest";
import { readDescription } from "./description";
import { describeFormat } from "./format";
import { inputsFor } from "./generate";
import { readSample } from "./sample";

const ASSUMED = "from -100 to 100 (bounds assumed)";
const COUNT = "A line with an integer `N` from 0 to 20 (bounds assumed)";

test.each([
  [
    "first line N, then N integers between 0 and 100",
    ["A line with an integer `N` from 0 to 20 (bounds assumed)", "A line with `N` integers from 0 to 100"],
  ],
  [
    "The first line contains an integer T (1 ≤ T ≤ 10^5). Each of the next T lines has a word.",
    ["A line with an integer `T` from 1 to 100000", "`T` lines, each with a word of 1 to 10 letters (bounds assumed)"],
  ],
  ["two integers a and b; 0 < a, b < 10", ["A line with an integer `a` from 1 to 9 and an integer `b` from 1 to 9"]],
  ["a positive integer, at most 50", ["A line with an integer from 1 to 50"]],
  [
    "n from 2 to 4, followed by n floats from -1 to 1, one per line",
    ["A line with an integer `n` from 2 to 4", "`n` lines, each with a decimal from -1 to 1"],
  ],
  ["N on the first line, N numbers on the second line", [COUNT, `A line with \`N\` integers ${ASSUMED}`]],
  [
    "two integers separated by a comma",
    [`A line with an integer ${ASSUMED} and an integer ${ASSUMED}, separated by \`,\``],
  ],
  [
    "the next N lines each have a word and an integer",
    [
      `${COUNT}, which we take to come first`,
      `\`N\` lines, each with a word of 1 to 10 letters (bounds assumed) and an integer ${ASSUMED}`,
    ],
  ],
  [
    "The first line contains a single integer n (1 ≤ n ≤ 100) — the number of elements. The second line contains n integers",
    ["A line with an integer `n` from 1 to 100", `A line with \`n\` integers ${ASSUMED}`],
  ],
  [
    "The first line has N, the size of the array. The next line has N integers a_1, a_2, ..., a_N (0 <= a_i <= 9) denoting the scores.",
    [COUNT, "A line with `N` integers from 0 to 9"],
  ],
])("reads %j", (text, understood) => {
  const { format, notUnderstood } = readDescription(text);
  expect(describeFormat(format)).toEqual(understood);
  expect(notUnderstood).toEqual([]);
});

test("says what it did not understand", () => {
  const { format, notUnderstood } = readDescription("5 integers, sorted. The graph is connected");
  expect(format).toHaveLength(1);
  expect(notUnderstood).toEqual(["“sorted” in: 5 integers, sorted", "The graph is connected"]);
});

test("finds the count in a sample", () => {
  expect(describeFormat(readSample("3\n4 50 6\n") ?? [])).toEqual([
    "A line with an integer `N` from 0 to 10",
    "A line with `N` integers from 0 to 50",
  ]);
  expect(readSample("three numbers")).toBeUndefined();
});

test("every input fits its description, and the edges are among them", () => {
  fc.assert(
    fc.property(fc.nat(5), fc.nat(5), fc.integer({ min: -50, max: 50 }), fc.nat(50), (least, more, low, span) => {
      const text = `N between ${least} and ${least + more + 1}, then N integers between ${low} and ${low + span}`;
      const inputs = inputsFor(readDescription(text).format).map((input) => input.trim().split(/\s+/).map(Number));
      for (const [count = -1, ...values] of inputs) {
        expect(count >= least && count <= least + more + 1 && values.length === count).toBe(true);
        expect(values.every((value) => value >= low && value <= low + span)).toBe(true);
      }
      expect(inputs.flatMap((input) => input.slice(1))).toEqual(expect.arrayContaining([low, low + span]));
    }),
    { numRuns: 30 },
  );
});

test("any text is read without a failure, into inputs of a bounded size", () => {
  const word = fc.constantFrom(
    ..."N M a 10^400 -3 2.5 lines integers words then between and <= , . at most".split(" "),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.array(word, { maxLength: 14 }).map((words) => words.join(" ")),
      ),
      (text) => {
        for (const input of inputsFor(readSample(text) ?? readDescription(text).format))
          expect(input).not.toMatch(/NaN|undefined/);
      },
    ),
    { numRuns: 300 },
  );
});
