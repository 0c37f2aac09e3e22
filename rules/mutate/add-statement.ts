import type { MutationRule } from "../../src/fix/rule";
import { ancestor, descendants, field, fields, type Node } from "../../src/python/tree";

export const addStatement: MutationRule = {
  name: "add-statement",
  summary:
    "Adds a statement that was forgotten: putting a value into a list or set, or moving a variable on in a loop.",
  example:
    "def evens(numbers):\n    found = []\n    for n in numbers:\n        if n % 2 == 0:\n            print(n)\n    return found\n\nassert evens([1, 2, 4]) == [2, 4]",
  *mutate(node, names) {
    const owner = ancestor(node, "function_definition");
    if (!owner || node.parent?.type !== "block" || node.line === node.parent.parent?.line) return;
    const assigned = descendants(owner.parent?.parent?.type === "function_definition" ? owner.parent : owner).filter(
      ({ type }) => type === "assignment",
    );
    const startedAs = (isEmpty: (value: Node) => boolean) =>
      assigned.filter((one) => fields(one, "right").some(isEmpty)).map((one) => field(one, "left")?.text);
    const adders = [
      ...startedAs((value) => value.text === "[]").map((name) => `${name}.append`),
      ...startedAs((value) => value.text === "set()").map((name) => `${name}.add`),
    ];
    const trailing = ancestor(node, "for_statement", "while_statement") ? startedAs(({ type }) => type === "none") : [];
    const lines = names.flatMap((name) => [
      ...adders.map((add) => `${add}(${name})`),
      ...trailing.map((one) => `${one} = ${name}`),
    ]);
    const margin = `\n${owner.text.slice(node.start - node.column - owner.start, node.start - owner.start)}`;
    for (const line of lines) {
      const title = `Added \`${line}\``;
      yield { node, text: line + margin + node.text, cost: 2.5, title };
      if (node.end === node.parent.end && node.type !== "return_statement")
        yield { node, text: node.text + margin + line, cost: 2.5, title };
    }
  },
};
