import { diagnosis, lacking, misuse, operandTypes, refuses } from "../../src/fix/diagnosis";
import { isAmong, NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { calledName, statementOf } from "../../src/python/nodes";
import { field, isA } from "../../src/python/tree";

export default diagnosis({
  name: "one-for-many",
  summary: "Gives a collection where the code has a single value: `range(n)` for a count, `[x]` for an item.",
  example: "names = ['Ada', 'Grace']\nfor i in len(names):\n    print(names[i])",
  recognise: (incident) =>
    isAmong(lacking(incident, "iterate", "unpack"), NUMBER, "object") ||
    isAmong(operandTypes(incident, "+")[0], "list", "tuple") ||
    misuse(incident, "not-a-collection"),
  advise(incident) {
    const { node } = incident;
    if (operandTypes(incident)[0] === "list") return "To add one item, use `.append()`.";
    return (
      refuses(incident, "int") &&
      node.field === "right" &&
      incident.operands[0] === node &&
      `To count up to it, use ${quoted(`range(${node.text})`)}.`
    );
  },
  *fixes(incident) {
    const [left, right] = operandTypes(incident);
    if (left === "list")
      yield ["X + Y", right === "tuple" ? "Y => list(Y)" : "Y => [Y]", "A list is joined only to another list."];
    // A call that gives a tuple is more likely meant to be unpacked.
    if (left === "tuple" && incident.operands[0]?.type !== "call")
      yield ["X + Y", right === "list" ? "Y => tuple(Y)" : "Y => (Y,)", "A tuple is joined only to another tuple."];
    if (left) return;
    yield [
      "X += NUMBER",
      "X.append(NUMBER)",
      "`+=` adds all the items of another list. One item is added with `append`.",
    ];
    yield ["X.extend(NUMBER)", "X.append(NUMBER)", "`extend` adds many items, and `append` one."];
    const count = "`X` is a number. `range` gives something to loop over.";
    for (const loop of incident.source.all("for_statement", "for_in_clause")) {
      const items = field(loop, "right");
      const isAtFault =
        items && statementOf(loop) === statementOf(incident.node) && incident.mayBe("int", [items]).length;
      if (isAtFault && lacking(incident, "iterate") && !["zip", "range", "enumerate"].includes(calledName(items)))
        yield ["X", "range(X)", count, items];
    }
    yield ["I.$(permutations combinations choice sample)(X, REST)", "X => range(X)", count];
    yield ["$(list set tuple deque)(REST)", "$([REST])", "`$` takes a collection, and not single values."];
    yield ["sum(A, B, REST)", "sum([A, B, REST])", "`sum` takes a collection, and not single values."];
    yield ["X.$(writerow isin)(SCALAR)", "SCALAR => [SCALAR]", "`$` takes a list, even of one item."];
    if (isA(field(statementOf(incident.node).children[0], "right"), "integer", "float"))
      yield ["A, B = X", "A = B = X", "One value for two names is written with two `=`."];
    if (!misuse(incident, "not-a-collection")) return;
    yield ["F(REST, $(columns index)=SCALAR)", "SCALAR => [SCALAR]", "It takes a list, even of one item."];
    yield [
      "<pandas.DataFrame>(DICT)",
      "DICT => [DICT]",
      "A dict of single values is one row, and rows come in a list.",
    ];
  },
});
