import { classNamed } from "../../src/fix/definitions";
import { diagnosis, faultOf, givenFor, missingOn } from "../../src/fix/diagnosis";
import { isAmong, LAZY, NUMBER } from "../../src/fix/types";
import { kindOf, where } from "../../src/fix/words";
import { words } from "../../src/python/table";

export default diagnosis({
  name: "json-text",
  summary: "Parses JSON that is still text, or tells `json` how to write a value that it has no form for.",
  example: "import json\nprint(json.dumps({'tags': {'new'}}))",
  recognise(incident) {
    const isLookedInto =
      isAmong(missingOn(incident, "str"), words("items keys values get")) ||
      faultOf(incident, "type")?.within === "string";
    const [text] = incident.operands.filter(
      (one) => isLookedInto && /^\s*[[{]/.test(incident.valueOf(one)?.repr.slice(1) ?? "{"),
    );
    return (givenFor(incident, "json") || text) && { unwritable: givenFor(incident, "json"), text };
  },
  explain: (incident, { unwritable }) =>
    unwritable &&
    `The data written as JSON${where(incident)} holds ${kindOf(unwritable)}. JSON has only dictionaries, lists, strings, numbers, booleans and None, so convert it or pass \`default=\`.`,
  *fixes({ source }, { unwritable = "", text }) {
    if (text) return yield ["X", "<json.loads>(X)", "`X` is still JSON text.", text];
    const writers: [isFit: unknown, writer: string][] = [
      [classNamed(source, unwritable), "vars"],
      [isAmong(unwritable, NUMBER, "ndarray", "Series", "bool"), "lambda value: value.tolist()"],
      [isAmong(unwritable, LAZY, "set", "frozenset", "deque"), "list"],
    ];
    const writer = writers.find(([isFit]) => isFit)?.[1] ?? "str";
    yield [
      "M.$(dump dumps)(REST)",
      `M.$(REST, default=${writer})`,
      `JSON has no \`${unwritable}\`, so it has to be told how to write one.`,
    ];
  },
});
