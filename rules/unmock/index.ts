import type { SwapRule } from "../../src/engine/rule";

const ofType =
  (...types: string[]): SwapRule["covers"] =>
  ({ type }) =>
    types.includes(type);

/** The paper's names for the swaps that src/engine/unmock.ts makes. A swap takes the first name that covers it. */
export const swapRules: SwapRule[] = [
  {
    name: "deduce-class",
    summary:
      "Swaps a stand-in for an instance of the snippet's own class that has every member asked of it (the paper's D1).",
    example: "class Dog:\n    def bark(self):\n        print('woof')\n\npet.bark()",
    covers: ({ ownClass }) => ownClass,
  },
  {
    name: "predict-type",
    summary:
      "Swaps a stand-in for a value of the type that the model ranks first, where that differs from what deduction alone would take.",
    example: "import numpy as np\nprint('Original array:')\nprint(x)",
    needs: ["numpy"],
    covers: ({ predicted }) => predicted,
  },
  {
    name: "deduce-int",
    summary: "Swaps a stand-in for a number or a bool (the paper's D2).",
    example: "print('Attempts:', count)",
    covers: ofType("int", "float", "bool", "complex"),
  },
  {
    name: "deduce-str",
    summary: "Swaps a stand-in for a string or bytes (the paper's D3).",
    example: "print(name.upper())",
    covers: ofType("str", "bytes"),
  },
  {
    name: "deduce-list",
    summary: "Swaps a stand-in for a list or tuple, nested as deeply as the code reads it (the paper's D4).",
    example: "prices.append(3.5)\nprint(prices)",
    covers: ofType("list", "tuple"),
  },
  {
    name: "deduce-dict",
    summary: "Swaps a stand-in for a dict with the keys that the code reads (the paper's D5).",
    example: "for key, value in settings.items():\n    print(key, value)",
    covers: ofType("dict"),
  },
  {
    name: "deduce-set",
    summary: "Swaps a stand-in for a set (the paper's D6).",
    example: "seen.add(4)\nprint(seen.issubset({4}))",
    covers: ofType("set"),
  },
  {
    name: "deduce-library",
    summary:
      "Swaps a stand-in for a real value of any other type: a function, a date, a path, a file, an array or a DataFrame.",
    example: "print(deadline.strftime('%d %B'), deadline.hour)",
    covers: () => true,
  },
];
