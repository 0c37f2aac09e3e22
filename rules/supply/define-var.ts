import type { Rule, Situation } from "../../src/engine/rule";
import { isBuiltin } from "../../src/libraries/imports";
import { OLD_NAMES } from "../../src/libraries/removed";
import { findSupply, withSupply } from "../../src/program/context";
import { callOf } from "../../src/python/nodes";
import { scopeOf } from "../../src/python/scopes";
import { aType, howUsed, whyType } from "../../src/values/describe";
import { isInvented } from "../../src/values/kind";
import { misspellingOf } from "../../src/values/misspelling";
import { outOfScope } from "../../src/values/out-of-scope";
import { idOf } from "../../src/values/supply";
import { firstValue } from "./first-value";
import { importOptions } from "./import-options";
import { memberPatches } from "./missing-member";
import { missingName } from "./missing-name";

/** With this many names missing, a run for each would take too long and make the timeline useless. */
const MANY = 9;

/** Names that the top level reads and that nothing defines or could import. */
function plainlyMissing({ source, context }: Situation): string[] {
  const unbound = source.scopes
    .all()
    .filter(
      ({ name, bindings }) =>
        !bindings.length &&
        !isBuiltin(name) &&
        !name.startsWith("__") &&
        !OLD_NAMES.has(name) &&
        !findSupply(context, "name", name),
    );
  const read = unbound.filter(({ reads }) =>
    reads.some(
      (node) =>
        scopeOf(node) === source.tree &&
        node.parent?.parent &&
        source.tree.children.length > MANY &&
        isUnconditional(node),
    ),
  );
  if (read.length < MANY || source.imports.some(({ node }) => !node)) return [];
  return read
    .filter(
      ({ name, reads }) =>
        !importOptions(source, name).length &&
        !(reads[0] && (misspellingOf(source, reads[0]) || outOfScope(source, reads[0]))),
    )
    .map(({ name }) => name);
}

function isUnconditional(node: { type: string; parent: typeof node | null }): boolean {
  return node.type !== "block" && (!node.parent || isUnconditional(node.parent));
}

export const defineVar: Rule = {
  name: "define-var",
  summary:
    "Gives a missing name or attribute a value, reading all its uses at once: a real value where they call for one, and otherwise a stand-in object.",
  example: "number += 1\nprint(number)",
  *propose(situation) {
    const { source, context, incident } = situation;
    if (callOf(incident.node) || incident.node.parent?.type === "decorator") return;
    yield* memberPatches(situation);
    const name = missingName(situation);
    if (!name || importOptions(source, name).some(({ certain }) => certain)) return;
    const all = plainlyMissing(situation);
    if (all.length >= MANY && all.includes(name)) {
      const supplies = [
        ...context.supplies,
        ...all.map((one) => firstValue(situation, { role: "name", name: one }).supply),
      ];
      const reason = "They are all used and never defined. Each gets a value that fits its uses.";
      yield {
        context: { ...context, supplies },
        title: `Defined ${all.length} missing names`,
        reason,
        trust: "guessed",
        subject: `name:${name}`,
        fills: true,
      };
    }
    const { supply, site } = firstValue(situation, { role: "name", name });
    const invented = isInvented(site.type);
    const used = howUsed(site);
    yield {
      context: withSupply(context, supply),
      subject: idOf(supply),
      fills: true,
      title: invented ? `Gave \`${name}\` a stand-in` : `Defined \`${name}\` as ${aType(site.type)}`,
      reason: invented
        ? `\`${name}\` is never defined${used ? `. It ${used}, so the stand-in can do just that.` : ", and nothing shows yet what it is."}`
        : whyType(site, site.type),
      trust: invented ? "stand-in" : "guessed",
    };
  },
};
