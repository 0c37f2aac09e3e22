import type { Incident } from "../../src/engine/incident";
import { storesOf } from "../../src/fix/definitions";
import { diagnosis, faultOf, miscall } from "../../src/fix/diagnosis";
import { changing } from "../../src/fix/proposals";
import { CLASS, isAmong } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { calledName, lastName, nameOf, receiverOf } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import { ancestor, field, fields, type Node } from "../../src/python/tree";

/** Where the snippet writes a class, and needs an object of it. */
function writtenClass(incident: Incident): Node | undefined {
  const { source, node } = incident;
  const isClass = (one: Node | undefined) =>
    incident.typeOf(one)?.endsWith("Meta") || isAmong(incident.typeOf(one), CLASS);
  if (miscall(incident, "missing")) return [receiverOf(node)].find(isClass);
  if (incident.is("TypeError") && incident.complainsOf("property"))
    return incident.operands.map((one) => field(one, "object")).find(isClass);
  const { name, owner } = faultOf(incident, "attribute") ?? {};
  const [holder] = name ? incident.operands : [];
  if (isClass(holder)) return storesOf(source, name ?? "").length ? holder : undefined;
  // Called on the class, a method takes its first argument for `self`.
  const method = ancestor(node, "function_definition");
  const isStranger = holder?.text === "self" && !owner?.classes.includes(nameOf(ancestor(node, "class_definition")));
  return method && isStranger
    ? source
        .callers(method)
        .map(receiverOf)
        .find((one) => source.definitionOf(one))
    : undefined;
}

export default diagnosis({
  name: "class-for-object",
  summary: "Uses an object where the code calls a method or reads an attribute on the class itself.",
  example: "class Dog:\n    def bark(self):\n        print('Woof')\n\nDog.bark()",
  recognise: writtenClass,
  explain: (_, written) =>
    calledName(written.parent?.parent ?? written) !== "__init__" &&
    `${quoted(written)} on line ${written.line} is the class itself, and an object of it is needed. Make one first, with ${quoted(`${written.text}()`)}.`,
  *fixes(incident, written) {
    const { source } = incident;
    const reason = `${quoted(written)} is the class, and an object of it is needed.`;
    const inside = ancestor(written, "class_definition");
    const isInitializer = lastName(written.parent ?? undefined) === "__init__";
    if (isInitializer && nameOf(inside) === written.text)
      yield changing(written, "super()", "The class calls its own `__init__`, where its parent's is meant.");
    else if (inside && miscall(incident, "missing")) yield ["C.M(REST)", "C.M(self, REST)", reason];
    if (isInitializer) return;
    if (inside) yield changing(written, "self", reason);
    const made = source
      .all("assignment")
      .findLast((one) => field(field(one, "right"), "function")?.text === written.text);
    for (const object of made ? fields(made, "left") : []) yield changing(written, object.text, reason);
    for (const origin of originsOf(source, written).reverse()) yield changing(origin, `${origin.text}()`, reason);
  },
});
