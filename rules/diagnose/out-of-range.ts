import { rewrite } from "../../src/fix/candidates";
import { quoted, replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { argumentsOf, calledName, callOf, isStore, operatorOf, statementOf } from "../../src/python/nodes";
import { contains, descendants, field } from "../../src/python/tree";

export const outOfRange: ErrorRule = {
  name: "out-of-range",
  summary:
    "Stops a loop at the last item, appends where there is no slot yet, or starts a dict's entry before adding to it.",
  example: "steps = [1, 4, 9]\nfor i in range(len(steps)):\n    print(steps[i + 1] - steps[i])",
  *propose(scene) {
    const { node, source, failure } = scene;
    const [value, index] = [scene.part("subscript", "value"), scene.part("subscript", "subscript")];
    if (!value || !index) return;
    const assigned = field(node.parent, "right");
    if (failure.type === "KeyError") {
      const reason = `${quoted(node)} has no value the first time round.`;
      const update =
        node.parent?.type === "augmented_assignment" && node.field === "left" && operatorOf(node.parent) === "+=";
      if (update && assigned)
        yield rewrite(
          statementOf(node),
          `${node.text} = ${value.text}.get(${index.text}, 0) + ${assigned.text}`,
          reason,
        );
      const call = node.parent && callOf(node.parent);
      if (call && calledName(call) === "append")
        yield rewrite(node, `${value.text}.setdefault(${index.text}, [])`, reason);
      if (node.field === "value" && node.parent && isStore(node.parent))
        yield rewrite(node, `${value.text}.setdefault(${index.text}, {})`, reason);
    }
    if (failure.type !== "IndexError") return;
    const length = scene.live(value)?.length;
    if (
      isStore(node) &&
      assigned &&
      length !== undefined &&
      [`${length}`, undefined].includes(scene.live(index)?.repr)
    ) {
      yield rewrite(
        statementOf(node),
        `${value.text}.append(${assigned.text})`,
        "Assigning cannot make a list longer. `append` does.",
      );
    }
    const reason = `Positions in ${quoted(value)} count from 0, so the last is one less than its length.`;
    if (scene.origins(index).some(({ text }) => /^len\([\w.]+\)$/.test(text)))
      yield rewrite(index, `${index.text} - 1`, reason);
    const names = descendants(node)
      .filter((one) => !contains(value, one))
      .map(({ text }) => text);
    const loops = [...source.all("for_statement"), ...source.all("for_in_clause"), ...source.all("while_statement")];
    const draws = scene.origins(index).filter((one) => calledName(one) === "randint");
    const ranges = loops
      .filter((loop) => contains(statementOf(loop), node) && names.includes(field(loop, "left")?.text ?? ""))
      .flatMap((loop) => field(loop, "right") ?? []);
    for (const call of [...ranges.filter((one) => calledName(one) === "range"), ...draws]) {
      const [start, stop = start] = argumentsOf(call);
      // A fixed bound that is too large says nothing about which bound was meant.
      if (stop && (stop.type !== "integer" || stop.text === `${(length ?? 0) + 1}`))
        yield rewrite(stop, /\+ ?1$/.test(stop.text) ? stop.text.replace(/ ?\+ ?1$/, "") : `${stop.text} - 1`, reason);
    }
    for (const condition of loops
      .filter((loop) => contains(loop, node))
      .flatMap((loop) => field(loop, "condition") ?? [])
      .flatMap(descendants)) {
      const [token] = condition.tokens;
      if (token?.type === "<=")
        yield { edits: [replace(token, "<")], title: `Changed \`<=\` to \`<\` in ${quoted(condition)}`, reason };
    }
  },
};
