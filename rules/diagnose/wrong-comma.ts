import type { Incident } from "../../src/engine/incident";
import { diagnosis, lacking, refuses } from "../../src/fix/diagnosis";
import { changingAll, editing } from "../../src/fix/proposals";
import { insert } from "../../src/python/edits";
import { originsOf } from "../../src/python/origins";
import { fields, isA } from "../../src/python/tree";

/** Rows that run together: the second is read as a call of the first, or an index into it. */
const runTogether = ({ source }: Incident) =>
  [...source.all("call"), ...source.all("subscript")].flatMap(({ children: [row, next] }) =>
    isA(row, "list", "tuple") &&
    next &&
    (row.parent?.type === "call" || fields(row.parent ?? row, "subscript").length > 1)
      ? [row]
      : [],
  );

export default diagnosis({
  name: "wrong-comma",
  summary: "Adds a comma that is missing between rows, or takes out one that makes a tuple or a set by accident.",
  example: "grid = [\n    [1, 2]\n    [3, 4]\n]",
  recognise: (incident) => incident.is("TypeError", "AttributeError"),
  advise: (incident) =>
    runTogether(incident).some((row) => row.parent === incident.node) &&
    "Check for a missing comma before the bracket.",
  *fixes(incident) {
    const { source, node, operands } = incident;
    const rows = runTogether(incident);
    const reason = "Without a comma between them, the second row is read as a part of the first.";
    if (rows.some((row) => row.parent === node))
      yield editing("Added the missing comma", reason, ...rows.map(({ end }) => insert(end, ",")));
    const before = node.parent?.children[node.parent.children.indexOf(node) - 1];
    if (before && node.type === "unary_operator" && refuses(incident, "str"))
      yield editing("Took out the comma before `+`", "After a comma, `+` has nothing on its left.", {
        start: before.end,
        end: node.start,
        text: " ",
      });
    const singles = operands
      .flatMap((one) => originsOf(source, one))
      .filter(({ type, children }) => type === "expression_list" && children.length === 1);
    if (incident.complainsOf("tuple"))
      yield* changingAll(
        singles,
        ({ children }) => children[0]?.text ?? "",
        "The comma at the end makes this a tuple.",
      );
    const colon = "With a comma this is a set, and not a dict.";
    if (lacking(incident, "hash") === "dict") yield ["{TEXT, B}", "{TEXT: B}", colon];
    else if (refuses(incident, "set") && !lacking(incident, "hash"))
      yield ["{TEXT, B}", "{TEXT: B}", colon, "upstream"];
  },
});
