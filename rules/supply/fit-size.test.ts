import { testRule } from "../testing";
import { fitSize } from "./fit-size";

testRule(
  fitSize,
  [{ code: "import numpy as np\nprint(np.delete(grid, [4], axis=1).shape)", prints: "(3, 4)\n", needs: ["numpy"] }],
  [
    ["print(scores[0], [1, 2][5])", "bug"],
    ["print([1, 2][5])", "bug"],
  ],
);
