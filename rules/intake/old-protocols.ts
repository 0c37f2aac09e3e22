import type { MeaningRule } from "../../src/post/rule";
import { insert, replace } from "../../src/python/edits";
import { argumentsOf, callOf, receiverOf } from "../../src/python/nodes";
import { methodsOf } from "../../src/python/source";
import { field } from "../../src/python/tree";

const TODAY = new Map([
  ["next", "__next__"],
  ["__nonzero__", "__bool__"],
]);

export const oldProtocols: MeaningRule = {
  name: "old-protocols",
  phase: "meaning",
  title: "Update Python 2's iterators",
  summary:
    "Python 3 writes `next(it)` for `it.next()`, and a class defines `__next__` and `__bool__` for `next` and `__nonzero__`.",
  example: "numbers = iter([4, 5])\nprint numbers.next()\n",
  edit(source) {
    const classes = source
      .all("class_definition")
      .map((owner) => methodsOf(owner).flatMap((method) => field(method, "name") ?? []));
    const has = (names: (typeof classes)[number], name: string) => names.some(({ text }) => text === name);
    // Without `__iter__`, `next` is a method like any other, as in a linked list.
    const isPlainMethod = classes.some((names) => has(names, "next") && !has(names, "__iter__"));
    const definitions = classes.flatMap((names) =>
      names.flatMap((name) => {
        const today = TODAY.get(name.text);
        return today && !has(names, today) && !(isPlainMethod && name.text === "next") ? [replace(name, today)] : [];
      }),
    );
    const calls = (isPlainMethod ? [] : source.attributes("next")).flatMap((method) => {
      const call = callOf(method);
      const owner = call && argumentsOf(call).length === 0 && receiverOf(call);
      return owner && owner.endLine === call.endLine
        ? [insert(call.start, "next("), replace({ start: owner.end, end: call.end }, ")")]
        : [];
    });
    return [...definitions, ...calls];
  },
};
