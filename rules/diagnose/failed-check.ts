import { diagnosis } from "../../src/fix/diagnosis";
import { knownValues } from "../../src/fix/explain";
import { quoted, where } from "../../src/fix/words";
import { statementOf } from "../../src/python/nodes";

export default diagnosis({
  name: "failed-check",
  summary: "Shows the values behind an `assert` or a test that fails. Its fix is looked for among the mutations.",
  example: "total = 1 + 1\nassert total == 3",
  recognise: (incident) => incident.is("AssertionError") && statementOf(incident.node).children[0],
  explain: (incident, check) =>
    statementOf(check).type === "assert_statement" &&
    `The check ${quoted(check)}${where(incident)} is false.${knownValues(incident)}`,
});
