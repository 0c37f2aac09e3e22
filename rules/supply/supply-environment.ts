import { adding, spanOfNode } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { argumentsOf } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

export const supplyEnvironment: Rule = {
  name: "supply-environment",
  summary: "Sets an environment variable that the code reads, unless it is set already.",
  example: "import os\nprint('Port', int(os.environ['PORT']))",
  *propose(situation) {
    const { fault, source, context, incident } = situation;
    if (fault.kind !== "key" && !incident.complainsOfNone) return;
    for (const node of [incident.node, ...incident.trail()]) {
      const indexed =
        node === incident.node && ["environ", "os.environ"].includes(source.qualified(field(node, "value")));
      const fetched =
        ["getenv", "os.getenv", "environ.get", "os.environ.get"].includes(source.qualified(field(node, "function"))) &&
        argumentsOf(node).length === 1;
      const name =
        indexed && fault.kind === "key" ? fault.keys[0] : fetched ? source.constant(argumentsOf(node)[0]) : undefined;
      if (typeof name !== "string" || findSupply(context, "environment", name)) continue;
      // No system has a variable of such a name.
      if (!name || name.includes("=") || name.includes("\0")) continue;
      const reason = `The code reads \`${name}\` from its environment. A value that is set already is left alone.`;
      yield {
        ...adding(situation, { role: "environment", name, anchors: [spanOfNode(node)] }),
        title: `Set the environment variable \`${name}\``,
        reason,
        trust: "guessed",
      };
    }
  },
};
