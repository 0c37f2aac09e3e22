import type { MeaningRule } from "../../src/post/rule";
import { type Edit, insert, replace } from "../../src/python/edits";
import { argumentsOf, calledName, keywordsOf } from "../../src/python/nodes";
import type { Source } from "../../src/python/source";
import { field, isA, type Node } from "../../src/python/tree";

export const oldSorting: MeaningRule = {
  name: "old-sorting",
  phase: "meaning",
  title: "Sort with a key",
  summary:
    "Python 2 could sort by a function that compares two items. `cmp_to_key` turns one into a key, and `cmp(a, b)` is spelt out.",
  example: "print sorted([1, 3, 2], cmp=lambda a, b: b - a)\n",
  edit: (source) => source.all("call").flatMap((call) => [...toKey(source, call), ...toSigns(source, call)]),
};

function toKey(source: Source, call: Node): Edit[] {
  const isSorted = source.qualified(field(call, "function")) === "sorted";
  const keywords = keywordsOf(call);
  if ((!isSorted && calledName(call) !== "sort") || keywords.has("key")) return [];
  const positional = argumentsOf(call)[isSorted ? 1 : 0];
  // `array.sort(0)` and `frame.sort("a")` take an axis and a column.
  const compare = keywords.get("cmp") ?? (isSorted || source.definitionOf(positional) ? positional : undefined);
  if (!compare) return [];
  const start = compare === positional ? compare.start : (compare.parent?.start ?? compare.start);
  return [replace({ start, end: compare.start }, "key=cmp_to_key("), insert(compare.end, ")")];
}

/** Python 3 has no `cmp`. */
function toSigns(source: Source, call: Node): Edit[] {
  const [a, b] = argumentsOf(call);
  if (!a || !b || source.qualified(field(call, "function")) !== "cmp" || call.line !== call.endLine) return [];
  const [left, right] = [a, b].map((side) =>
    isA(side, "identifier", "attribute", "subscript", "call", "integer", "string") ? side.text : `(${side.text})`,
  );
  return [replace(call, `((${left} > ${right}) - (${left} < ${right}))`)];
}
