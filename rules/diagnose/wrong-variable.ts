import { nearNames, rewrite } from "../../src/fix/candidates";
import { quoted, replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { argumentsOf, calledName, receiverOf, statementOf } from "../../src/python/nodes";
import { contains, descendants, field, type Node } from "../../src/python/tree";

type Relative = [name: string | undefined, why: string];

/** The variables that are easily taken for this one, likeliest first. */
function relativesOf({ source }: Scene, read: Node, visible: string[]): Relative[] {
  const name = read.text;
  const loops = [...source.all("for_statement"), ...source.all("for_in_clause")].filter(
    (loop) => contains(statementOf(loop), read) && field(loop, "right") !== read && field(loop, "right")?.text === name,
  );
  const lists = source
    .all("call")
    .filter((call) => calledName(call) === "append" && argumentsOf(call)[0]?.text === name);
  return [
    ...loops.map((loop): Relative => [field(loop, "left")?.text, "is the item at hand"]),
    ...lists.map((call): Relative => [receiverOf(call)?.text, "is the list that collects it"]),
    ...(name.length > 3 ? nearNames(name, visible) : []).map((near): Relative => [near, "has nearly the same name"]),
  ];
}

export const wrongVariable: ErrorRule = {
  name: "wrong-variable",
  summary:
    "Uses a related variable where one has the wrong type: the list for its item, or a name that is nearly the same.",
  example: "squares = []\nfor n in range(4):\n    square = n * n\n    squares.append(square)\nprint(sum(square))",
  isGuess: true,
  *propose(scene) {
    const { source, node } = scene;
    const visible = source.scopes
      .all()
      .filter(({ scope, bindings }) => contains(scope, node) && bindings.some(({ kind }) => kind !== "import"))
      .map(({ name }) => name);
    for (const read of scene.culprits.filter(({ type }) => type === "identifier")) {
      const twins = descendants(node).filter(
        (one) => one !== read && one.text === read.text && one.field === read.field,
      );
      const relatives = relativesOf(scene, read, visible).filter(
        ([name]) => name !== read.text && visible.includes(name ?? ""),
      );
      for (const [name = "", why] of relatives.slice(0, 3)) {
        const reason = `${quoted(read)} has the wrong type here, and \`${name}\` ${why}.`;
        yield rewrite(
          read,
          name,
          reason,
          twins.map((one) => replace(one, name)),
        );
      }
    }
  },
};
