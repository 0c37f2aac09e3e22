import type { MutationRule } from "../../src/fix/rule";
import { applyEdits } from "../../src/python/edits";
import { descendants, isA, type Node } from "../../src/python/tree";
import { isValue } from "./is-value";

const MAX_VARIABLES = 6;

export const swapVariables: MutationRule = {
  name: "swap-variables",
  summary: "Lets two variables in one statement change places.",
  example:
    "def add_digit(total, base, digit):\n    return total * digit + base\n\nassert add_digit(12, 10, 3) == 123\nassert add_digit(1, 2, 0) == 2",
  *mutate(node, names) {
    if (!isA(node, "expression_statement", "return_statement")) return;
    const variables = descendants(node).filter(
      (one) => one.type === "identifier" && isValue(one) && names.includes(one.text),
    );
    if (variables.length > MAX_VARIABLES) return;
    const putAt = ({ start, end }: Node, text: string) => ({ start: start - node.start, end: end - node.start, text });
    for (const [i, first] of variables.entries()) {
      for (const second of variables.slice(i + 1))
        yield { node, text: applyEdits(node.text, [putAt(first, second.text), putAt(second, first.text)]), cost: 1.9 };
    }
  },
};
