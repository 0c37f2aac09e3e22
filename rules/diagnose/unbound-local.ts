import { diagnosis } from "../../src/fix/diagnosis";
import { addingFirst } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { nameOf } from "../../src/python/nodes";
import { ancestor, contains } from "../../src/python/tree";

export default diagnosis({
  name: "unbound-local",
  summary: "Declares a variable `global` or `nonlocal`, or gives it a value on the path that lacked one.",
  example: "count = 0\n\ndef tick():\n    count += 1\n\ntick()\nprint(count)",
  recognise({ fault, source, node }) {
    const owner = ancestor(node, "function_definition");
    if (fault.kind !== "name" || fault.scope !== "local" || !owner) return undefined;
    const visible = source.scopes
      .all()
      .filter(({ name, bindings, scope }) => name === fault.name && bindings.length && contains(scope, owner));
    const outer = visible.findLast(({ scope }) => scope !== owner && scope.type !== "class_definition");
    const declaration = outer && `${outer.scope.parent ? "nonlocal" : "global"} ${fault.name}`;
    const assigned = visible.find(({ scope }) => scope === owner)?.bindings[0]?.node ?? node;
    return { name: fault.name, owner, declaration, assigned };
  },
  explain(incident, { name, owner, declaration, assigned }) {
    const local = `Line ${assigned.line} assigns to \`${name}\`, which makes it local to \`${nameOf(owner)}\``;
    const advice = declaration ? ` To use the outer one, declare \`${declaration}\`.` : "";
    return `${local}, and it has no value yet${where(incident)}.${advice}`;
  },
  fixes({ source }, { name, owner, declaration }) {
    const undeclared = `\`${nameOf(owner)}\` assigns to \`${name}\`, which makes it a new, local variable unless it is declared.`;
    if (declaration) return addingFirst(source, owner, declaration, undeclared);
    const unset = `\`${name}\` is set only on a path that this call did not take.`;
    return ["None", "0"].flatMap((value) => addingFirst(source, owner, `${name} = ${value}`, unset));
  },
});
