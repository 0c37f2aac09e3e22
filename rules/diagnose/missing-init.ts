import { insertAbove, replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { isStore } from "../../src/python/nodes";
import { methodsOf, parametersOf } from "../../src/python/source";
import { ancestor, field } from "../../src/python/tree";

export const missingInit: ErrorRule = {
  name: "missing-init",
  summary:
    "Runs the code that sets a missing attribute: the parent's `__init__`, a method that was never called, or `@property`.",
  example:
    "class Pet:\n    def __init__(self):\n        self.tricks = []\n\nclass Dog(Pet):\n    def __init__(self, name):\n        self.name = name\n\nprint(Dog('Rex').tricks)",
  *propose(scene) {
    const { source, failure, node } = scene;
    const owner = scene.part("attribute", "object");
    const getter = owner && source.definitionOf(owner);
    if (getter && failure.name === "setter") {
      const reason = `Only a property has a \`setter\`, and \`${nameOf(getter)}\` is a plain function.`;
      yield { edits: [insertAbove(source, getter, "@property")], title: "Added `@property`", reason };
    }
    if (scene.says("AttributeError", /'__isabstractmethod__' of/) && node.parent?.parent) {
      const [outer, inner] = node.parent.parent.children.filter(({ type }) => type === "decorator");
      if (outer && inner) {
        const edits = [replace(outer, inner.text), replace(inner, outer.text)];
        yield { edits, title: "Swapped the decorators", reason: "`abstractmethod` has to be the innermost one." };
      }
    }
    if (!owner || !scene.says("AttributeError", /object has no attribute/)) return;
    const name = failure.name ?? "";
    const setters = source
      .attributes(name)
      .filter(isStore)
      .flatMap((one) => ancestor(one, "function_definition") ?? []);
    const [definition] = scene.classesNamed(scene.typeOf(owner));
    if (!definition) return;
    const own = methodsOf(definition).find((one) => nameOf(one) === "__init__");
    const first = own && firstStatement(own);
    if (
      own &&
      first &&
      field(definition, "superclasses")?.children.some(({ text }) => text !== "object") &&
      !own.text.includes(".__init__(") &&
      !setters.includes(own)
    ) {
      const inherited = setters.find((one) => nameOf(one) === "__init__");
      const passed = parametersOf(inherited ?? own)
        .map(({ text }) => text)
        .filter((one) => parametersOf(own).some(({ text }) => text === one));
      for (const list of new Set([inherited ? passed.join(", ") : "", passed.join(", ")])) {
        const line = `super().__init__(${list})`;
        const reason = `\`${nameOf(definition)}\` has its own \`__init__\`, so its parent's does not run unless it is called.`;
        yield { edits: [insertAbove(source, first, line)], title: `Added \`${line}\``, reason };
      }
    }
    for (const setter of setters.filter(
      (one) =>
        !nameOf(one).startsWith("__") && !parametersOf(one).length && one !== ancestor(node, "function_definition"),
    )) {
      const line = `${owner.text}.${nameOf(setter)}()`;
      const reason = `Only \`${nameOf(setter)}\` sets \`${name}\`, and it had not been called yet.`;
      if (owner.type === "identifier")
        yield { edits: [insertAbove(source, node, line)], title: `Added \`${line}\``, reason };
    }
  },
};
