import { diagnosis, faultOf, givenFor, miscall } from "../../src/fix/diagnosis";
import { changing } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { argumentsOf, calledName } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

export default diagnosis({
  name: "packed-arguments",
  summary: "Spreads out a list or tuple that holds a call's arguments, or makes a tuple of a list of choices.",
  example: "def area(width, height):\n    return width * height\n\nsize = (2, 3)\nprint(area(size))",
  recognise: (incident) =>
    miscall(incident, "missing", "surplus") ||
    isAmong(givenFor(incident, "path", "int", "str"), "list", "tuple", "set") ||
    calledName(incident.node) === "isinstance",
  *fixes(incident) {
    const { problem, names = [] } = faultOf(incident, "arguments") ?? {};
    const last = argumentsOf(incident.node).at(-1);
    const size = incident.valueOf(last)?.length ?? last?.children.length;
    const fits = problem
      ? problem === "missing" &&
        size === names.length + 1 &&
        (incident.typeOf(last) === "tuple" ||
          (incident.isInSnippet && incident.source.definitionOf(field(incident.node, "function"))))
      : ["join", "rand", "randn"].includes(calledName(incident.node));
    if (last && fits && isAmong(incident.typeOf(last), "list", "tuple"))
      yield changing(last, `*${last.text}`, `${quoted(last)} holds all the arguments, and \`*\` spreads them out.`);
    if (problem === "surplus" && incident.typeOf(last) === "dict")
      yield ["F(DICT)", "F(**DICT)", "`DICT` holds the keywords, and `**` spreads them out."];
    if (problem === "missing") {
      const why = "`map` passes each item as one argument, and `starmap` spreads it out.";
      yield ["map(F, X)", "<itertools.starmap>(F, X)", why];
      yield ["list(map(F, X))", "list(<itertools.starmap>(F, X))", why];
      yield ["P.map(F, X)", "P.starmap(F, X)", why];
    }
    yield ["X.$(startswith endswith)(LIST)", "LIST => tuple(LIST)", "Several choices have to come as a tuple."];
    yield ["isinstance(X, [REST])", "isinstance(X, (REST,))", "Several types have to come as a tuple."];
  },
});
