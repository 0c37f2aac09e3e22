import { diagnosis } from "../../src/fix/diagnosis";
import { knownValues } from "../../src/fix/explain";
import { quoted, where } from "../../src/fix/words";
import { statementOf } from "../../src/python/nodes";

export default diagnosis({
  name: "failed-check",
  summary: "Shows the values behind an `assert` that fails. Its fix is looked for among the mutations.",
  example: "total = 1 + 1\nassert total == 3",
  recognise: (incident) =>
    incident.is("AssertionError") && statementOf(incident.node).type === "assert_statement" && incident.operands[0],
  explain: (incident, condition) =>
    `The check ${quoted(condition)}${where(incident)} is false.${knownValues(incident)}`,
});
