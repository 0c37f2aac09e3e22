import { diagnosis, faultOf, lacking } from "../../src/fix/diagnosis";
import { changing } from "../../src/fix/proposals";
import { counted, failing, quoted } from "../../src/fix/words";
import { isA } from "../../src/python/tree";

export default diagnosis({
  name: "wrong-unpacking",
  summary: "Gives a loop two values at a time, with `.items()`, `enumerate` or `zip`, where it takes two and gets one.",
  example: "ages = {'Ada': 36}\nfor name, age in ages:\n    print(name, age)",
  recognise: (incident) => (faultOf(incident, "unpack") || lacking(incident, "unpack")) && incident.operands[0],
  explain(incident, given) {
    const { expected, got } = faultOf(incident, "unpack") ?? {};
    const holder = given.parent?.type === "assignment" ? quoted(given) : `an item of ${quoted(given)}`;
    return (
      expected !== undefined &&
      `${failing(incident)} needs ${counted(expected, "value")}, but ${holder} has ${got === undefined ? "more" : counted(got, "value")}.`
    );
  },
  *fixes(_, given) {
    if (!isA(given.parent, "for_statement", "for_in_clause")) return;
    const reason = "The loop takes two values at a time, and `X` gives one.";
    if (given.type === "expression_list")
      yield changing(given, `zip(${given.text})`, "`zip` goes through several collections side by side.");
    yield ["X", "X.items()", reason, given];
    yield ["X", "enumerate(X)", reason, given];
  },
});
