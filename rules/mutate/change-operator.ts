import type { MutationRule } from "../../src/fix/rule";
import { operatorOf } from "../../src/python/nodes";
import { isA, type Node, type Token } from "../../src/python/tree";

/** For each operator, those that it is mistaken for, likeliest first. */
const SIBLINGS = new Map(
  Object.entries({
    "<": ["<=", ">", ">=", "==", "!="],
    "<=": ["<", ">=", ">", "==", "!="],
    ">": [">=", "<", "<=", "==", "!="],
    ">=": [">", "<=", "<", "==", "!="],
    "==": ["!=", "<=", ">=", "<", ">"],
    "!=": ["==", "<", ">"],
    in: ["not in"],
    "not in": ["in"],
    is: ["is not", "=="],
    "is not": ["is", "!="],
    and: ["or"],
    or: ["and"],
    "+": ["-", "*", "/"],
    "-": ["+", "*", "/", "%"],
    "*": ["+", "/", "-", "//", "**"],
    "/": ["//", "*", "%", "-"],
    "//": ["/", "%", "*"],
    "%": ["//", "/", "*"],
    "**": ["*"],
    "^": ["**", "|", "&"],
    "&": ["|", "^"],
    "|": ["&", "^"],
    "<<": [">>"],
    ">>": ["<<"],
    "=": ["+=", "-=", "*="],
    "+=": ["-=", "=", "*="],
    "-=": ["+=", "="],
    "*=": ["+=", "=", "/="],
    "/=": ["//=", "*="],
    "//=": ["/=", "%="],
    "%=": ["//="],
    "^=": ["&=", "|="],
    "&=": ["|=", "^="],
    "|=": ["&=", "^="],
    "<<=": [">>="],
    ">>=": ["<<="],
  }),
);

export const changeOperator: MutationRule = {
  name: "change-operator",
  summary: "Puts a related operator in the place of one: `<=` for `<`, `or` for `and`, `+=` for `=`.",
  example:
    "def is_adult(age):\n    return age > 18\n\nassert is_adult(18)\nassert is_adult(40)\nassert not is_adult(17)",
  *mutate(node) {
    if (!isA(node, "binary_operator", "boolean_operator", "comparison_operator", "assignment", "augmented_assignment"))
      return;
    const splice = (tokens: Token[], text: string) =>
      tokens.reduceRight(
        (done, { start, end }) => done.slice(0, start - node.start) + text + done.slice(end - node.start),
        node.text,
      );
    for (const token of node.tokens) {
      for (const [i, other] of (SIBLINGS.get(token.type) ?? []).entries()) {
        yield { node, text: splice([token], other), cost: 1 + i * 0.2 + (token.type === "=" ? 0.6 : 0) };
      }
    }
    // A base case is often written for nothing, where it has to cover one item too.
    const [subject, bound] = node.type === "comparison_operator" && operatorOf(node) === "==" ? node.children : [];
    if (bound?.text === "0") yield { node, text: `${subject?.text} <= 1`, cost: 1.9 };
    // In a chain such as `a and b and c`, the slip is usually the same throughout.
    const [link] = node.tokens;
    const chain = (part: Node): Token[] =>
      part.type === node.type && part.tokens[0]?.type === link?.type
        ? [...part.tokens, ...part.children.flatMap(chain)].sort((a, b) => a.start - b.start)
        : [];
    const other = SIBLINGS.get(link?.type ?? "")?.[0];
    if (other && node.type === "boolean_operator") yield { node, text: splice(chain(node), other), cost: 0.95 };
  },
};
