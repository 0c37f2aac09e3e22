import { expect, test } from "vitest";
import { type Depth, slice } from "./slice";
import { sourceOf } from "./testing";

/** The names from outside, one letter each, that the last statement is computed from. */
async function inputsOf(code: string, depth: Depth): Promise<string> {
  const source = await sourceOf(code);
  const found = new Set<string>();
  slice(source, source.tree.children.slice(-1), depth, ({ node }) => {
    if (node.type === "identifier" && node.text.length === 1 && source.scopes.reaching(node).includes(null))
      found.add(node.text);
    return true;
  });
  return [...found].sort().join("");
}

test.each([
  // code, then what decides its type, the types within it, and its value
  ["total = a + b\nother = c\ntotal", "ab", "ab", "ab"],
  ["total = a\ntotal = b\ntotal", "b", "b", "b"],
  ["total = a\nif c:\n    total = b\ntotal", "ab", "ab", "ab"],
  ["total = a\ntotal += b\ntotal", "ab", "ab", "ab"],
  ["len(a)", "", "", "a"],
  ["'n: %s' % a", "", "", "a"],
  ["[a, b]", "", "ab", "ab"],
  ["sorted(a)", "", "a", "a"],
  ["a[b]", "a", "a", "ab"],
  ["rows = []\nrows.append(a)\nrows", "", "a", "a"],
  ["for row in a:\n    last = row\nlast", "a", "a", "a"],
  ["def first(one, two):\n    return one\nfirst(a, b)", "a", "a", "ab"],
  ["class Box:\n    def __init__(self, item):\n        self.item = item\nBox(a).item", "a", "a", "a"],
  ["print(a)", "", "", ""],
])("slices %j", async (code, ...wanted) => {
  const depths: Depth[] = ["type", "types", "value"];
  expect(await Promise.all(depths.map((depth) => inputsOf(code, depth)))).toEqual(wanted);
});
