import type { Incident } from "../../src/engine/incident";
import { classNamed, firstStatement, methodNamed, returnsOf } from "../../src/fix/definitions";
import { diagnosis, faultOf, miscall } from "../../src/fix/diagnosis";
import { marginOf } from "../../src/fix/edit";
import { changingAll, editing, type Proposal } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { argumentsOf, isStore, lastName, nameOf } from "../../src/python/nodes";
import { methodsOf, onSelf } from "../../src/python/source";
import { fields, type Node } from "../../src/python/tree";

const MISSPELT = /^_*(in+i?t+i?|inint|intit|constructor|initiali[sz]e)_*$/i;

/** A method that was meant to be `__init__`. `__int__` may be just that, if it returns something. */
const misnamedIn = (owner: Node) =>
  methodsOf(owner).find(
    (one) => nameOf(one) === nameOf(owner) || (MISSPELT.test(nameOf(one)) && !returnsOf(one).length),
  );

function* written(incident: Incident, owner: Node): Generator<Proposal> {
  const known = new Set([...methodsOf(owner).map(nameOf), ...onSelf(owner).filter(isStore).map(lastName)]);
  const names = [...new Set(onSelf(owner).map(lastName))].filter((name) => !known.has(name));
  const first = firstStatement(owner);
  if (!first || !names.length || names.length !== argumentsOf(incident.node).length) return;
  const margin = marginOf(incident.source, first);
  const body = names.map((name) => `\n${margin}${margin}self.${name} = ${name}`).join("");
  const edit = insert(first.start, `def __init__(self, ${names.join(", ")}):${body}\n\n${margin}`);
  yield editing(
    `Gave \`${nameOf(owner)}\` an \`__init__\``,
    "It is given as many values as its methods read and nothing sets.",
    edit,
  );
}

export default diagnosis({
  name: "missing-init",
  summary: "Gives a class the `__init__` that it lacks, or has under another name.",
  example: "class Dog:\n    def _init_(self, name):\n        self.name = name\n\nprint(Dog('Rex').name)",
  recognise(incident) {
    const owner = classNamed(
      incident.source,
      miscall(incident, "surplus")?.callee ?? faultOf(incident, "attribute")?.owner.type,
    );
    return owner && !methodNamed(owner, "__init__") && { owner, misnamed: misnamedIn(owner) };
  },
  explain(incident, { owner, misnamed }) {
    if (misnamed)
      return `Python never calls \`${nameOf(misnamed)}\`, on line ${misnamed.line}, so the object is not set up${where(incident)}. The name must be \`__init__\`.`;
    return (
      miscall(incident, "surplus") &&
      `\`${nameOf(owner)}\` is given arguments${where(incident)}, but the class has no \`__init__\` to take them.`
    );
  },
  *fixes(incident, { owner, misnamed }) {
    const reason =
      "Python sets an object up only through a method called `__init__`, with two underscores on each side.";
    if (misnamed) yield* changingAll(fields(misnamed, "name"), () => "__init__", reason);
    else if (miscall(incident, "surplus")) yield* written(incident, owner);
  },
});
