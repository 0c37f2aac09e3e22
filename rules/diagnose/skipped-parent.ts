import { classNamed, methodNamed, ownNodes, storesOf } from "../../src/fix/definitions";
import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { addingFirst } from "../../src/fix/proposals";
import { calledName, nameOf, receiverOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { ancestor, field, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "skipped-parent",
  summary: "Calls the parent's `__init__`, which a class with one of its own does not get for free.",
  example:
    "class Pet:\n    def __init__(self):\n        self.tricks = []\n\nclass Dog(Pet):\n    def __init__(self, name):\n        self.name = name\n\nprint(Dog('Rex').tricks)",
  recognise(incident) {
    const { source, node } = incident;
    const { name = "", owner } = faultOf(incident, "attribute") ?? {};
    // A thread that was never set up says so when it is started.
    const receiver = incident.is("RuntimeError") ? receiverOf(node) : undefined;
    const child = receiver
      ? source.definitionOf(field(source.resolve(receiver), "function"))
      : classNamed(source, owner?.type);
    const own = methodNamed(child, "__init__");
    const hasParent = field(child, "superclasses")?.children.some(({ text }) => text !== "object");
    if (!own || !hasParent || ownNodes(own).some((one) => calledName(one) === "__init__")) return undefined;
    const setters = storesOf(source, name).map((one) => ancestor(one, "function_definition"));
    return !setters.includes(own) && { child, own, inherited: setters.find((one) => nameOf(one) === "__init__") };
  },
  advise: (_, { inherited }) => inherited && "Its `__init__` never calls `super().__init__()`.",
  fixes({ source }, { child, own, inherited }) {
    const names = (definition: Node) => parametersOf(definition).map(({ text }) => text);
    const passed = names(inherited ?? own)
      .filter((one) => names(own).includes(one))
      .join(", ");
    const reason = `\`${nameOf(child)}\` has its own \`__init__\`, so its parent's does not run unless it is called.`;
    return [...new Set([inherited ? passed : "", passed])].flatMap((list) =>
      addingFirst(source, own, `super().__init__(${list})`, reason),
    );
  },
});
