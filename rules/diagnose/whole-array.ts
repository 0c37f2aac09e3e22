import { rewrite } from "../../src/fix/candidates";
import { addImport, insert, quoted, replace, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { calledName, lastName, operatorOf, receiverOf, statementOf, unwrap } from "../../src/python/nodes";
import { descendants, field, type Node } from "../../src/python/tree";

const ELEMENTWISE: Record<string, string> = { and: "&", or: "|" };

function elementwise(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type !== "boolean_operator") return `(${node.text})`;
  return `(${node.children.map(elementwise).join(` ${ELEMENTWISE[operatorOf(node)]} `)})`;
}

export const wholeArray: ErrorRule = {
  name: "whole-array",
  summary:
    "Uses the operator or function that works on a whole array or column: `&` for `and`, `np.sqrt` for `math.sqrt`.",
  example: "import numpy as np\nages = np.array([12, 30, 70])\nprint(ages[ages > 18 and ages < 65])",
  needs: ["numpy"],
  *propose(scene) {
    const { node, source } = scene;
    if (scene.says("ValueError", /truth value of/)) {
      const logic = descendants(statementOf(node)).find(
        (one) => one.type === "boolean_operator" && one.line <= node.line && node.line <= one.endLine,
      );
      if (logic)
        yield rewrite(
          logic,
          elementwise(logic).slice(1, -1),
          "`and` and `or` need one truth value, and an array has one for each item.",
        );
      if (node.type === "comparison_operator" && /[!=]= *None$/.test(node.text)) {
        yield rewrite(
          node,
          node.text.replace(/== *None$/, "is None").replace(/!= *None$/, "is not None"),
          "`==` compares each item, and `is` the array itself.",
        );
      }
    }
    const numpy = source.imports.find(({ target }) => target === "numpy")?.node?.text;
    const imported = numpy ? [] : [insert(0, "import numpy as np\n")];
    const items = scene.part("subscript", "value");
    if (items && scene.typeOf(items) === "list" && scene.says("TypeError", /only integer scalar arrays/)) {
      yield rewrite(
        items,
        `${numpy ?? "np"}.array(${items.text})`,
        "Only an array can be indexed by an array.",
        imported,
      );
    }
    const callee = scene.part("call", "function");
    const [given] = scene.operands;
    if (callee && given && scene.says("TypeError", /only (size|length|0)-\w+ arrays|cannot convert the series/)) {
      const name = calledName(node);
      const reason = `${quoted(callee)} takes one number, and ${quoted(given)} has many.`;
      if (/^(int|float)$/.test(name)) yield rewrite(node, `${tight(given)}.astype(${name})`, reason);
      else if (source.qualified(callee).startsWith("math.") || !receiverOf(node)) {
        const calls = source.calls(/^math\./).filter((one) => one !== node && statementOf(one) === statementOf(node));
        const now = (call: Node) =>
          `${numpy ?? "np"}.${calledName(call)
            .replace(/^a(sin|cos|tan)/, "arc$1")
            .replace(/^pow$/, "power")}`;
        const others = calls.map((call) => replace(field(call, "function") as Node, now(call)));
        yield rewrite(callee, now(node), reason, [...others, ...imported]);
      }
    }
    if (
      scene.says(
        "TypeError",
        /operand type.*'list'|sequence by non-int of type '(numpy\.)?(float|list)|not supported between instances of 'list' and '(int|float)/,
      ) &&
      node.type !== "call"
    ) {
      const list = scene.mayBe("list", scene.operands).find((one) => scene.live(one)?.repr.match(/^\[+-?\d/));
      if (list && numpy)
        yield rewrite(
          list,
          `${numpy}.array(${list.text})`,
          "Arithmetic goes item by item on an array, but not on a list.",
        );
    }
    const symbolic = scene.says("TypeError", /^Cannot convert expression to float/) ? source.calls(/^math\./) : [];
    const callees = symbolic
      .filter((one) => statementOf(one) === statementOf(node))
      .flatMap((one) => field(one, "function") ?? []);
    if (callees.length) {
      const edits = callees.map((one) => replace(one, `sympy.${lastName(one).replace(/^pow$/, "Pow")}`));
      const reason = "`math` works on numbers only, and this is a symbolic expression.";
      yield {
        edits: [...edits, ...addImport(source, "sympy")],
        title: "Used SymPy's functions for those of `math`",
        reason,
      };
    }
    if (node.type === "binary_operator" && operatorOf(node) === "^" && scene.says("TypeError", /for \^|bitwise_xor/)) {
      const carets = descendants(statementOf(node)).flatMap(({ tokens }) => tokens.filter(({ type }) => type === "^"));
      yield {
        edits: carets.map((caret) => replace(caret, "**")),
        title: "Changed `^` to `**`",
        reason: "In Python a power is written `**`. `^` works on bits.",
      };
    }
  },
};
