import type { MeaningRule } from "../../src/post/rule";
import { type Edit, insert, replace } from "../../src/python/edits";
import { argumentsOf, callOf, receiverOf } from "../../src/python/nodes";
import type { Source } from "../../src/python/source";
import { field, isA, type Node } from "../../src/python/tree";

const VIEWS = ["items", "keys", "values"];

export const oldDictMethods: MeaningRule = {
  name: "old-dict-methods",
  phase: "meaning",
  title: "Update Python 2's dict methods",
  summary: "Python 3 writes `d.items()` for `d.iteritems()`, and `key in d` for `d.has_key(key)`.",
  example: "ages = {'Ada': 36}\nfor name, age in ages.iteritems():\n    print name, age\n",
  edit(source) {
    const own = source.all("function_definition").map((definition) => field(definition, "name")?.text);
    const calls = (name: string) =>
      own.includes(name) ? [] : source.attributes(name).flatMap((method) => callOf(method) ?? []);
    const renamed = VIEWS.flatMap((view) =>
      [...calls(`iter${view}`), ...calls(`view${view}`)].flatMap((call) => toView(source, call, view)),
    );
    return [...renamed, ...calls("has_key").flatMap(toIn)];
  },
};

function toView(source: Source, call: Node, view: string): Edit[] {
  const name = field(field(call, "function"), "attribute");
  // `six.iteritems(d)` works as it is.
  if (!name || argumentsOf(call).length > 0) return [];
  const isStepped =
    name.text.startsWith("iter") && source.code.includes("next") && !isA(call.parent, "for_statement", "for_in_clause");
  return [replace(name, view), ...(isStepped ? [insert(call.start, "iter("), insert(call.end, ")")] : [])];
}

function toIn(call: Node): Edit[] {
  const [[key], owner] = [argumentsOf(call), receiverOf(call)];
  if (!key || !owner || call.line !== call.endLine) return [];
  const isLoose = isA(key, "boolean_operator", "conditional_expression", "comparison_operator", "not_operator");
  const test = `${isLoose ? `(${key.text})` : key.text} in ${owner.text}`;
  return [replace(call, isA(call.parent, "comparison_operator", "binary_operator", "attribute") ? `(${test})` : test)];
}
