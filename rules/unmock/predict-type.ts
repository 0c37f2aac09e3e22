import type { SwapRule } from "../../src/engine/rule";

export const predictType: SwapRule = {
  name: "predict-type",
  summary:
    "Swaps a stand-in for a value of the type that the model ranks first, where that differs from what deduction alone would take.",
  example: "import numpy as np\nprint('Original array:')\nprint(x)",
  needs: ["numpy"],
  covers: ({ predicted }) => predicted,
};
