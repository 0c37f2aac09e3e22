import type { Incident } from "../../src/engine/incident";
import { diagnosis, faultOf, givenFor, lacking, operandTypes, refuses } from "../../src/fix/diagnosis";
import { changingAll } from "../../src/fix/proposals";
import type { Rewrite } from "../../src/fix/rewrites";
import { FLOAT, isAmong, NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { argumentsOf, calledName, statementOf } from "../../src/python/nodes";
import { ancestor, descendants, field, fields, isA, type Node } from "../../src/python/tree";

/** What else the loop may have been meant to go over, when its item has the wrong type. */
function* otherItems(items: Node, type: string | undefined): Generator<Rewrite> {
  yield ["range(len(X))", "X", "`range` gives the positions, and the code wants the items.", items];
  yield ["range(0, len(X))", "X", "`range` gives the positions, and the code wants the items.", items];
  yield ["X.$(items keys)()", "X.values()", "`$` does not give the values alone.", items];
  yield ["zip(X)", "X", "`zip` puts each item into a tuple.", items];
  yield ["[X]", "X", "The brackets make a new list, whose only item is the whole.", items];
  if (isAmong(type, "str", "int") && isA(items, "identifier", "attribute", "subscript", "dictionary"))
    yield ["DICT", "DICT.values()", "A loop over a dict gives its keys, not its values.", items];
}

const loopOf = ({ source }: Incident, item: Node) =>
  source.scopes.reaching(item).find((binding) => binding?.kind === "loop")?.owner;

/** `for item in items: items[item]` takes an item for a position. */
function lookupByItem(incident: Incident) {
  const lookup = incident.node.type === "subscript" ? incident.node : ancestor(incident.node, "subscript");
  const loops = fields(lookup ?? incident.node, "subscript")
    .flatMap(descendants)
    .map((one) => loopOf(incident, one));
  const loop = loops.find((one) => one && field(one, "right")?.text === field(lookup, "value")?.text);
  return loop && lookup && incident.is("TypeError", "IndexError") ? { loop, lookup } : undefined;
}

export default diagnosis({
  name: "item-or-position",
  summary: "Mends a loop that mixes up the items, their positions and their count, or a dictionary's keys and values.",
  example: "names = ['Ada', 'Grace']\nfor name in names:\n    print(names[name])",
  recognise: (incident) =>
    incident.is("TypeError", "AttributeError", "IndexError") && { byItem: lookupByItem(incident) },
  advise: (_, { byItem }) =>
    byItem && `The loop on line ${byItem.loop.line} gives the items themselves, not their positions.`,
  *fixes(incident, { byItem }) {
    const counts = calledName(incident.node) === "range" && givenFor(incident, "int") ? argumentsOf(incident.node) : [];
    for (const items of counts.filter((one) => !isAmong(incident.typeOf(one), NUMBER) && !refuses(incident, ...FLOAT)))
      yield ["X", "len(X)", "`range` takes a number, and `X` is a collection.", items];
    if (lacking(incident, "length") === "int") yield ["range(len(X))", "range(X)", "`X` is a number already."];
    if (operandTypes(incident, "+")[1] === "str")
      yield ["sum(DICT)", "DICT => DICT.values()", "A dict gives its keys, not its values."];
    const indexed = faultOf(incident, "type")?.within === "string" ? incident.operands.slice(0, 1) : [];
    for (const item of new Set([...incident.culprits, ...indexed])) {
      const items = field(loopOf(incident, item), "right");
      if (items && !byItem) yield* otherItems(items, incident.typeOf(item));
    }
    if (!byItem) return;
    const { loop, lookup } = byItem;
    const [item, items] = [field(loop, "left")?.text, field(loop, "right")];
    const reason = `\`${item}\` is an item of ${quoted(items ?? loop)}, not a position in it.`;
    const uses = descendants(statementOf(loop)).filter(({ text }) => text === lookup.text);
    if (field(lookup, "subscript")?.text === item && !uses.some((use) => use.field === "left"))
      yield* changingAll(uses, () => item ?? "", reason);
    yield* changingAll([items], ({ text }) => `range(len(${text}))`, reason);
  },
});
