import { spanOfNode } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply, withSupply } from "../../src/program/context";
import { field } from "../../src/python/tree";
import { idOf } from "../../src/values/supply";
import { firstValue } from "./first-value";

export const defineLocal: Rule = {
  name: "define-local",
  summary:
    "Gives a local variable a first value where its function reads it before anything sets it. Where the snippet has a global of that name, or sets it on another branch, that is a bug instead.",
  example: "def tally(n):\n    total += n\n    return total\nprint(tally(2))",
  *propose(situation) {
    const { fault, source, context, incident } = situation;
    if (fault.kind !== "name" || fault.scope !== "local") return;
    const { name } = fault;
    const read = incident.node.type === "identifier" ? incident.node : field(incident.node, "left");
    const variable = read && source.scopes.variableOf(read);
    if (!read || !variable || findSupply(context, "name", name)) return;
    // In a function of ours, the snippet's globals have become locals.
    const ours = variable.scope === source.tree;
    const first = field(variable.scope, "body")?.children.find((statement) => statement.children[0]?.type !== "string");
    const earlier = variable.bindings.some(({ from, kind }) => from <= read.start && kind !== "augmented");
    if (
      !ours &&
      (!first || first.line === variable.scope.line || earlier || source.scopes.global(name)?.bindings.length)
    )
      return;
    const { supply } = firstValue(situation, {
      role: "name",
      name,
      ...(ours ? {} : { anchors: [spanOfNode(read)], above: first?.line }),
    });
    const reason = `\`${name}\` is read before it is set, so its first value must have been in lines that were left out.`;
    yield {
      context: withSupply(context, supply),
      title: `Gave \`${name}\` a first value`,
      reason,
      trust: "guessed",
      subject: idOf(supply),
      fills: true,
    };
  },
};
