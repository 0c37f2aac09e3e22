import { rewrite } from "../../src/fix/candidates";
import { insert, quoted } from "../../src/fix/edit";
import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { argumentsOf } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

const REWRITES: Rewrite[] = [
  [
    /requires a 'super' object|of 'super' object needs an argument|type object 'super' has no/,
    "super.M",
    "super().M",
    "`super` has to be called.",
  ],
  [
    /super\(\) argument 1 must be a type|super\(type, obj\)|object.__init__\(\) takes exactly one|'super' object has no/,
    "super(A, REST)",
    "super()",
    "With no arguments, `super` finds the right class by itself.",
  ],
  [
    /'super' object has no attribute/,
    "super().M",
    "self.M",
    "`super` finds only what a class defines, and `M` belongs to the object.",
  ],
];

export const wrongParent: ErrorRule = {
  name: "wrong-parent",
  summary:
    "Mends a call of `super`, or the list of a class's bases: their order, a call among them, or a missing `Exception`.",
  example:
    "class Pet:\n    def __init__(self, name):\n        self.name = name\n\nclass Dog(Pet):\n    def __init__(self, name):\n        super.__init__(name)\n\nDog('Rex')",
  *propose(scene) {
    const { node, source } = scene;
    yield* fromRewrites(scene, REWRITES);
    const bases = scene.part("class_definition", "superclasses");
    if (bases && scene.says("TypeError", /consistent method resolution/)) {
      const reversed = bases.children.map(({ text }) => text).reverse();
      yield rewrite(bases, `(${reversed.join(", ")})`, "A class has to come before its own parent.");
    }
    const listed = bases?.children ?? (node.parent?.field === "superclasses" ? [node] : []);
    for (const call of listed.filter((one) => one.type === "call" && !argumentsOf(one).length)) {
      const parent = field(call, "function");
      if (parent && source.definitionOf(parent)?.type === "class_definition")
        yield rewrite(call, parent.text, `A class inherits from ${quoted(parent)}, and not from an object of it.`);
    }
    if (!scene.says("TypeError", /must derive from BaseException|do not inherit from BaseException/)) return;
    for (const definition of source.all("class_definition")) {
      const [name, list] = [field(definition, "name"), field(definition, "superclasses")];
      const isRaised = source.all("raise_statement").some(({ text }) => text.split(/\W+/)[1] === nameOf(definition));
      if (!name || !isRaised) continue;
      const reason = "Only an exception can be raised or caught.";
      if (!list) yield { edits: [insert(name.end, "(Exception)")], title: `Made ${quoted(name)} an exception`, reason };
      else if (/^\((object)?\)$/.test(list.text)) yield rewrite(list, "(Exception)", reason);
    }
  },
};
