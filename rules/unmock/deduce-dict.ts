import type { SwapRule } from "../../src/engine/rule";

export const deduceDict: SwapRule = {
  name: "deduce-dict",
  summary: "Swaps a stand-in for a dict with the keys that the code reads (the paper's D5).",
  example: "for key, value in settings.items():\n    print(key, value)",
  covers: ({ type }) => type === "dict",
};
