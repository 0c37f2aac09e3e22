import { testRule } from "../testing";
import { deduceLibrary } from "./deduce-library";

testRule(
  deduceLibrary,
  [
    {
      code: "rows, columns = df.shape\nprint(rows, columns)",
      prints: "3 2\n",
      supplies: "pd.DataFrame(",
      needs: ["pandas"],
    },
    { code: "print(tally.most_common(1))", prints: "[('a', 3)]\n" },
  ],
  [["robot.wave()", "runs"]],
);
