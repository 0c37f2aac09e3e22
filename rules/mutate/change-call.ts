import type { MutationRule } from "../../src/fix/rule";

const FAMILIES = [
  "min max",
  "any all",
  "sum len max",
  "floor ceil round",
  "int float round",
  "sorted reversed list set",
  "lower upper swapcase",
  "islower isupper",
  "isalpha isdigit isalnum",
  "startswith endswith",
  "strip lstrip rstrip",
  "find rfind",
  "index count",
  "append extend",
  "keys values items",
  "sort reverse",
  "pop popleft",
  "union intersection difference",
  "sin cos",
].map((family) => family.split(" "));

export const changeCall: MutationRule = {
  name: "change-call",
  summary: "Calls a related function instead: `max` for `min`, `startswith` for `endswith`.",
  example:
    "def cheapest(prices):\n    return max(prices)\n\nassert cheapest([4]) == 4\nassert cheapest([4, 2, 9]) == 2",
  *mutate(node) {
    if (node.type === "break_statement") yield { node, text: "continue", cost: 1.3 };
    if (node.type === "continue_statement") yield { node, text: "break", cost: 1.3 };
    const callee = node.field === "attribute" ? node.parent : node;
    if (node.type !== "identifier" || callee?.field !== "function") return;
    for (const family of FAMILIES.filter((names) => names.includes(node.text))) {
      for (const text of family) yield { node, text, cost: 0.9 + family.length * 0.1 };
    }
  },
};
