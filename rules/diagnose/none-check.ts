import type { Incident } from "../../src/engine/incident";
import { returnsOf } from "../../src/fix/definitions";
import { diagnosis, missingOn, operandTypes } from "../../src/fix/diagnosis";
import { tight } from "../../src/fix/edit";
import { blamingCall, noneSources } from "../../src/fix/none-sources";
import { addingFirst, changing, type Proposal } from "../../src/fix/proposals";
import { isAmong, NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { argumentsOf, calledName, operatorOf, statementOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { words } from "../../src/python/table";
import { ancestor, contains, descendants, field, type Node } from "../../src/python/tree";

const GIVES_NONE = new Map([
  ...words("match search fullmatch").map((name) => [name, "returns None when nothing matches"] as const),
  ...words("find select_one fetchone").map((name) => [name, "returns None when it finds nothing"] as const),
  ...words("get getenv").map((name) => [name, "returns None when the key is missing"] as const),
]);

/** A loop that walks along links, or a function that calls itself on a branch, is meant to meet None. */
function* atTheEnd({ source, node }: Incident, link: Node): Generator<Proposal> {
  const isStepFrom = (value: Node | undefined, name: string) => value?.text.startsWith(`${name}.`);
  const [loop, [head = ""]] = [statementOf(node), link.text.split(".")];
  const condition = loop.type === "while_statement" && field(loop, "condition");
  const walks = descendants(loop).some(
    (one) => field(one, "left")?.text === head && isStepFrom(field(one, "right"), head),
  );
  if (condition && walks && contains(condition, node)) {
    const rest = operatorOf(condition) === "or" ? tight(condition) : condition.text;
    yield changing(
      condition,
      `${link.text} is not None and ${rest}`,
      `${quoted(link)} is None at the end of the chain.`,
    );
  }
  const owner = ancestor(node, "function_definition");
  if (!owner || !parametersOf(owner).some(({ text }) => text === link.text)) return;
  if (!source.callers(owner).some((call) => contains(owner, call) && isStepFrom(argumentsOf(call)[0], link.text)))
    return;
  for (const result of returnsOf(owner).some(({ children }) => children.length) ? [" 0", " None"] : [""])
    yield* addingFirst(
      source,
      owner,
      `if ${link.text} is None:\n    return${result}`,
      "It calls itself on a branch that is not there.",
    );
}

export default diagnosis({
  name: "none-check",
  summary:
    "Allows for a None that is meant to come: the end of a linked list or tree, a first round, a key that is not there yet.",
  example: "counts = {}\nfor word in ['a', 'b', 'a']:\n    counts[word] = counts.get(word) + 1",
  recognise: noneSources,
  explain(incident, [call]) {
    const why = call && GIVES_NONE.get(calledName(call));
    return call && why && blamingCall(incident, call, why);
  },
  *fixes(incident) {
    const absent = "`get` gives None for a key that is not there yet.";
    yield ["<re.match>(REST)", "<re.search>(REST)", "`match` looks only at the start of the text.", "upstream"];
    yield ["X $(> <) NONE", "NONE is None or X $ NONE", "`NONE` is still None the first time round."];
    if (
      isAmong(
        operandTypes(incident).find((type) => type !== "NoneType"),
        NUMBER,
      )
    )
      yield ["D.get(K)", "D.get(K, 0)", absent, "upstream"];
    if (missingOn(incident, "NoneType") === "append") {
      yield ["D.get(K)", "D.setdefault(K, [])", absent, "upstream"];
      yield ["X = None", "X = []", "`X` starts as None, and is then used as a list.", "upstream"];
    }
    const link = missingOn(incident, "NoneType") && incident.part("attribute", "object");
    if (!link) return;
    yield ["X == None", "X is None", "`==` asks the class's `__eq__`, which cannot take None."];
    yield ["X != None", "X is not None", "`!=` asks the class's `__eq__`, which cannot take None."];
    yield* atTheEnd(incident, link);
  },
});
