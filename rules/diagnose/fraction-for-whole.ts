import { diagnosis, faultOf, givenFor, operandTypes } from "../../src/fix/diagnosis";
import { bindsTightly } from "../../src/fix/edit";
import { calling, changingAll, editing } from "../../src/fix/proposals";
import { FLOAT, isAmong } from "../../src/fix/types";
import { failing } from "../../src/fix/words";
import { replace } from "../../src/python/edits";
import { argumentsOf, calledName, numberOf, operatorOf } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import { descendants, isA } from "../../src/python/tree";

export default diagnosis({
  name: "fraction-for-whole",
  summary: "Divides with `//`, or converts a fraction, where it is used as an index or a count.",
  example: "items = [1, 2, 3, 4]\nmiddle = len(items) / 2\nprint(items[middle])",
  recognise(incident) {
    const [repeats, more] = operandTypes(incident, "*");
    return isAmong(givenFor(incident, "int") ?? (more ? "" : repeats), FLOAT, "object");
  },
  explain: (incident) =>
    givenFor(incident, "int") === "object" &&
    `${failing(incident)} has an index that is no whole number. \`/\` always gives a float, so divide with \`//\`.`,
  advise: (incident) =>
    faultOf(incident, "operands") ? "It can only repeat a whole number of times." : "Divide with `//`, or use `int()`.",
  *fixes(incident) {
    const { source, operands } = incident;
    const parts = operands
      .filter((one) => !bindsTightly(one) || one.parent?.type === "binary_operator")
      .flatMap((one) => (isA(one, "slice", "tuple") ? one.children : one));
    const fractions = parts.filter((one) => isAmong(incident.typeOf(one) ?? "float", FLOAT));
    const sources = fractions
      .flatMap(descendants)
      .flatMap((one) => originsOf(source, one))
      .flatMap(descendants);
    const slashes = [...new Set(sources)].filter((one) => operatorOf(one) === "/").flatMap(({ tokens }) => tokens);
    const reason = "`/` always gives a fraction, and a whole number is needed here.";
    if (slashes.length) yield editing("Divided with `//`", reason, ...slashes.map((slash) => replace(slash, "//")));
    const step = calledName(incident.node) === "range" && numberOf(argumentsOf(incident.node)[2]);
    if (step && !Number.isInteger(step))
      yield ["range(A, B, C)", "<numpy.arange>(A, B, C)", "`range` takes only whole steps."];
    if (faultOf(incident, "type"))
      yield ["X[ARRAY]", "ARRAY => ARRAY.astype(int)", "`ARRAY` holds floats, and positions are whole numbers."];
    // One item times a number is a list being filled. With more, each item is meant.
    const isFilled = operands.some((one) => one.type === "list" && one.children.length === 1);
    if (!isFilled)
      yield [
        "LIST * X",
        "[item * X for item in LIST]",
        "`LIST` is a list, and the arithmetic has to be done on each item.",
      ];
    yield* changingAll(fractions, calling("int"), "This is a float, and a whole number is needed here.");
  },
});
