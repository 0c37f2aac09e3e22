import type { Incident } from "../../src/engine/incident";
import { firstStatement, nameOf, returnsOf } from "../../src/fix/definitions";
import { diagnosis, faultOf, lacking, miscall, misuse, operandTypes } from "../../src/fix/diagnosis";
import { marginOf, removal, tight } from "../../src/fix/edit";
import { changing, changingAll, editing, type Proposal } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { statementOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { words } from "../../src/python/table";
import { ancestor, fields, type Node } from "../../src/python/tree";

const SPECIAL = words("str repr len iter next getitem setitem call eq lt add enter exit");
/** What a special method was called in Python 2 → what it is called now. */
const RENAMED = new Map(Object.entries({ next: "__next__", __div__: "__truediv__", __rdiv__: "__rtruediv__" }));
/** A special method → what makes a right result of any value. */
const RESULTS = new Map(Object.entries({ __str__: "str", __repr__: "str", __iter__: "iter", __bool__: "bool" }));
const REFLECTED = new Map(Object.entries({ __add__: "+", __mul__: "*" }));

function* mend(incident: Incident, method: Node): Generator<Proposal> {
  const { source } = incident;
  const [name, owner] = [nameOf(method), nameOf(ancestor(method, "class_definition"))];
  const alias = (now: string, reason: string) =>
    editing(
      `Added \`${now} = ${name}\``,
      reason,
      insert(method.end, `\n\n${marginOf(source, method)}${now} = ${name}`),
    );
  const values = returnsOf(method).flatMap(({ children }) => children);
  const [core, now, wrapper] = [name.replaceAll("_", "").toLowerCase(), RENAMED.get(name), RESULTS.get(name)];
  if (name.startsWith("_") && SPECIAL.includes(core) && name !== `__${core}__`)
    yield* changingAll(
      fields(method, "name"),
      () => `__${core}__`,
      "Python calls a special method only by its exact name, with two underscores on each side.",
    );
  if (now && incident.complainsOf(owner))
    yield alias(now, `Python 3 looks for \`${now}\`, where Python 2 had \`${name}\`.`);
  if (operandTypes(incident, REFLECTED.get(name) ?? "?")[1] === owner)
    yield alias(`__r${core}__`, `With the object on the right, Python looks for \`__r${core}__\`.`);
  const isWrongResult =
    name === "__iter__"
      ? lacking(incident, "next") && !incident.complainsOf(owner)
      : RESULTS.get(faultOf(incident, "type")?.within ?? "") === wrapper;
  if (wrapper && isWrongResult)
    yield* changingAll(
      values,
      (value) => `${wrapper}(${value.type === "expression_list" ? tight(value) : value.text})`,
      `\`${name}\` has to return what \`${wrapper}\` gives.`,
    );
  const reason = "`__init__` only sets the object up, and may return nothing.";
  for (const one of name === "__init__" && misuse(incident, "init-result") ? values.map(statementOf) : [])
    yield one.end === method.end && one !== firstStatement(method)
      ? editing(`Took out ${quoted(one)}`, reason, removal(source, one))
      : changing(one, "return", reason);
  if (name === "__exit__" && miscall(incident, "surplus")?.callee?.endsWith(name))
    yield* changingAll(
      fields(method, "parameters"),
      () => "(self, kind, error, traceback)",
      "`__exit__` is told of any error, in three arguments.",
    );
}

export default diagnosis({
  name: "special-method",
  summary: "Gives a special method the name, the parameters or the result that Python expects of it.",
  example: "class Score:\n    def __str__(self):\n        return 42\n\nprint(Score())",
  recognise: (incident) => incident.is("TypeError") && incident.source.all("function_definition").filter(isMethod),
  fixes: (incident, methods) => methods.flatMap((method) => [...mend(incident, method)]),
});
