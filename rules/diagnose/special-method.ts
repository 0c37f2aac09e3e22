import type { Incident } from "../../src/engine/incident";
import { firstStatement, returnsOf } from "../../src/fix/definitions";
import { diagnosis, faultOf, lacking, miscall, misuse, operandTypes } from "../../src/fix/diagnosis";
import { marginOf, removal, tight } from "../../src/fix/edit";
import { changing, changingAll, editing, type Proposal } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { nameOf, statementOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { words } from "../../src/python/table";
import { ancestor, fields, type Node } from "../../src/python/tree";

const SPECIAL = words("str repr len iter next getitem setitem call eq lt add enter exit");
/** What a special method was called in Python 2 → what it is called now. */
const RENAMED = new Map(Object.entries({ next: "__next__", __div__: "__truediv__", __rdiv__: "__rtruediv__" }));
/** A special method → what makes a right result of any value. */
const RESULTS = new Map(Object.entries({ __str__: "str", __repr__: "str", __iter__: "iter", __bool__: "bool" }));
const REFLECTED = new Map(Object.entries({ __add__: "+", __mul__: "*" }));

function* wrongName(incident: Incident, method: Node): Generator<Proposal> {
  const [name, owner] = [nameOf(method), nameOf(ancestor(method, "class_definition"))];
  const [core, now] = [name.replaceAll("_", "").toLowerCase(), RENAMED.get(name)];
  const exact = "Python calls a special method only by its exact name, with two underscores on each side.";
  if (name.startsWith("_") && SPECIAL.includes(core) && name !== `__${core}__`)
    yield* changingAll(fields(method, "name"), () => `__${core}__`, exact);

  const alias = (other: string, reason: string) => {
    const line = `${other} = ${name}`;
    return editing(`Added \`${line}\``, reason, insert(method.end, `\n\n${marginOf(incident.source, method)}${line}`));
  };
  if (now && incident.complainsOf(owner))
    yield alias(now, `Python 3 looks for \`${now}\`, where Python 2 had \`${name}\`.`);
  const operator = REFLECTED.get(name);
  if (operator && operandTypes(incident, operator)[1] === owner)
    yield alias(`__r${core}__`, `With the object on the right, Python looks for \`__r${core}__\`.`);
}

function wrongResult(incident: Incident, method: Node): Proposal[] {
  const [name, values] = [nameOf(method), returnsOf(method).flatMap(({ children }) => children)];
  if (name === "__init__" && misuse(incident, "init-result")) {
    const reason = "`__init__` only sets the object up, and may return nothing.";
    return values.map(statementOf).map((one) => {
      const isSpare = one.end === method.end && one !== firstStatement(method);
      return isSpare
        ? editing(`Took out ${quoted(one)}`, reason, removal(incident.source, one))
        : changing(one, "return", reason);
    });
  }
  const gaveNoIterator =
    lacking(incident, "next") && !incident.complainsOf(nameOf(ancestor(method, "class_definition")));
  const wrapper = RESULTS.get(gaveNoIterator ? "__iter__" : (faultOf(incident, "type")?.within ?? ""));
  if (!wrapper || wrapper !== RESULTS.get(name)) return [];
  const wrapped = (value: Node) => `${wrapper}(${value.type === "expression_list" ? tight(value) : value.text})`;
  return changingAll(values, wrapped, `\`${name}\` has to return what \`${wrapper}\` gives.`);
}

function wrongParameters(incident: Incident, method: Node): Proposal[] {
  if (nameOf(method) !== "__exit__" || !miscall(incident, "surplus")?.callee?.endsWith("__exit__")) return [];
  const reason = "`__exit__` is told of any error, in three arguments.";
  return changingAll(fields(method, "parameters"), () => "(self, kind, error, traceback)", reason);
}

export default diagnosis({
  name: "special-method",
  summary: "Gives a special method the name, the parameters or the result that Python expects of it.",
  example: "class Score:\n    def __str__(self):\n        return 42\n\nprint(Score())",
  recognise: (incident) => incident.is("TypeError") && incident.source.all("function_definition").filter(isMethod),
  fixes: (incident, methods) =>
    [wrongName, wrongResult, wrongParameters].flatMap((mend) =>
      methods.flatMap((method) => [...mend(incident, method)]),
    ),
});
