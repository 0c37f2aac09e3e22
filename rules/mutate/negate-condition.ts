import type { MutationRule } from "../../src/fix/rule";
import { ancestor, descendants, field, isA } from "../../src/python/tree";

const FLIPPED: Record<string, string> = { true: "False", false: "True" };

export const negateCondition: MutationRule = {
  name: "negate-condition",
  summary: "Turns a condition round, or swaps every `True` and `False` that a function returns.",
  example:
    "def words(text):\n    return [word for word in text.split(' ') if word.isdigit()]\n\nassert words('a 1 b2 ?') == ['a', 'b2', '?']",
  *mutate(node) {
    const isCondition =
      node.field === "condition" || node.parent?.type === "if_clause" || node.parent?.type === "boolean_operator";
    // A comparison has an opposite of its own, which `change-operator` tries.
    if (isCondition && !isA(node, "comparison_operator", "not_operator")) {
      yield { node, text: node.type === "boolean_operator" ? `not (${node.text})` : `not ${node.text}`, cost: 1.4 };
    }
    const definition = ancestor(node, "function_definition");
    const body = field(definition, "body");
    if (node.type !== "return_statement" || !body) return;
    const answers = descendants(body).filter(
      (one) =>
        one.type in FLIPPED &&
        one.parent?.type === "return_statement" &&
        ancestor(one, "function_definition") === definition,
    );
    if (answers.length < 2 || answers[0]?.parent !== node) return;
    const flipped = answers.reduceRight(
      (text, { start, end, type }) => text.slice(0, start - body.start) + FLIPPED[type] + text.slice(end - body.start),
      body.text,
    );
    yield { node: body, text: flipped, cost: 1.3, title: "Swapped `True` and `False` in what is returned" };
  },
};
