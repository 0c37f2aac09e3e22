import type { Rule } from "../../src/engine/rule";
import { guardsOf } from "../../src/python/guards";
import { calledName } from "../../src/python/nodes";
import { contains, descendants, field } from "../../src/python/tree";
import { guardPatches } from "./guard-patches";

export const leaveLoop: Rule = {
  name: "leave-loop",
  summary: "Changes a supplied value that keeps a `while` loop going for ever, so that the loop reaches its way out.",
  example: "while True:\n    if measure() > 100:\n        break\nprint('done')",
  *propose(situation) {
    const { fault, source, outcome } = situation;
    if (fault.kind !== "timeout") return;
    const entered = source
      .all("while_statement")
      .filter(
        ({ line, endLine }) => outcome.reached.some((one) => line <= one && one <= endLine) || !outcome.reached.length,
      );
    for (const loop of entered.reverse().slice(0, 2)) {
      const condition = field(loop, "condition") ?? loop;
      const flags = descendants(condition).map(({ text }) => text);
      const exits = descendants(loop).filter(
        (node) =>
          ["break_statement", "return_statement"].includes(node.type) ||
          ["exit", "quit"].includes(calledName(node)) ||
          (node.type === "assignment" && flags.includes(node.children[0]?.text ?? "")),
      );
      for (const exit of exits.slice(0, 3)) {
        const [guard] = guardsOf(exit).filter((one) => one.condition !== condition && contains(loop, one.condition));
        if (guard) yield* guardPatches(situation, guard, "leave the loop");
      }
      yield* guardPatches(situation, { condition, holds: false }, "leave the loop");
    }
  },
};
