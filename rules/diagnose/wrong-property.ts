import { diagnosis, faultOf, missingOn, misuse } from "../../src/fix/diagnosis";
import { addingAbove, changingAll } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { decoratorsOf, isStore, lastName, nameOf } from "../../src/python/nodes";
import { onSelf } from "../../src/python/source";
import { ancestor, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "wrong-property",
  summary: "Keeps a property's value under another name than its own, or adds the `@property` that a setter needs.",
  example:
    "class Box:\n    def __init__(self, size):\n        self.size = size\n\n    @property\n    def size(self):\n        return self._size\n\nprint(Box(3).size)",
  recognise(incident) {
    const { source, node } = incident;
    if (missingOn(incident, "function") === "setter") return source.definitionOf(incident.operands[0]);
    const name = incident.is("RecursionError")
      ? nameOf(ancestor(node, "function_definition"))
      : misuse(incident, "read-only")?.name;
    return source
      .all("function_definition")
      .find((one) => nameOf(one) === name && decoratorsOf(one).some(({ text }) => text === "@property"));
  },
  explain: (incident, getter) =>
    misuse(incident, "read-only") &&
    `\`${nameOf(getter)}\` is a read-only property, so it cannot be assigned${where(incident)}. It needs a \`@${nameOf(getter)}.setter\`.`,
  fixes(incident, getter) {
    const [name, owner] = [nameOf(getter), ancestor(getter, "class_definition")];
    if (faultOf(incident, "attribute"))
      return [
        addingAbove(
          incident.source,
          getter,
          "@property",
          `Only a property has a \`setter\`, and \`${name}\` is a plain function.`,
        ),
      ];
    const isWrong = (use: Node) =>
      nameOf(ancestor(use, "function_definition")) === name || (isStore(use) && !incident.is("RecursionError"));
    const uses = onSelf(owner ?? getter).filter((use) => lastName(use) === name && isWrong(use));
    return changingAll(
      uses,
      () => `self._${name}`,
      `\`self.${name}\` is the property itself, so its value needs another name.`,
    );
  },
});
