import type { Incident } from "../../src/engine/incident";
import { diagnosis } from "../../src/fix/diagnosis";
import { bindsTightly, insertAbove, insertBelow, marginOf } from "../../src/fix/edit";
import { blamingCall, noneSources } from "../../src/fix/none-sources";
import { changing, changingAll, editing, type Proposal } from "../../src/fix/proposals";
import type { Rewrite } from "../../src/fix/rewrites";
import { quoted } from "../../src/fix/words";
import { replace } from "../../src/python/edits";
import { argumentsOf, calledName, keywordsOf, receiverOf } from "../../src/python/nodes";
import { words } from "../../src/python/table";
import { field, isA, type Node } from "../../src/python/tree";

const IN_PLACE = words("sort reverse append extend remove insert update add clear discard shuffle pack grid place");

const isInPlace = (call: Node) =>
  IN_PLACE.includes(calledName(call)) || keywordsOf(call).get("inplace")?.type === "true";

function* inPlace({ source }: Incident, call: Node): Generator<Proposal | Rewrite> {
  const object = calledName(call) === "shuffle" ? argumentsOf(call)[0] : receiverOf(call);
  if (!object) return;
  const reason = `${quoted(call)} changes ${quoted(object)} in place, and returns None.`;
  const target = call.parent?.type === "assignment" ? field(call.parent, "left") : undefined;
  if (target?.text === object.text) {
    const callee = field(call, "function")?.text;
    const alike = source
      .all("assignment")
      .filter(
        (one) => field(one, "left")?.text === object.text && field(field(one, "right"), "function")?.text === callee,
      );
    return yield* changingAll(alike, (one) => field(one, "right")?.text ?? "", reason);
  }
  yield ["X.sort(REST)", "sorted(X, REST)", reason, "upstream"];
  yield ["X.reverse()", "X[::-1]", reason, "upstream"];
  if (calledName(call) === "append")
    yield changing(
      call,
      `${bindsTightly(call) ? "(" : ""}${object.text} + [${argumentsOf(call)[0]?.text}]${bindsTightly(call) ? ")" : ""}`,
      reason,
    );
  const title = `Made ${quoted(call)} a statement of its own`;
  const onTarget = target && target.text + call.text.slice(object.text.length);
  if (isA(object, "identifier", "attribute", "subscript"))
    yield editing(title, reason, insertAbove(source, call, call.text), replace(call, object.text));
  else if (onTarget) yield editing(title, reason, replace(call, object.text), insertBelow(source, call, onTarget));
}

function* printed({ source }: Incident, call: Node): Generator<Proposal> {
  const [[shown, more], next] = [argumentsOf(call), call.parent];
  if (!shown || more || !next) return;
  const reason = "`print` shows a value, and returns None.";
  // The closing bracket came too early.
  const whole = next.type === "attribute" ? next.parent : next.type === "binary_operator" && next;
  if (whole) yield changing(whole, `print(${shown.text}${whole.text.slice(call.text.length)})`, reason);
  else if (next.type === "return_statement")
    yield changing(next, `${call.text}\n${marginOf(source, call)}return ${shown.text}`, reason);
  else if (shown.type === "string" && next.type === "assignment")
    yield changing(call, `input(${shown.text})`, `${reason} \`input\` asks for one.`);
  else yield changing(call, shown.text, reason);
}

export default diagnosis({
  name: "returns-none",
  summary: "Stops using the result of a call that returns None, such as `names.sort()` or `print(...)`.",
  example: "names = ['Linus', 'Ada']\nnames = names.sort()\nprint(names[0])",
  recognise: (incident) =>
    noneSources(incident)?.find(
      (call) =>
        (isInPlace(call) || calledName(call) === "print") && !incident.source.definitionOf(field(call, "function")),
    ),
  explain: (incident, call) =>
    blamingCall(incident, call, `${isInPlace(call) ? "works in place" : "only shows its text"} and returns None`),
  fixes: (incident, call) => (isInPlace(call) ? inPlace(incident, call) : printed(incident, call)),
});
