import type { BlockRule } from "../../src/post/rule";
import { isDefinition, setStatementsAside } from "../../src/post/statements";

export const misplacedLine: BlockRule = {
  name: "misplaced-line",
  phase: "block",
  title: "Set a misplaced line aside",
  summary: "This line needs something that is not in the paste, as a decorator needs a function below it.",
  example: "@cached\nprint('ready')\n",
  arrange({ listing, statement, previous }) {
    const dangling = previous?.code.startsWith("@") && !(statement && isDefinition(statement));
    const culprit = dangling ? previous : (statement ?? previous);
    return culprit ? [setStatementsAside(listing, [culprit], "broken")] : [];
  },
};
