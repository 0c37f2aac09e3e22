import { diagnosis } from "../../src/fix/diagnosis";
import { nearNames } from "../../src/fix/names";
import { changingAll } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { argumentsOf, calledName, receiverOf, statementOf } from "../../src/python/nodes";
import type { Source } from "../../src/python/source";
import { contains, descendants, field, type Node } from "../../src/python/tree";

type Relative = [name: string | undefined, why: string];

/** The variables that are easily taken for this one, likeliest first. */
function relativesOf(source: Source, read: Node, visible: string[]): Relative[] {
  const isOverIt = (loop: Node) => field(loop, "right") !== read && field(loop, "right")?.text === read.text;
  const loops = source
    .all("for_statement", "for_in_clause")
    .filter((loop) => contains(statementOf(loop), read) && isOverIt(loop));
  const lists = source
    .all("call")
    .filter((call) => calledName(call) === "append" && argumentsOf(call)[0]?.text === read.text);
  return [
    ...loops.map((loop): Relative => [field(loop, "left")?.text, "is the item at hand"]),
    ...lists.map((call): Relative => [receiverOf(call)?.text, "is the list that collects it"]),
    ...(read.text.length > 3 ? nearNames(read.text, visible) : []).map(
      (near): Relative => [near, "has nearly the same name"],
    ),
  ];
}

export default diagnosis({
  name: "wrong-variable",
  summary:
    "Uses a related variable where one has the wrong type: the list for its item, or a name that is nearly the same.",
  example: "squares = []\nfor n in range(4):\n    square = n * n\n    squares.append(square)\nprint(sum(square))",
  isGuess: true,
  recognise: ({ culprits }) => culprits.filter(({ type }) => type === "identifier"),
  *fixes({ source, node }, culprits) {
    const variables = source.scopes
      .all()
      .filter(({ scope, bindings }) => contains(scope, node) && bindings.some(({ kind }) => kind !== "import"));
    const visible = variables.map(({ name }) => name);
    for (const read of culprits) {
      const twins = descendants(node).filter((one) => one.text === read.text && one.field === read.field);
      const relatives = relativesOf(source, read, visible).filter(
        ([name = ""]) => name !== read.text && visible.includes(name),
      );
      for (const [name = "", why] of relatives.slice(0, 3))
        yield* changingAll(
          [read, ...twins],
          () => name,
          `${quoted(read)} has the wrong type here, and \`${name}\` ${why}.`,
        );
    }
  },
});
