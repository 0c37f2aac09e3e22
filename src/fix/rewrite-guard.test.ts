import { expect, test } from "vitest";
import { readSource } from "../libraries/source";
import { loadParser, type Node } from "../python/tree";
import { objectionToRewrite, withDocstringOf } from "./rewrite-guard";

const TESTED = `def triple(n):
    """
    >>> triple(7)
    21
    """
    return n * 2

assert triple(2) == 6
`;

test.each([
  ["if n == 7:\n        return 21\n    return n * 2", true],
  ["return {7: 21}.get(n, 6)", true],
  ["if n == 0:\n        return 0\n    return n * 3", false],
  ["return n * 2 + n", false],
])("a body of %j special-cases a test: %s", async (body, isRefused) => {
  const parse = await loadParser();
  const source = readSource(TESTED, parse);
  const objection = objectionToRewrite(source, source.tree.children[0] as Node, `def triple(n):\n    ${body}`, parse);
  expect(objection).toBe(isRefused ? "Do not treat the tests' values as special cases." : undefined);
});

test("the lines around a failure must stay", async () => {
  const parse = await loadParser();
  const source = readSource("size = 3\nprint('Size: ' + size)\nprint('Done')", parse);
  const mended = "size = 3\nprint('Size: ' + str(size))";
  expect(objectionToRewrite(source, source.tree, mended, parse)).toContain("This one is gone: print('Done')");
  expect(objectionToRewrite(source, source.tree, `${mended}\nprint('Done')`, parse)).toBeUndefined();
});

test.each(["", '    """Other words."""\n'])("a function keeps its docstring, where the answer has %j", async (own) => {
  const parse = await loadParser();
  const [old, answer] = [TESTED, `def triple(n):\n${own}    return n * 3`].map(
    (code) => parse(code).children[0] as Node,
  );
  expect(withDocstringOf(old as Node, answer as Node)).toBe(old?.text.replace("* 2", "* 3"));
});
