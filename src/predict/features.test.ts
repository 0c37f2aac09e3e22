import { expect, test } from "vitest";
import reference from "../../models/reference.json";
import { loadParser } from "../python/tree";
import { tokenize } from "./features";
import { outline } from "./outline";

const parse = await loadParser();
const featuresOf = (code: string, name: string) => tokenize(outline(parse(code)), { name, seen: [] }).flat();

test.each(reference)("gives the tokens that training saw for $name", ({ code, name, seen, tokens }) => {
  expect(tokenize(outline(parse(code)), { name, seen })).toEqual(tokens);
});

test.each([
  ["import numpy as n\nn.dot(m, x)", "role:numpy.dot(1)"],
  ["sorted(rows, key=x)", "role:sorted(key)"],
  ["x[1:, 0]", "role:[slice,integer]"],
  ["x2 = {}\nprint(x)", "twin:dictionary"],
  ["print('Mean value:')\nprint(x)", "first caption:mean value"],
  ["def shout(text):\n    return text.upper()\nshout(x)", "role:.upper"],
  ["for line in x:\n    line.strip()", "item role:.strip"],
  ["from collections import deque\nprint(x)", "spare import:deque"],
])("%j has %j", (code, feature) => {
  expect(featuresOf(code, "x")).toContain(feature);
});

test("an attribute, keyword, comment or string is not a use", () => {
  expect(featuresOf("point.x\nplot(x=1)  # x\nprint('x')", "x")).toContain("uses:0");
});
