import type { Supply } from "../../src/context/context";
import type { Situation } from "../../src/engine/rule";
import type { Site } from "../../src/values/build";
import { expectationsOf } from "../../src/values/evidence";
import { ownClassFor } from "../../src/values/rank";
import { choose, type Draft, makeSupply, sitesOf } from "../../src/values/supply";
import { CLASS, OBJECT } from "../../src/values/types";

/**
 * The first value for a missing name. Where Python itself will work on it, only a real value can do. Otherwise it
 * starts as a stand-in object, and the unmocker finds its type once the program runs.
 */
export function firstValue(
  { source, ranker }: Pick<Situation, "source" | "ranker">,
  draft: Draft,
): { supply: Supply; site: Site } {
  const deduced = makeSupply(source, draft);
  const whole = sitesOf(source, deduced)[0] as Site;
  const { usage } = whole;
  const needsReal =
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
    expectationsOf(usage).length > 0;
  const [likeliest] = ranker
    .rank(draft.name, whole.ranked)
    .filter(({ type }) => type !== OBJECT || whole.type === OBJECT);
  // An instance of the snippet's own class is for the unmocker to find.
  const type = whole.type === CLASS ? CLASS : needsReal && !ownClassFor(usage) ? (likeliest?.type ?? whole.type) : OBJECT;
  const supply = type === whole.type ? deduced : choose(source, deduced, "", { type });
  return { supply, site: sitesOf(source, supply)[0] as Site };
}
