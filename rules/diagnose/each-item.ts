import { diagnosis, faultOf, givenFor, lacking, misuse, operandTypes, refuses } from "../../src/fix/diagnosis";
import { isAmong, NUMBER } from "../../src/fix/types";

const EACH = "`ITEMS` has many values, and this has to be done to each.";

export default diagnosis({
  name: "each-item",
  summary: "Works on each item of a list, where the code treats the whole list as one number or string.",
  example: "prices = [3, 5]\nprint(prices / 2)",
  recognise: (incident) =>
    (!lacking(incident, "hash", "call") && refuses(incident, "list", "tuple")) ||
    misuse(incident, "format-code") ||
    operandTypes(incident, "*").length > 0,
  advise: (incident) =>
    refuses(incident, "list") &&
    (givenFor(incident, "float") || refuses(incident, ...NUMBER)) &&
    "Work on the list's items one by one.",
  *fixes(incident) {
    if (faultOf(incident, "attribute")) return;
    const hasArrays = incident.source.imports.some(({ target }) => target === "numpy");
    if (hasArrays && incident.node.type !== "call" && faultOf(incident, "operands"))
      yield ["LIST", "<numpy.array>(LIST)", "Arithmetic goes item by item on an array, but not on a list."];
    if (refuses(incident, ...NUMBER)) yield ["ITEMS $(/ // ** -) Y", "[item $ Y for item in ITEMS]", EACH];
    if (refuses(incident, "list") && refuses(incident, "int"))
      yield ["sum(X)", "sum(map(sum, X))", "`X` holds lists, and each has to be added up first."];
    if (givenFor(incident, "float") || operandTypes(incident, "abs").length)
      yield ["F(ITEMS, REST)", "[F(item, REST) for item in ITEMS]", EACH];
    if (isAmong(misuse(incident, "format-code")?.type, "list", "tuple", "numpy.ndarray", "Series"))
      yield ["S.format(X)", '", ".join(map(S.format, X))', "The format is for one number, and `X` has many."];
    yield ["ITEMS in TEXT", "any(item in TEXT for item in ITEMS)", "`in` looks for one string at a time."];
    yield ["ITEMS not in TEXT", "all(item not in TEXT for item in ITEMS)", "`in` looks for one string at a time."];
  },
});
