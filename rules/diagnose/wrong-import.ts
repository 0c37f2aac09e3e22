import type { Incident } from "../../src/engine/incident";
import { diagnosis, faultOf, lacking } from "../../src/fix/diagnosis";
import { insertBelow } from "../../src/fix/edit";
import { changing, editing, type Proposal } from "../../src/fix/proposals";
import { capitalised, quoted, where } from "../../src/fix/words";
import { exportsOf } from "../../src/libraries/imports";
import { hasMember } from "../../src/libraries/members";
import type { Edit } from "../../src/python/edits";
import { spell } from "../../src/python/imports";
import { lastName } from "../../src/python/nodes";
import { field, fields, type Node } from "../../src/python/tree";

/** A module → those below it whose members are often looked for in it. */
const BELOW = new Map([
  ["os", ["path"]],
  ["numpy", ["linalg", "random"]],
]);

function* moduleForMember(incident: Incident, written: Node): Generator<Proposal> {
  const reason = `${quoted(written)} is the module, and what is needed is inside it.`;
  const name = lastName(written);
  for (const member of new Set([name, capitalised(name)])) yield changing(written, `${written.text}.${member}`, reason);
  const last = incident.part("call", "function") && field(written, "attribute");
  if (last) yield changing(last, capitalised(name), `${quoted(last)} is a module, and the class has a capital.`);
}

function* wrongModule({ source }: Incident, written: Node, module: string, name: string): Generator<Proposal> {
  for (const below of [...(BELOW.get(module) ?? []), module]) {
    if (exportsOf(`${module}.${below}`)?.has(name) || hasMember(`${module}.${below}`, name))
      yield changing(written, `${written.text}.${below}`, `\`${name}\` is in \`${module}.${below}\`.`);
  }
  const alias = source.imports.find(({ node, target }) => target === "matplotlib" && node?.text === written.text)?.node;
  const imported = alias?.field === "alias" && field(alias.parent, "name");
  if (imported) yield changing(imported, "matplotlib.pyplot", `\`${name}\` is in \`matplotlib.pyplot\`.`);
}

function* memberForModule({ source, node }: Incident, module: string, name: string): Generator<Proposal> {
  const reason = `Here \`${module}\` is a function or class, and \`${name}\` belongs to the module of that name.`;
  if (source.qualified(field(node, "object")) === `${name}.${name}`)
    yield changing(node, name, `\`${name}\` was imported from its module already.`);
  const hider = source.all("import_from_statement").findLast((one) => {
    const names = fields(one, "name").map(({ text }) => text);
    return one.end < node.start && (!names.length || names.includes(module));
  });
  if (!hider) return;
  const line = `import ${module}`;
  const isAlone = fields(hider, "name").length === 1;
  yield isAlone
    ? changing(hider, line, reason)
    : editing(`Added \`${line}\``, reason, insertBelow(source, hider, line));
  const imports: Edit[] = [];
  yield changing(node, spell(source, `${module}.${name}`, imports), reason, imports);
}

export default diagnosis({
  name: "wrong-import",
  summary: "Tells a module from the function or class of the same name inside it, and from the module below it.",
  example: "from random import random\nprint(random.randint(1, 6))",
  recognise(incident) {
    const { owner, name = "" } = faultOf(incident, "attribute") ?? {};
    const isMisused =
      lacking(incident, "call") === "module" || (incident.is("TypeError") && incident.node.type === "class_definition");
    const [written] = isMisused ? incident.mayBe("module") : incident.operands;
    if (!written) return undefined;
    if (isMisused) return { written, name };
    const isNamesake = owner?.name === written.text && (exportsOf(written.text)?.has(name) || name === written.text);
    return owner && (owner.type === "module" || isNamesake) && { written, name, owner };
  },
  explain(incident, { written, name, owner }) {
    const inside = `${written.text}.${lastName(written)}`;
    if (!owner)
      return (
        lacking(incident, "call") &&
        `${quoted(written)}${where(incident)} is a module, which cannot be called. Call something inside it, perhaps ${quoted(`${inside}(...)`)}.`
      );
    if (owner.type !== "module")
      return `After it is imported from its module, ${quoted(written)}${where(incident)} no longer means the module, where \`${name}\` is.`;
    return (
      hasMember(`${owner.name}.${owner.name}`, name) &&
      `${quoted(written)}${where(incident)} is the module, and \`${name}\` belongs to the class inside it. Write ${quoted(`${inside}.${name}`)}.`
    );
  },
  fixes(incident, { written, name, owner }) {
    if (!owner) return moduleForMember(incident, written);
    return owner.type === "module"
      ? wrongModule(incident, written, owner.name ?? "", name)
      : memberForModule(incident, written.text, name);
  },
});
