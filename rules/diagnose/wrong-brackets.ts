import type { Incident } from "../../src/engine/incident";
import { diagnosis, lacking, operandTypes, refuses } from "../../src/fix/diagnosis";
import { editing, type Proposal } from "../../src/fix/proposals";
import type { Rewrite } from "../../src/fix/rewrites";
import { DICT, FUNCTION, isAmong, NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { isBuiltin } from "../../src/libraries/imports";
import { insert } from "../../src/python/edits";
import { argumentsOf, lastName } from "../../src/python/nodes";
import { words } from "../../src/python/table";
import { isA } from "../../src/python/tree";

const CONTAINERS = [
  ...DICT,
  ...words("list tuple str range ndarray matrix DataFrame Series Index _Environ _iLocIndexer _LocIndexer"),
];

function* notCallable(incident: Incident, type: string): Generator<Proposal | Rewrite> {
  const callee = incident.part("call", "function");
  // The complaint may be about a value that the call was given, as in `list(map(items, str))`.
  if (!callee || isBuiltin(incident.source.qualified(callee)) || !isAmong(incident.typeOf(callee) ?? type, type))
    return;
  const reason = `${quoted(callee)} is a \`${type}\`, not a function.`;
  const between = (text: string) =>
    editing(`Added ${quoted(text)} after ${quoted(callee)}`, reason, insert(callee.end, text));
  if (type === "Text")
    yield ["X.$(title xlabel ylabel)(REST)", "X.set_$(REST)", `${reason} It is changed with \`set_$\`.`];
  yield ["X()", "X", reason];
  if (callee.type === "string")
    yield between(callee.text.includes("%") ? " % " : callee.text.includes("{") ? ".format" : ", ");
  else if (isAmong(type, CONTAINERS) && !isA(callee, "list", "tuple"))
    yield ["X(REST)", "X[REST]", `${reason} Its items are reached with square brackets.`];
  yield [
    "logging.$(DEBUG INFO WARNING ERROR)(REST)",
    `logging.${lastName(callee).toLowerCase()}(REST)`,
    "That is the level, and the function is written in small letters.",
  ];
  const [factor] = argumentsOf(incident.node);
  if (isAmong(type, NUMBER, "ndarray", "Series") && factor && incident.typeOf(factor) !== "str")
    yield between(lastName(callee) === "e" ? " ** " : " * ");
}

export default diagnosis({
  name: "wrong-brackets",
  summary:
    "Swaps round brackets for square ones or the reverse, adds a `*` before them, or moves one that closes too late.",
  example: "prices = [3, 5]\nprint(prices(0))",
  recognise: (incident) =>
    !refuses(incident, "NoneType", "module") &&
    (lacking(incident, "call", "subscript", "length") ?? operandTypes(incident, "-", "+")[0]),
  advise(incident, type) {
    if (lacking(incident, "subscript"))
      return isAmong(type, FUNCTION) && "Call it with round brackets, not square ones.";
    if (!lacking(incident, "call")) return undefined;
    if (!argumentsOf(incident.node).length) return "Leave out the `()`.";
    return isAmong(type, NUMBER)
      ? "To multiply, write `*` before the bracket."
      : isAmong(type, CONTAINERS) && "To take an item from it, use square brackets.";
  },
  *fixes(incident, type) {
    if (lacking(incident, "call")) return yield* notCallable(incident, type);
    yield ["len(X $(+ - == != < > <= >=) Y)", "len(X) $ Y", "The closing bracket of `len` comes too late."];
    if (!lacking(incident, "subscript")) return;
    if (isAmong(type, NUMBER))
      yield ["F(X)[I]", "F(X[I])", "The index belongs inside the call, whose result is a number."];
    if (!isAmong(type, FUNCTION, "type", "object")) return;
    yield ["F[A, B, REST]", "F([A, B, REST])", "`F` is a function, which is called with round brackets."];
    yield ["F[REST]", "F(REST)", "`F` is a function, which is called with round brackets."];
  },
});
