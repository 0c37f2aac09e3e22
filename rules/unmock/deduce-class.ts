import type { SwapRule } from "../../src/engine/rule";

export const deduceClass: SwapRule = {
  name: "deduce-class",
  summary:
    "Swaps a stand-in for an instance of the snippet's own class that has every member asked of it (the paper's D1).",
  example: "class Dog:\n    def bark(self):\n        print('woof')\n\npet.bark()",
  covers: ({ ownClass }) => ownClass,
};
