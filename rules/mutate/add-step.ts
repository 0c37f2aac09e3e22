import type { MutationRule } from "../../src/fix/rule";
import { descendants, field } from "../../src/python/tree";

const STEPS = ["-= 1", "+= 1", "//= 10", "//= 2"];

export const addStep: MutationRule = {
  name: "add-step",
  summary: "Adds the step that a `while` loop lacks, so that it comes to an end.",
  example:
    "def stars(n):\n    line = ''\n    while n > 0:\n        line += '*'\n    return line\n\nassert stars(3) == '***'",
  *mutate(node, names) {
    const [condition, last] = [field(node, "condition"), field(node, "body")?.children.at(-1)];
    if (node.type !== "while_statement" || !condition || !last || last.line === node.line) return;
    const margin = node.text.slice(last.start - last.column - node.start, last.start - node.start);
    const tested = names.filter((name) => descendants(condition).some(({ text }) => text === name));
    for (const name of tested.length ? tested : names) {
      for (const [i, step] of STEPS.entries()) {
        const line = `${name} ${step}`;
        yield { node: last, text: `${last.text}\n${margin}${line}`, cost: 1.2 + i * 0.1, title: `Added \`${line}\`` };
      }
    }
  },
};
