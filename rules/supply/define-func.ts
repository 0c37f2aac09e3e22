import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { callOf } from "../../src/python/nodes";
import { importOptions } from "./import-options";
import { memberPatches } from "./missing-member";
import { missingName } from "./missing-name";

export const defineFunc: Rule = {
  name: "define-func",
  summary:
    "Defines a missing function, class or method. It takes the arguments that the calls pass, and returns what the code goes on to use.",
  example: "total = add_tax(100)\nprint(total * 2)",
  *propose(situation) {
    const { source, incident } = situation;
    if (!(callOf(incident.node) || incident.node.parent?.type === "decorator")) return;
    yield* memberPatches(situation);
    const name = missingName(situation);
    if (!name || importOptions(source, name).some(({ certain }) => certain)) return;
    const added = adding(situation, { role: "name", name });
    const kind = added.context.supplies.at(-1)?.shape.kind;
    const reason = `\`${name}\` is called but never defined. The stand-in does no work, and gives back what the code goes on to use.`;
    yield {
      ...added,
      title: `Defined a stand-in ${kind === "class" ? "class" : "function"} \`${name}\``,
      reason,
      trust: "stand-in",
    };
  },
};
