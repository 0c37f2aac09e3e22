import type { Incident } from "../../src/engine/incident";
import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { changing, changingAll } from "../../src/fix/proposals";
import { counted, quoted, where } from "../../src/fix/words";
import { argumentsOf, calledName, isStore, numberOf, operatorOf, statementOf } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import { contains, descendants, field, fields, type Node } from "../../src/python/tree";

/** The calls of `range` and `randint` that the index comes from. */
function boundsOf({ source }: Incident, index: Node): Node[] {
  const loops = descendants(index).flatMap((one) =>
    source.scopes.reaching(one).filter((binding) => binding?.kind === "loop"),
  );
  const ranges = loops
    .flatMap((binding) => field(binding?.owner, "right") ?? [])
    .filter((one) => calledName(one) === "range");
  return [...ranges, ...originsOf(source, index).filter((one) => calledName(one) === "randint")];
}

export default diagnosis({
  name: "out-of-range",
  summary: "Keeps a loop within the positions that a list has, or appends where there is no slot yet.",
  example: "steps = [1, 4, 9]\nfor i in range(len(steps)):\n    print(steps[i + 1] - steps[i])",
  recognise(incident) {
    const [items, index] = [incident.part("subscript", "value"), incident.part("subscript", "subscript")];
    return (
      faultOf(incident, "index") &&
      items &&
      index && { items, index, length: incident.valueOf(items)?.length, position: incident.valueOf(index)?.repr }
    );
  },
  explain(incident, { items, index, length, position }) {
    const asked = position && position !== index.text ? `${quoted(index)}, which is ${position}` : quoted(index);
    const grows = isStore(incident.node) ? " To add an item, use `.append()`." : "";
    if (length === undefined) return `${quoted(items)}${where(incident)} has no item at ${asked}.${grows}`;
    const size = length ? `has ${counted(length, "item")}, the last at index ${length - 1}` : "is empty";
    return `${quoted(items)} ${size}, so there is nothing${where(incident)} at ${asked}.${grows}`;
  },
  *fixes(incident, { items, index, length, position }) {
    const { source, node } = incident;
    if (length !== undefined && (position ?? `${length}`) === `${length}`)
      yield ["X[I] = V", "X.append(V)", "Assigning cannot make a list longer. `append` does."];
    const reason = `Positions in ${quoted(items)} count from 0, so the last is one less than its length.`;
    if (originsOf(source, index).some((one) => calledName(one) === "len"))
      yield changing(index, `${index.text} - 1`, reason);
    for (const call of boundsOf(incident, index)) {
      const [start, stop = start] = argumentsOf(call);
      // A loop that counts from 1 to the length means every item, and a shorter one would skip the first.
      const isFromOne =
        numberOf(start) === 1 && stop !== start && index.type === "identifier" && calledName(call) === "range";
      if (isFromOne)
        yield* changingAll(
          descendants(statementOf(call)).filter(({ text }) => text === node.text),
          () => `${items.text}[${index.text} - 1]`,
          reason,
        );
      const [whole, step] = stop && operatorOf(stop) === "+" ? stop.children : [];
      // A fixed bound that is too large says nothing about which bound was meant.
      if (stop && (stop.type !== "integer" || numberOf(stop) === (length ?? 0) + 1))
        yield changing(stop, whole && numberOf(step) === 1 ? whole.text : `${stop.text} - 1`, reason);
    }
    const conditions = source
      .all("while_statement")
      .filter((loop) => contains(loop, node))
      .flatMap((loop) => fields(loop, "condition"));
    for (const comparison of conditions.flatMap(descendants)) yield ["A <= B", "A < B", reason, comparison];
  },
});
