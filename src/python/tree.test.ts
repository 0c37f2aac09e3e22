import grammar from "tree-sitter-python/src/node-types.json";
import { expect, test } from "vitest";
import nodeTypes from "./node-types.generated.json";
import { descendants, loadParser } from "./tree";

test("the union of node types is the grammar's", () => {
  const named = grammar.filter((one) => one.named && !("subtypes" in one)).map(({ type }) => type);
  // The grammar makes these two, and does not list them.
  expect(Object.keys(nodeTypes)).toEqual([...new Set([...named, "ERROR", "as_pattern_target"])].sort());
});

test("comment lines keep their place, however many, and a # in a string is no comment", async () => {
  const comments = `    # it's ${"x".repeat(90)} """\n`.repeat(5000);
  const tree = (await loadParser())(`if a:\n${comments}    s = f"""\n# {b}\n# """\nc\n${comments}`);
  const names = descendants(tree).filter(({ type }) => type === "identifier");
  expect(names.map(({ text, line }) => [text, line])).toEqual([
    ["a", 1],
    ["s", 5002],
    ["b", 5003],
    ["c", 5005],
  ]);
});
