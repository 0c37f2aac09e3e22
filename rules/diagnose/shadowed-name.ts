import type { Incident } from "../../src/engine/incident";
import { storesOf } from "../../src/fix/definitions";
import { diagnosis, lacking } from "../../src/fix/diagnosis";
import { freshName } from "../../src/fix/names";
import { editing } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { isBuiltin } from "../../src/libraries/imports";
import { replace } from "../../src/python/edits";
import { argumentsOf, calledName, callOf, lastName, nameOf } from "../../src/python/nodes";
import { isMethod, type Source } from "../../src/python/source";
import { ancestor, contains, fields, type Node } from "../../src/python/tree";

interface Shadow {
  name: string;
  hidden: "builtin" | "function" | "method";
  /** The mentions that mean the newcomer, and not what it hides. */
  mentions: Node[];
}

/** A function named after a builtin calls itself where it means the builtin. */
function byFunction({ source, node }: Incident): Shadow | undefined {
  const definition = ancestor(node, "function_definition");
  const name = nameOf(definition);
  const reads = source.scopes.global(name)?.reads ?? [];
  if (!definition || !isBuiltin(name) || isMethod(definition) || !reads.some((one) => contains(definition, one)))
    return undefined;
  const outside = reads.filter((one) => !contains(definition, one));
  return { name, hidden: "builtin", mentions: [...fields(definition, "name"), ...outside] };
}

function byValue(source: Source, callee: Node): Shadow[] {
  const name = lastName(callee);
  if (callee.type === "attribute") {
    const mentions = source
      .attributes(name)
      .filter((one) => !callOf(one))
      .flatMap((one) => fields(one, "attribute"));
    const hasMethod = source.all("function_definition").some((one) => isMethod(one) && nameOf(one) === name);
    return hasMethod && storesOf(source, name).length ? [{ name, hidden: "method", mentions }] : [];
  }
  const isCode = ({ kind }: { kind: string }) => kind === "definition" || kind === "import";
  const hidden = source.scopes.global(name)?.bindings.some(isCode) ? "function" : isBuiltin(name) && "builtin";
  const { bindings = [], reads = [] } = source.scopes.variableOf(callee) ?? {};
  const values = bindings.filter((one) => !isCode(one)).map(({ node }) => node);
  const mentions = [...values, ...reads.filter((read) => !callOf(read) && read !== callee)];
  return hidden && values.length ? [{ name, hidden, mentions }] : [];
}

export default diagnosis({
  name: "shadowed-name",
  summary: "Renames a variable that hides a builtin, a function or a method which the code goes on to call.",
  example: "list = [3, 1, 2]\nletters = list('abc')\nprint(list, letters)",
  recognise(incident) {
    const { source, node, operands } = incident;
    const isCalled = lacking(incident, "call") || (incident.is("UnboundLocalError") && callOf(node));
    const types = incident.is("TypeError") && calledName(node) === "isinstance" ? argumentsOf(node).slice(1) : [];
    const callees = isCalled ? [...operands, ...argumentsOf(node)] : types;
    return (
      callees.flatMap((one) => byValue(source, one))[0] ??
      (incident.is("TypeError", "RecursionError") && byFunction(incident))
    );
  },
  explain: (incident, { name, hidden, mentions: [first] }) =>
    `Line ${first?.line} gives \`${name}\` a new meaning, which hides the ${hidden} of that name that is needed${where(incident)}. Rename one of them.`,
  *fixes({ source }, { name, hidden, mentions }) {
    const fresh = mentions[0]?.parent?.type === "function_definition" ? `my_${name}` : freshName(source, name);
    const edits = [...new Set(mentions)].map((one) => replace(one, fresh));
    yield editing(
      `Renamed \`${name}\` to \`${fresh}\``,
      `It hides the ${hidden} of that name, which is then called.`,
      ...edits,
    );
  },
});
