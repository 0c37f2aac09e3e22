import { expect, test } from "vitest";
import { match, patternOf } from "./pattern";
import { loadParser } from "./tree";

async function holesOf(pattern: string, code: string) {
  const parse = await loadParser();
  const holes = match(patternOf(pattern, parse), patternOf(code, parse));
  return holes && Object.fromEntries([...holes].map(([name, nodes]) => [name, nodes.map(({ text }) => text)]));
}

test.each([
  ["X + Y", "a.b + f(1)", { X: ["a.b"], Y: ["f(1)"] }],
  ["F(X, REST)", "f(1)", { F: ["f"], X: ["1"], REST: [] }],
  ["F(REST, key=K)", "f(1, n=2, key=g,)", { F: ["f"], REST: ["1", "n=2"], K: ["g"] }],
  ["F(REST, key=K)", "f(1, key=g, n=2)", { F: ["f"], REST: ["1", "n=2"], K: ["g"] }],
  ["F(key=K, REST)", "f(key=g, n=2)", { F: ["f"], REST: ["n=2"], K: ["g"] }],
  ["self.M == M", "self.n == n", { M: ["n"] }],
])("%s fits %s", async (pattern, code, holes) => {
  expect(await holesOf(pattern, code)).toEqual(holes);
});

test.each([
  ["X + Y", "a - b"],
  ["F(X)", "f(1, 2)"],
  ["F(X)", "f(key=1)"],
  ["F(X, Y, REST)", "f(1)"],
  ["X.pop(0)", "xs.pop(1)"],
  ["self.M == M", "self.n == m"],
])("%s does not fit %s", async (pattern, code) => {
  expect(await holesOf(pattern, code)).toBeNull();
});
