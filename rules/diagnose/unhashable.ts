import { diagnosis, lacking } from "../../src/fix/diagnosis";
import { bindsTightly } from "../../src/fix/edit";
import { calling, changingAll } from "../../src/fix/proposals";
import { field } from "../../src/python/tree";

export default diagnosis({
  name: "unhashable",
  summary: "Uses a tuple for a list, where it has to be a dictionary's key or a member of a set.",
  example: "visited = set()\ncell = [0, 1]\nvisited.add(cell)",
  recognise: (incident) => lacking(incident, "hash"),
  advise: (_, type) => (type === "list" ? "Use a tuple." : type === "set" && "Use a `frozenset`."),
  *fixes(incident, type) {
    const reason = `A \`${type}\` can change, so it cannot be a key or a member of a set.`;
    yield ["{REST}", "[REST]", `${reason} A list can hold it.`];
    if (type === "dict") return;
    yield ["$(set frozenset Counter)(X)", "X => map(tuple, X)", `${reason} A tuple can.`];
    const keys = incident.operands.flatMap((one) => field(one, "key") ?? (one.type === "tuple" ? one.children : one));
    const unfit = keys.filter((one) => incident.typeOf(one) === type && !bindsTightly(one));
    yield* changingAll(unfit, calling("tuple"), `${reason} A tuple can.`);
  },
});
