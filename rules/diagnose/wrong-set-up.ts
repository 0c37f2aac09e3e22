import { nearNames, rewrite } from "../../src/fix/candidates";
import { insertAbove, quoted } from "../../src/fix/edit";
import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { methodsOf } from "../../src/python/source";
import { ancestor, field } from "../../src/python/tree";

const UNSET = /^AttributeError: .* has no attribute|cannot unpack non-iterable|values to unpack/;
const REWRITES: Rewrite[] = [
  [UNSET, "self.M == M", "self.M = M", "`==` compares, and `=` assigns."],
  [UNSET, "M = self.M", "self.M = M", "The two sides of the assignment are the wrong way round."],
  [UNSET, "self, M = X", "self.M = X", "There is a comma where the dot should be."],
  [
    /'super' object has no attribute/,
    "super().init",
    "super().__init__",
    "The method's name has two underscores on each side.",
  ],
];

export const wrongSetUp: ErrorRule = {
  name: "wrong-set-up",
  summary:
    "Mends the set-up of an object: a constructor under another name, an assignment that does not assign, a misnamed abstract method.",
  example: "class Dog:\n    def __init__(self, name):\n        name = self.name\n\nprint(Dog('Rex').name)",
  *propose(scene) {
    const { node, source } = scene;
    const methodNamesOf = (owner: string | undefined) =>
      scene
        .classesNamed(owner)
        .flatMap(methodsOf)
        .flatMap((one) => field(one, "name") ?? []);
    if (nameOf(ancestor(node, "function_definition")) === "__init__") yield* fromRewrites(scene, REWRITES);

    const [, bare] = scene.says("TypeError", /^(\w+)\(\) takes no arguments/) ?? [];
    for (const name of methodNamesOf(bare)) {
      if (name.text === bare || /^(init|constructor|initiali[sz]e)$/i.test(name.text))
        yield rewrite(name, "__init__", "Python sets an object up only through a method called `__init__`.");
    }
    const [, unfinished, abstract = ""] =
      scene.says("TypeError", /abstract class (\w+) without .* method '(\w+)'$/) ?? [];
    for (const name of methodNamesOf(unfinished)) {
      if (nearNames(abstract, [name.text]).length)
        yield rewrite(name, abstract, `The parent asks for \`${abstract}\`, and ${quoted(name)} is close to it.`);
    }
    if (!scene.says("RuntimeError", /^thread.__init__\(\) not called/i)) return;
    const threads = source
      .all("class_definition")
      .filter((one) => /Thread/.test(field(one, "superclasses")?.text ?? ""));
    for (const method of threads.flatMap(methodsOf).filter((one) => nameOf(one) === "__init__")) {
      const first = firstStatement(method);
      const reason = "A thread with its own `__init__` still has to run its parent's.";
      if (first)
        yield {
          edits: [insertAbove(source, first, "super().__init__()")],
          title: "Added `super().__init__()`",
          reason,
        };
    }
  },
};
