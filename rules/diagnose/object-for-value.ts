import { diagnosis, faultOf, lacking } from "../../src/fix/diagnosis";
import { tight } from "../../src/fix/edit";
import { changingAll } from "../../src/fix/proposals";
import { callOf, isStore, lastName, nameOf, stringOf } from "../../src/python/nodes";
import { onSelf } from "../../src/python/source";
import { field } from "../../src/python/tree";

export default diagnosis({
  name: "object-for-value",
  summary: "Reaches into an object of the snippet's own class that is used as if it were the value that it holds.",
  example: "class Bag:\n    def __init__(self):\n        self.items = ['pen', 'key']\n\nbag = Bag()\nprint(len(bag))",
  isGuess: true,
  recognise: (incident) =>
    (incident.is("TypeError") || callOf(incident.node)) &&
    incident.source.all("class_definition").find((one) => incident.complainsOf(nameOf(one))),
  *fixes(incident, owner) {
    const { node } = incident;
    const name = nameOf(owner);
    const held = [...new Set(onSelf(owner).filter(isStore).map(lastName))];
    const key = stringOf(incident.part("subscript", "subscript"));
    if (key && held.includes(key))
      yield ["X[K]", `X.${key}`, `A \`${name}\` is not a dict, and \`${key}\` is its attribute.`];
    // With several attributes, none can be preferred.
    const [only, another] = field(owner, "superclasses")?.text.includes("Enum") ? ["value"] : held;
    if (!only || another || faultOf(incident, "arguments")) return;
    const unordered = `Python does not know how to order \`${name}\` objects.`;
    yield ["$(sorted min max)(X)", `$(X, key=lambda item: item.${only})`, unordered];
    yield ["X.sort()", `X.sort(key=lambda item: item.${only})`, unordered];
    const suspects = lacking(incident, "iterate") && node.field === "right" ? [node] : incident.mayBe(name);
    const reason = `This is a \`${name}\`, and the value that is needed is its \`${only}\`.`;
    yield* changingAll(
      suspects.filter((one) => one.field !== "function"),
      (one) => `${tight(one)}.${only}`,
      reason,
    );
  },
});
