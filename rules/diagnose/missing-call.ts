import { diagnosis, faultOf, lacking, misuse } from "../../src/fix/diagnosis";
import { changing, changingAll } from "../../src/fix/proposals";
import { FUNCTION, isAmong } from "../../src/fix/types";
import { quoted, stated, where } from "../../src/fix/words";
import { isBuiltin } from "../../src/libraries/imports";
import { originsOf } from "../../src/python/origins";
import { isA, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "missing-call",
  summary: "Calls a function that was only named, or names one that was called too soon.",
  example: "line = 'a b c'\nfor word in line.split:\n    print(word)",
  recognise(incident) {
    const isCode = (type: string | undefined) => isAmong(type, FUNCTION, "type");
    const isNamed =
      incident.is("TypeError", "AttributeError", "ValueError") &&
      [...FUNCTION, "type"].some((type) => incident.complainsOf(type));
    const suspects = [...incident.operands, ...(lacking(incident, "iterate") ? [incident.node] : [])].filter(
      (one) => isA(one, "identifier", "attribute", "subscript") && one.field !== "function",
    );
    const uncalled = suspects.filter((one) => isNamed && isCode(incident.typeOf(one) ?? "function"));
    return (isNamed || lacking(incident, "call") || misuse(incident, "read-only")) && uncalled;
  },
  explain(incident, [first]) {
    const type = incident.typeOf(first);
    if (!first || !type || !isAmong(type, FUNCTION) || lacking(incident, "subscript")) return undefined;
    const named = originsOf(incident.source, first).findLast((one) => isA(one, "identifier", "attribute")) ?? first;
    return `${stated(incident, first, type)}${where(incident)}, not its result: ${quoted(`${named.text}()`)} would call it.`;
  },
  *fixes(incident, uncalled) {
    const { source } = incident;
    if (misuse(incident, "read-only"))
      yield ["X.M = (Y)", "X.M(Y)", "`M` is a method, and the `=` tries to replace it."];
    if (lacking(incident, "call")) {
      const why = "`key` takes a function, which is called for each item.";
      yield ["G(REST, key=F(X))", "G(REST, key=F)", why];
      yield ["X.$(apply map)(F(REST))", "X.$(F)", "`$` takes the function itself, and calls it for each item."];
      yield ["G(REST, key=X[Y])", "G(REST, key=lambda item: item[Y])", why];
      yield ["G(REST, key=DICT)", "DICT => DICT.get", why];
      const factory = "It takes a function that makes the default, and not the default itself.";
      yield ["<collections.defaultdict>([])", "F(list)", factory];
      yield ["<collections.defaultdict>(0)", "F(int)", factory];
      yield ["<collections.defaultdict>(X, REST)", "X => lambda: X", factory];
    }
    // It may have been put in a list, far from where it fails.
    const passed = source
      .attributes(faultOf(incident, "attribute")?.owner.name ?? "")
      .filter((one) => one.parent?.type === "argument_list" && source.definitionOf(one));
    yield* changingAll(
      passed,
      ({ text }) => `${text}()`,
      "Without brackets, the method itself is passed on, and never called.",
    );
    // A builtin's name here is more likely a variable that the snippet never got round to defining.
    const isMeant = (one: Node) =>
      isA(one, "identifier", "attribute") && (one.text === "input" || !isBuiltin(one.text));
    for (const origin of uncalled.flatMap((one) => originsOf(source, one).filter(isMeant).reverse()))
      yield changing(origin, `${origin.text}()`, `Without brackets, ${quoted(origin)} is named and never called.`);
  },
});
