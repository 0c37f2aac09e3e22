import type { Incident } from "../../src/engine/incident";
import { classNamed, methodNamed, storesOf } from "../../src/fix/definitions";
import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { insertAbove, removal } from "../../src/fix/edit";
import { addingAbove, addingFirst, changingAll, editing, type Proposal } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { callOf, nameOf, statementOf } from "../../src/python/nodes";
import { isMethod, parametersOf } from "../../src/python/source";
import { ancestor, contains, field, type Node, nodeAt } from "../../src/python/tree";

/** The attribute is assigned somewhere, but not in time. */
function* setTooLate({ source, node, frames, operands: [holder] }: Incident, name: string): Generator<Proposal> {
  const stores = storesOf(source, name);
  for (const setter of stores.flatMap((one) => ancestor(one, "function_definition") ?? [])) {
    const isPlain = !nameOf(setter).startsWith("__") && !parametersOf(setter).length && !contains(setter, node);
    const reason = `Only \`${nameOf(setter)}\` sets \`${name}\`, and it had not been called yet.`;
    if (isPlain && holder?.type === "identifier")
      yield addingAbove(source, node, `${holder.text}.${nameOf(setter)}()`, reason);
  }
  for (const user of frames.map(({ span }) => statementOf(nodeAt(source.tree, span)))) {
    const late = stores.map(statementOf).find((one) => one.parent === user.parent && one.start > user.end);
    if (late)
      yield editing(
        `Moved ${quoted(late)} up`,
        `\`${name}\` was used before it was set.`,
        insertAbove(source, user, late.text),
        removal(source, late),
      );
  }
}

/** A method assigns to the bare name. */
function* setOnLocal({ source }: Incident, name: string): Generator<Proposal> {
  for (const { scope, bindings, reads } of source.scopes
    .all()
    .filter((one) => one.name === name && isMethod(one.scope))) {
    const targets = bindings.filter(({ kind }) => kind === "assignment").map(({ node }) => node);
    const uses = bindings[0]?.kind === "parameter" ? [] : reads;
    const reason = `Without \`self.\`, \`${name}\` is gone when \`${nameOf(scope)}\` ends.`;
    if (targets.length) yield* changingAll([...targets, ...uses], () => `self.${name}`, reason);
  }
}

export default diagnosis({
  name: "unset-attribute",
  summary:
    "Sets an attribute that an object lacks: one that `__init__` does not keep, or that is set too late or without `self`.",
  example: "class Dog:\n    def __init__(self, name, age):\n        self.name = name\n\nprint(Dog('Rex', 3).age)",
  recognise(incident) {
    const fault = faultOf(incident, "attribute");
    const owner = fault?.owner.classes.map((one) => classNamed(incident.source, one)).find(Boolean);
    const name = field(incident.node, "attribute")?.text ?? fault?.name ?? "";
    return owner && { owner, name, isPrivate: name.startsWith("__") && !name.endsWith("__") };
  },
  explain(incident, { owner, name, isPrivate }) {
    const lacks = `The \`${nameOf(owner)}\` object has no \`${name}\`${where(incident)}`;
    const store = storesOf(incident.source, name).find((one) => contains(owner, one));
    if (!store) return `${lacks}: the class on line ${owner.line} never sets or defines it.`;
    if (isPrivate) return `${lacks}: two leading underscores make a name private to the class that sets it.`;
    return `${lacks}: line ${store.line}, in \`${nameOf(ancestor(store, "function_definition"))}\`, sets it, but has not run for this object.`;
  },
  *fixes(incident, { owner, name, isPrivate }) {
    const { source, node } = incident;
    const method = ancestor(node, "function_definition");
    const takes = (definition: Node | undefined) =>
      definition && parametersOf(definition).some(({ text }) => text === name);
    yield ["self.M == M", "self.M = M", "`==` compares, and `=` assigns."];
    yield ["M = self.M", "self.M = M", "The two sides of the assignment are the wrong way round."];
    const mentions = source.all("identifier").filter(({ text }) => isPrivate && text === name);
    if (mentions.length > 1)
      yield* changingAll(
        mentions,
        () => name.slice(1),
        "With two underscores, a name can be reached only from inside its own class.",
      );
    if (takes(method)) yield ["self.M", "M", "`M` is a parameter here, not an attribute."];
    yield* setOnLocal(incident, name);
    yield* setTooLate(incident, name);
    const start = (value: string, reason: string) =>
      addingFirst(source, methodNamed(owner, "__init__"), `self.${name} = ${value}`, reason);
    if (takes(owner)) yield* start(name, `\`__init__\` is given \`${name}\`, and never keeps it.`);
    else if (storesOf(source, name).length && !callOf(node))
      yield* ["None", "0"].flatMap((value) => start(value, `\`${name}\` is read before any method has set it.`));
  },
});
