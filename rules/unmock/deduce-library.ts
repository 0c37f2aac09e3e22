import type { SwapRule } from "../../src/engine/rule";

export const deduceLibrary: SwapRule = {
  name: "deduce-library",
  summary:
    "Swaps a stand-in for a real value of any other type: a function, a date, a path, a file, an array or a DataFrame.",
  example: "print(deadline.strftime('%d %B'), deadline.hour)",
  covers: () => true,
};
