import type { Situation } from "../../src/engine/rule";
import { field } from "../../src/python/tree";
import type { Usage } from "../../src/python/usage";
import { RESULT } from "../../src/python/uses";
import { types } from "../../src/values/constraint";
import { expectationsOf } from "../../src/values/expected";
import { CLASS, OBJECT } from "../../src/values/kind";
import { lineAfter, ownClassFor } from "../../src/values/own-class";
import type { Site } from "../../src/values/solve";
import type { Supply } from "../../src/values/supply";
import { constrain, makeSupply, type SupplySpec } from "../../src/values/supply";
import { hasColumn } from "../../src/values/table-evidence";

/** Whether Python itself works on the value, or its members decide which branch runs. */
function needsReal(usage: Usage): boolean {
  const members = usage.steps
    .filter((step) => step.startsWith("."))
    .flatMap((step) => [usage.part(step), usage.part(step, RESULT)]);
  return (
    usage.has(
      "operator",
      "key",
      "index",
      "iterate",
      "unpack",
      "within",
      "contains",
      "parse",
      "spread-keys",
      "call",
      "decorate",
      "raise",
      "test",
    ) ||
    usage.all("format").some(({ spec }) => /[^:%sr]/.test(spec)) ||
    usage.all("argument").some(({ callee }) => callee === "isinstance") ||
    expectationsOf(usage).length > 0 ||
    hasColumn(usage) ||
    members.some(
      (member) => member.has("test") || member.all("operator").some(({ node }) => node.type === "comparison_operator"),
    )
  );
}

/**
 * The first value for a missing name: a real one where nothing else would behave right. Otherwise it starts as a
 * stand-in object, and the unmocker finds its type once the program runs.
 */
export function firstValue(
  { source, ranker }: Pick<Situation, "source" | "ranker">,
  spec: SupplySpec,
): { supply: Supply; site: Site } {
  const deduced = makeSupply(source, spec);
  const whole = deduced.sites[0];
  const real = needsReal(whole.usage) || !whole.ranked.some(({ type }) => type === OBJECT);
  const own = real && !spec.above ? ownClassFor(whole.usage) : undefined;
  const above = own && lineAfter(source, own);
  const ownName =
    above &&
    [...whole.nodes].every((node) => node.line >= above || !source.tree.children.some((top) => top.line === node.line))
      ? field(own, "name")?.text
      : undefined;
  const [likeliest] = ranker
    .rank(spec.name, whole.ranked)
    .filter(({ type }) => type !== OBJECT || whole.type === OBJECT);
  const type = whole.type === CLASS ? CLASS : (ownName ?? (real ? (likeliest?.type ?? whole.type) : OBJECT));
  const supply =
    type === whole.type
      ? deduced
      : constrain(source, ownName ? { ...deduced, above } : deduced, [], types(type), "model");
  return { supply, site: supply.sites[0] };
}
