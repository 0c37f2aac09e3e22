import { retypings } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";

export const defineContainer: Rule = {
  name: "define-container",
  summary:
    "Turns a supplied value into a list, dict or other container when the code indexes, unpacks or loops over it.",
  example: "import heapq\nprint(heapq.nsmallest(2, thing))",
  *propose(situation) {
    const { type, message } = situation.failure;
    if (
      type !== "TypeError" ||
      !/not (iterable|subscriptable|reversible|a mapping|an iterator|a container)|support item|non-iterable|indices must|only (join|assign) an iterable|must be an? (iterable|mapping)/.test(
        message,
      )
    )
      return;
    const trait = /item (assignment|deletion)/.test(message)
      ? "store"
      : /mapping/.test(message)
        ? "mapping"
        : /indices must/.test(message)
          ? /not '?str/.test(message)
            ? "key"
            : undefined
          : "iterate";
    const members =
      trait === "store"
        ? ["__setitem__", "__delitem__"]
        : /subscriptable/.test(message)
          ? ["__getitem__", "__iter__"]
          : ["__iter__"];
    yield* retypings(situation, { problem: "cannot hold items in the way the code needs", trait, members });
  },
};
