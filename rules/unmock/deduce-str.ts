import type { SwapRule } from "../../src/engine/rule";

export const deduceStr: SwapRule = {
  name: "deduce-str",
  summary: "Swaps a stand-in for a string or bytes (the paper's D3).",
  example: "print(name.upper())",
  covers: ({ type }) => /^(str|bytes)$/.test(type),
};
