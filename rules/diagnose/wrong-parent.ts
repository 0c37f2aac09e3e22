import { diagnosis, miscall, missingOn, misuse } from "../../src/fix/diagnosis";
import { changing, changingAll } from "../../src/fix/proposals";
import { argumentsOf } from "../../src/python/nodes";
import { ancestor, contains, field } from "../../src/python/tree";

export default diagnosis({
  name: "wrong-parent",
  summary: "Mends a call of `super`, or the list of a class's bases: their order, or a call among them.",
  example:
    "class Pet:\n    def __init__(self, name):\n        self.name = name\n\nclass Dog(Pet):\n    def __init__(self, name):\n        super.__init__(name)\n\nDog('Rex')",
  recognise: (incident) =>
    incident.is("TypeError", "AttributeError") &&
    ancestor(incident.node.children[0] ?? incident.node, "class_definition"),
  *fixes(incident, owner) {
    const bare = "With no arguments, `super` finds the right class by itself.";
    yield ["super.M(REST)", "super().M(REST)", "`super` has to be called."];
    if (incident.complainsOf("super") || miscall(incident, "surplus")?.callee === "object.__init__") {
      yield ["super(A, REST)", "super()", bare];
      yield ["super(A, B).M(REST)", "super().M(REST)", bare];
      yield ["super().init", "super().__init__", "The method's name has two underscores on each side."];
    }
    if (missingOn(incident, "super"))
      yield ["super().M", "self.M", "`super` finds only what a class defines, and `M` belongs to the object."];
    const bases = field(owner, "superclasses");
    if (!bases || (incident.node !== owner && !contains(bases, incident.node))) return;
    const calls = bases.children.filter((one) => one.type === "call" && !argumentsOf(one).length);
    yield* changingAll(
      calls,
      (call) => field(call, "function")?.text ?? "",
      "A class inherits from a class, and not from an object of it.",
    );
    const reversed = bases.children.map(({ text }) => text).reverse();
    if (misuse(incident, "base-order"))
      yield changing(bases, `(${reversed.join(", ")})`, "A class has to come before its own parent.");
  },
});
