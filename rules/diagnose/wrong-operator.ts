import { diagnosis, faultOf, misuse, operandTypes, refuses } from "../../src/fix/diagnosis";
import { editing } from "../../src/fix/proposals";
import { DICT, isAmong } from "../../src/fix/types";
import { replace } from "../../src/python/edits";
import { operatorOf, statementOf } from "../../src/python/nodes";
import { descendants } from "../../src/python/tree";

export default diagnosis({
  name: "wrong-operator",
  summary:
    "Uses the operator that was meant: `**` for `^`, `|` to join dictionaries, `len` to compare a list with a number.",
  example: "side = 1.5\nprint(side ^ 2)",
  recognise: (incident) =>
    (faultOf(incident, "operands") || misuse(incident, "dtype", "cast")) && operatorOf(incident.node),
  advise: (_, operator) => operator === "^" && "For a power, write `**`.",
  *fixes(incident, operator) {
    const carets = descendants(statementOf(incident.node)).flatMap(({ tokens }) =>
      tokens.filter(({ type }) => type === "^"),
    );
    if (operator === "^")
      yield editing(
        "Changed `^` to `**`",
        "In Python a power is written `**`. `^` works on bits.",
        ...carets.map((caret) => replace(caret, "**")),
      );
    if (misuse(incident, "cast"))
      yield ["X $(/ * + -)= Y", "X = X $ Y", "An array of whole numbers cannot take fractions in place."];
    const [left, right] = operandTypes(incident);
    if (left === right && isAmong(left, DICT, "set")) {
      yield ["X + Y", "X | Y", "Dicts and sets are joined with `|`."];
      yield ["X += Y", "X |= Y", "Dicts and sets are joined with `|`."];
    }
    if (left === "list" && right === "list")
      yield [
        "X - Y",
        "[item for item in X if item not in Y]",
        "Lists have no `-`, so the items are left out one by one.",
      ];
    if (left === "str") yield ["TEXT & Y", "TEXT + str(Y)", "Text is joined with `+`."];
    if (!refuses(incident, "list")) return;
    if (refuses(incident, "set")) yield ["LIST", "set(LIST)", "`LIST` is a list, and this operator works on sets."];
    if (refuses(incident, "int") && incident.node.type === "comparison_operator")
      yield ["LIST", "len(LIST)", "`LIST` is a list, and a number is compared with its length."];
  },
});
