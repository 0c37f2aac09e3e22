import { definitionNamed } from "../../src/fix/definitions";
import { diagnosis, miscall } from "../../src/fix/diagnosis";
import { putLast } from "../../src/fix/edit";
import { changingAll, editing } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { argumentsOf, nameOf, parameterName } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { contains, field, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "missing-parameter",
  summary: "Gives a function the parameter that it is passed and uses, but does not take.",
  example: "def show():\n    print(total)\n\ntotal = 3\nshow(total)",
  recognise(incident) {
    const definition = definitionNamed(incident.source, miscall(incident, "surplus")?.callee);
    const declared = field(definition, "parameters");
    return (
      definition &&
      declared && { definition, declared, surplus: argumentsOf(incident.node).slice(parametersOf(definition).length) }
    );
  },
  *fixes({ source }, { definition, declared, surplus }) {
    const read = source.scopes
      .all()
      .filter(({ scope, reads }) => scope !== definition && reads.some((one) => contains(definition, one)));
    const passed = read.filter(({ name }) => surplus.some(({ text }) => text === name));
    const isOnlyValue = (one: Node) => contains(definition, one) && one.field !== "function" && one.field !== "object";
    const undefinedThere = read.filter(({ bindings, reads }) => !bindings.length && reads.every(isOnlyValue));
    for (const variables of [passed, undefinedThere].filter(({ length }) => length && length === surplus.length)) {
      const names = variables.map(({ name }) => name).join(", ");
      yield editing(
        `Gave \`${nameOf(definition)}\` the parameter ${quoted(names)}`,
        "It is given more than it takes, and uses that name.",
        putLast(declared, names),
      );
    }
    const star = declared.children.findIndex(({ type }) => type === "keyword_separator");
    const keyword = star >= 0 && parameterName(declared.children[star + 1] ?? declared);
    if (keyword)
      yield* changingAll(
        surplus,
        ({ text }) => `${keyword.text}=${text}`,
        "After `*`, a parameter is filled only by name.",
      );
  },
});
