import grammar from "tree-sitter-python/src/node-types.json";
import { expect, test } from "vitest";
import nodeTypes from "./node-types.generated.json";

test("the union of node types is the grammar's", () => {
  const named = grammar.filter((one) => one.named && !("subtypes" in one)).map(({ type }) => type);
  // The grammar makes these two, and does not list them.
  expect(Object.keys(nodeTypes)).toEqual([...new Set([...named, "ERROR", "as_pattern_target"])].sort());
});
