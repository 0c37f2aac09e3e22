import type { SwapRule } from "../../src/engine/rule";

export const deduceSet: SwapRule = {
  name: "deduce-set",
  summary: "Swaps a stand-in for a set (the paper's D6).",
  example: "seen.add(4)\nprint(seen.issubset({4}))",
  covers: ({ type }) => type === "set",
};
