import { diagnosis, faultOf, givenFor, missingOn } from "../../src/fix/diagnosis";
import { changingAll } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { contains, field, isA, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "pick-item",
  summary: "Reaches into a list or tuple that is used as if it were one of its items.",
  example: "users = [{'name': 'Ada'}]\nprint(users['name'])",
  isGuess: true,
  recognise(incident) {
    const { node, operands, culprits } = incident;
    const member = missingOn(incident, "list", "tuple");
    const isKeyed = givenFor(incident, "int") === "str" && isAmong(faultOf(incident, "type")?.within, "list", "tuple");
    if (isA(node, "subscript", "attribute"))
      return isKeyed || (member && !isAmong(member, "append", "add", "sort", "extend"))
        ? operands.slice(0, 1)
        : undefined;
    // A tuple is often a result with extras, but a longer list leaves no item to prefer.
    const isResult = (one: Node) => incident.typeOf(one) === "tuple" && node.type === "call" && one.type !== "tuple";
    return culprits.filter(
      (one) => isResult(one) || (incident.typeOf(one) === "list" && incident.valueOf(one)?.length === 1),
    );
  },
  *fixes(incident, holders) {
    if (missingOn(incident, "list")?.startsWith("group"))
      yield ["<re.findall>(REST)", "<re.search>(REST)", "Only `search` gives a match.", "upstream"];
    for (const holder of holders) {
      const type = incident.typeOf(holder) ?? "list";
      const loop = incident.source
        .all("for_statement")
        .findLast((one) => contains(one, holder) && field(one, "right")?.text === holder.text);
      yield* changingAll(
        loop ? [holder] : [],
        () => field(loop, "left")?.text ?? "",
        "This is the whole, and the item at hand is meant.",
      );
      for (const index of type === "tuple" ? [0, 1] : [0])
        yield ["X", `X[${index}]`, `\`X\` is a ${type}, and the code treats it as one of its items.`, holder];
    }
  },
});
