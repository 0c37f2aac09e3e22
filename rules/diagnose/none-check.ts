import { rewrite } from "../../src/fix/candidates";
import { insertAbove, marginOf, quoted } from "../../src/fix/edit";
import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { statementOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { ancestor, contains, field } from "../../src/python/tree";

const FIRST_ROUND = "`X` is still None the first time round.";
const NONE = { typed: { X: /^NoneType$/ } };

const REWRITES: Rewrite[] = [
  [
    /'>' not supported between instances of '(int|float)' and 'NoneType'/,
    "Y > X",
    "X is None or Y > X",
    FIRST_ROUND,
    NONE,
  ],
  [
    /'<' not supported between instances of '(int|float)' and 'NoneType'/,
    "Y < X",
    "X is None or Y < X",
    FIRST_ROUND,
    NONE,
  ],
  [
    /'NoneType' and '(int|float)'|'(int|float)' and 'NoneType'/,
    "D.get(K)",
    "D.get(K, 0)",
    "`get` gives None for a key that is not there yet.",
  ],
  [
    /'NoneType' object has no attribute 'append'/,
    "D.get(K)",
    "D.setdefault(K, [])",
    "`get` gives None for a key that is not there yet.",
  ],
  [/^AttributeError: 'NoneType'/, "X == None", "X is None", "`==` asks the class's `__eq__`, which cannot take None."],
  [
    /^AttributeError: 'NoneType'/,
    "X != None",
    "X is not None",
    "`!=` asks the class's `__eq__`, which cannot take None.",
  ],
];

export const noneCheck: ErrorRule = {
  name: "none-check",
  summary:
    "Allows for a None that is meant to come: the end of a linked list or tree, a first round, a key that is not there yet.",
  example: "counts = {}\nfor word in ['a', 'b', 'a']:\n    counts[word] = counts.get(word) + 1",
  *propose(scene) {
    const { node, source } = scene;
    yield* fromRewrites(scene, REWRITES);
    const link = scene.says("AttributeError", /^'NoneType'/) && scene.part("attribute", "object");
    if (!link) return;
    const loop = statementOf(node);
    const condition = loop.type === "while_statement" ? field(loop, "condition") : undefined;
    // Only a loop that walks along links is meant to meet None.
    const walks = source.all("assignment").some((one) => {
      const [left, right] = [field(one, "left"), field(one, "right")];
      return contains(loop, one) && link.text.split(".")[0] === left?.text && right?.text.startsWith(`${left?.text}.`);
    });
    if (condition && walks && contains(condition, node)) {
      const rest = /\bor\b/.test(condition.text) ? `(${condition.text})` : condition.text;
      yield rewrite(
        condition,
        `${link.text} is not None and ${rest}`,
        `${quoted(link)} is None at the end of the chain.`,
      );
    }
    const owner = ancestor(node, "function_definition");
    const first = owner && firstStatement(owner);
    if (!owner || !first || !parametersOf(owner).some(({ text }) => text === link.text)) return;
    const descends = source
      .callers(owner)
      .some((call) => contains(owner, call) && call.text.includes(`(${link.text}.`));
    if (!descends) return;
    const margin = marginOf(source, first);
    const step = margin.slice(marginOf(source, owner).length);
    for (const result of /\breturn \S/.test(owner.text) ? [" 0", " None"] : [""]) {
      yield {
        edits: [insertAbove(source, first, `if ${link.text} is None:\n${margin}${step}return${result}`)],
        title: `Made \`${nameOf(owner)}\` stop at None`,
        reason: "It calls itself on a branch that is not there.",
      };
    }
  },
};
