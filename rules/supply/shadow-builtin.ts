import type { Rule } from "../../src/engine/rule";
import { findSupply, withSupply } from "../../src/program/context";
import { calledName, callOf } from "../../src/python/nodes";
import { words } from "../../src/python/table";
import { field } from "../../src/python/tree";
import { Usage } from "../../src/python/usage";
import { expectationsOf } from "../../src/values/expected";
import { idOf } from "../../src/values/supply";
import { firstValue } from "./first-value";

/** Builtins whose names people also give to variables. */
const BORROWED =
  words(`dict list str set tuple input id type object max min sum len dir range bytes filter format map iter
  next all hash vars int`);

/** What Python calls a builtin, or a part of one, when it is used as a value. */
const BUILTIN_KINDS = [
  "builtin_function_or_method",
  "type",
  "descriptor",
  "method_descriptor",
  "method",
  "GenericAlias",
  "generic",
];

export const shadowBuiltin: Rule = {
  name: "shadow-builtin",
  summary: "Gives a value to a builtin's name that the snippet uses only as a variable, as in `del dict[key]`.",
  example: "for item in list:\n    print(item)",
  *propose(situation) {
    const { source, context, incident } = situation;
    if (!incident.is("TypeError", "AttributeError")) return;
    const operands = incident.operands.filter((node) => !callOf(node)).map((node) => field(node, "value") ?? node);
    for (const node of incident
      .trail(operands)
      .filter(({ type, text }) => type === "identifier" && BORROWED.includes(text))) {
      const name = node.text;
      const reads = source.freeReads(name);
      const expected = expectationsOf(Usage.of(source, node));
      const isData = expected.length > 0 && expected.every((one) => !["function", "class", "dtype"].includes(one.name));
      const named = isData || !operands.includes(node) || BUILTIN_KINDS.some((kind) => incident.complainsOf(kind));
      // Somewhere it is called or passed on as a type, so there it must stay the builtin.
      const needed = reads.some(
        (read) =>
          callOf(read) ||
          read.parent?.type === "type" ||
          (["isinstance", "map", "defaultdict", "filter"].includes(calledName(read.parent?.parent ?? read)) &&
            read.parent?.children.at(-1) !== read),
      );
      if (!reads.includes(node) || !named || needed || findSupply(context, "name", name)) continue;
      const { supply } = firstValue(situation, { role: "name", name });
      const reason = `\`${name}\` is a builtin, but the snippet uses it as a variable that it never sets.`;
      yield {
        context: withSupply(context, supply),
        title: `Gave \`${name}\` a value`,
        reason,
        trust: "guessed",
        subject: idOf(supply),
        fills: true,
      };
    }
  },
};
