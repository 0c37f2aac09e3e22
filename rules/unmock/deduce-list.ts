import type { SwapRule } from "../../src/engine/rule";

export const deduceList: SwapRule = {
  name: "deduce-list",
  summary: "Swaps a stand-in for a list or tuple, nested as deeply as the code reads it (the paper's D4).",
  example: "prices.append(3.5)\nprint(prices)",
  covers: ({ type }) => /^(list|tuple)$/.test(type),
};
