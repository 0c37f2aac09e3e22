import { definitionNamed, signatureOf, storesOf } from "../../src/fix/definitions";
import { diagnosis, miscall } from "../../src/fix/diagnosis";
import { putLast, withoutItem } from "../../src/fix/edit";
import { changingAll, editing } from "../../src/fix/proposals";
import { counted, quoted, where } from "../../src/fix/words";
import { Writer } from "../../src/program/writer";
import { calledName, nameOf, receiverOf } from "../../src/python/nodes";
import { parametersOf, type Source } from "../../src/python/source";
import { ancestor, contains, field, isA, type Node } from "../../src/python/tree";
import { types } from "../../src/values/constraint";
import { listed } from "../../src/values/describe";
import { isInvented } from "../../src/values/kind";
import { constrain, makeSupply, takenBy } from "../../src/values/supply";

/** Whether the code asks if the value is there at all. */
const isTested = (read: Node) =>
  read.field === "condition" ||
  (isA(read.parent, "conditional_expression") && read.parent.children[1] === read) ||
  isA(read.parent, "not_operator", "boolean_operator") ||
  read.parent?.children.at(-1)?.type === "none";

/** A plain value that suits the parameter's name and uses. */
function exampleFor(source: Source, parameter: Node): string | undefined {
  const name = parameter.text;
  const usual = makeSupply(source, { role: "name", name, constraints: takenBy(source, parameter) });
  const type = usual.sites[0].ranked.find((one) => !isInvented(one.type))?.type;
  const writer = new Writer(() => false);
  const text = type && writer.expression(constrain(source, usual, [], types(type)).shape, name);
  return writer.imports.size || writer.definitions.length || text?.includes("\n") ? undefined : text;
}

export default diagnosis({
  name: "missing-argument",
  summary:
    "Passes the argument that a call leaves out, from a value of its name or else as an example, or drops a parameter that nothing needs.",
  example: "def greet(name):\n    print('Hello', name)\n\nname = 'Ada'\ngreet()",
  recognise: (incident) => miscall(incident, "missing"),
  explain(incident, { callee, names, takes, given }) {
    const needs = names.length ? listed(names.map(quoted)) : takes && `${counted(takes, "argument")}, and not ${given}`;
    return needs
      ? `${signatureOf(incident.source, callee)} needs ${needs}, which the call${where(incident)} does not give.`
      : undefined;
  },
  *fixes({ source, node }, { callee, names }) {
    yield ["X.replace(A)", 'X.replace(A, "")', "`replace` also needs what to put in its place."];
    yield ["X.insert(A)", "X.append(A)", "`insert` needs a position, and `append` adds at the end."];
    yield ["X.randint(A)", "X.randrange(A)", "`randint` needs both bounds, and `randrange` only the upper."];
    yield ["X.bar(A)", "X.bar(range(len(A)), A)", "`bar` needs the positions as well as the heights."];
    const [list, object, definition] = [field(node, "arguments"), receiverOf(node), definitionNamed(source, callee)];
    if (!names.length || names.includes("self")) return;
    const passing = (values: string[], reason: string) =>
      list?.type === "argument_list"
        ? [
            editing(
              `Passed ${quoted(values.join(", "))} to \`${calledName(node)}\``,
              reason,
              putLast(list, values.join(", ")),
            ),
          ]
        : [];
    if (object && calledName(node) !== "__init__" && names.every((name) => storesOf(source, name).length))
      yield* passing(
        names.map((name) => `${object.text}.${name}`),
        "The method asks for values that the object holds.",
      );
    const visible = source.scopes.all().filter(({ scope, bindings }) => bindings.length && contains(scope, node));
    if (names.every((one) => visible.some(({ name }) => name === one)))
      yield* passing(names, "The function asks for it, and a value of that name is at hand.");

    const unfilled = definition ? parametersOf(definition).filter(({ text }) => names.includes(text)) : [];
    const [only, more] = unfilled;
    const readsOf = (parameter: Node) => source.scopes.variableOf(parameter)?.reads ?? [];
    const isUnused = only && !readsOf(only).length;
    if (isUnused && !more)
      yield editing(
        `Took the parameter ${quoted(only)} out of \`${nameOf(definition)}\``,
        "The function never uses it.",
        withoutItem(only),
      );
    // An inner function that lacks its argument is a decorator that was used wrongly.
    if (!definition || !only || ancestor(definition, "function_definition")) return;
    if (unfilled.every((one) => readsOf(one).some(isTested)))
      yield* changingAll(
        unfilled,
        ({ text }) => `${text}=None`,
        `\`${nameOf(definition)}\` is ready for it to be left out.`,
      );
    const examples = unfilled.flatMap((one) => exampleFor(source, one) ?? []);
    const reason = `The call has to give ${listed(unfilled.map(quoted))}. This is only an example: put in what you mean.`;
    if (examples.length === unfilled.length) yield* passing(examples, reason);
  },
});
