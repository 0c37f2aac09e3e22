import type { SwapRule } from "../../src/engine/rule";

export const deduceInt: SwapRule = {
  name: "deduce-int",
  summary: "Swaps a stand-in for a number or a bool (the paper's D2).",
  example: "print('Attempts:', count)",
  covers: ({ type }) => /^(int|float|bool|complex)$/.test(type),
};
