import type { Incident } from "../../src/engine/incident";
import { definitionNamed, takesSelf } from "../../src/fix/definitions";
import { diagnosis, faultOf, miscall } from "../../src/fix/diagnosis";
import { putFirst, withoutItem } from "../../src/fix/edit";
import { editing } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { decoratorsOf, nameOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { ancestor, field, type Node } from "../../src/python/tree";

const PASSED = "Python passes the object itself to a method, as its first argument.";

/** The method whose first parameter takes the object, though it is named for something else. */
function selfless(incident: Incident): Node | undefined {
  const { source, node } = incident;
  const called = definitionNamed(source, miscall(incident, "surplus", "twice")?.callee);
  // With a default in its place, the slip shows only when the object is used as that value.
  const isUsedAsValue =
    incident.is("TypeError") && incident.complainsOf(nameOf(ancestor(node, "class_definition")) || "?");
  const method = called ?? (isUsedAsValue ? ancestor(node, "function_definition") : undefined);
  const first = field(method, "parameters")?.children[0]?.text ?? "";
  const isStatic = method && decoratorsOf(method).some(({ text }) => text === "@staticmethod");
  return method && isMethod(method) && !isStatic && first !== "self" && first !== "cls" ? method : undefined;
}

export default diagnosis({
  name: "missing-self",
  summary: "Adds the `self` that a method lacks, or takes out one too many.",
  example: "class Dog:\n    def bark():\n        print('Woof')\n\nDog().bark()",
  recognise(incident) {
    const method = selfless(incident);
    return (method || faultOf(incident, "arguments") || faultOf(incident, "name")?.name === "self") && { method };
  },
  explain(incident, { method }) {
    if (faultOf(incident, "name"))
      return `\`self\` is used${where(incident)}, but it exists only in a method that has it as a parameter.`;
    return (
      method &&
      `\`${nameOf(method)}\`, defined on line ${method.line}, has no \`self\` parameter. ${PASSED} Add \`self\`.`
    );
  },
  *fixes(incident, { method }) {
    const parameters = field(method, "parameters");
    if (method && parameters) {
      const first = decoratorsOf(method).some(({ text }) => text === "@classmethod") ? "cls" : "self";
      yield editing(`Gave \`${nameOf(method)}\` a \`${first}\` parameter`, PASSED, putFirst(parameters, first));
    }
    if (miscall(incident, "surplus", "twice")) yield ["X.M(self, REST)", "X.M(REST)", "Python passes `self` for you."];
    const called = definitionNamed(incident.source, miscall(incident, "missing")?.callee);
    const self = takesSelf(called) && field(called, "parameters")?.children[0];
    if (!called || !self) return;
    const marker = decoratorsOf(called).find(({ text }) => text === "@staticmethod");
    if (marker)
      yield editing("Took out `@staticmethod`", "A static method is not given `self`.", {
        start: marker.start,
        end: called.start,
        text: "",
      });
    const reason = `\`${nameOf(called)}\` is not inside a class, so nothing fills its \`self\`.`;
    if (!isMethod(called)) yield editing(`Took \`self\` out of \`${nameOf(called)}\``, reason, withoutItem(self));
  },
});
