import { rewrite, rewriteAll } from "../../src/fix/candidates";
import { quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { operatorOf, unwrap } from "../../src/python/nodes";
import { field, type Node } from "../../src/python/tree";

const isSum = (node: Node | null) => node?.type === "binary_operator" && operatorOf(node) === "+";
const termsOf = (node: Node): Node[] => (isSum(node) ? node.children.flatMap(termsOf) : [node]);

export const textAndNumber: ErrorRule = {
  name: "text-and-number",
  summary: "Turns a number into text with `str` where it is joined to text or written to a file.",
  example: "age = 36\nprint('Age: ' + age)",
  *propose(scene) {
    const { node } = scene;
    const reason = "Python does not turn other values into text by itself, and `+` joins text only to text.";
    if (
      scene.says(
        "TypeError",
        /concatenate str \(not "(?!bytes)|for \+=?: '(?!bytes|NoneType).*' and 'str'|ufunc 'add'/,
      ) &&
      !scene.says("TypeError", /NoneType|method|function/)
    ) {
      let whole = node;
      while (whole.parent && isSum(whole.parent)) whole = whole.parent;
      const terms = node.type === "augmented_assignment" ? node.children.slice(1) : termsOf(whole);
      const others = terms.filter((term) => scene.typeOf(term) !== "str").map(unwrap);
      const isFile = (term: Node) => scene.typeOf(term) === "TextIOWrapper";
      yield* rewriteAll(others.filter(isFile), "$.name", "This is an open file, and its name is the text to show.");
      yield* rewriteAll(
        others.filter((term) => scene.typeOf(term) || term.start < node.end),
        "str($)",
        reason,
      );
    }
    const [given] = scene.operands;
    if (given && scene.says("TypeError", /^sequence item \d+: expected str instance, (?!bytes|NoneType)/)) {
      yield rewrite(given, `map(str, ${given.text})`, "`join` takes only text, so each item has to be turned into it.");
    }
    if (given && scene.says("TypeError", /^write\(\) argument must be str, not (?!bytes|None|list|tuple)/)) {
      yield rewrite(given, `str(${given.text})`, `A text file takes only text, which ${quoted(given)} is not.`);
    }
    const wanted = scene.says(
      "TypeError",
      /expected string or bytes-like object, got '(?:numpy\.)?(int|float)|must be str, not (int|float)|requires string as left operand, not (int|float)/,
    );
    for (const operand of wanted ? scene.mayBe(wanted.slice(1).find(Boolean), scene.operands) : []) {
      yield rewrite(operand, `str(${operand.text})`, `${quoted(operand)} is a number, and text is needed here.`);
    }
    const number = scene.part("subscript", "value") ?? (field(node, "function")?.text === "len" ? given : undefined);
    const hasDigits =
      number && scene.origins(number).some(({ text }) => /^(int\(|\d{3}|(random\.)?rand(int|range)\()/.test(text));
    if (number && hasDigits && scene.says("TypeError", /'int' (object is not subscriptable|has no len)/)) {
      yield rewrite(
        number,
        `str(${number.text})`,
        "A number has no digits to count or pick until it is turned into text.",
      );
    }
  },
};
