import type { Behaviour } from "./harness";
import type { Mutant } from "./mutants";

// What each sign of a wrong fix adds to a mutant's cost, when it shows on every further input.
const BREAKING_COST = 3;
const CHANGING_COST = 1.5;
const FLATTENING_COST = 1.5;

const share = (flags: boolean[]) => flags.filter(Boolean).length / Math.max(1, flags.length);
const variety = (results: unknown[]) => new Set(results).size;

/**
 * Mutants that all pass the tests, the likeliest to be meant first, and only the best of those that behave alike.
 * On further inputs a wrong one tends to fail, to change answers that were right, or to give one answer to many.
 */
export function byIntent(survivors: Mutant[], behaviour: Behaviour | null): Mutant[] {
  if (!behaviour?.before.length) return survivors;
  const { before, after, nearPassing } = behaviour;
  const most = Math.max(...after.map(variety));
  const judged = survivors.map((mutant, at) => {
    const results = after[at] ?? [];
    const breaks = share(results.map((result) => result === null));
    const changes = share(results.flatMap((result, i) => (nearPassing[i] ? [result !== before[i]] : [])));
    const flattens = 1 - variety(results) / most;
    const cost = mutant.cost + BREAKING_COST * breaks + CHANGING_COST * changes + FLATTENING_COST * flattens;
    return { mutant: { ...mutant, cost }, key: JSON.stringify(results) };
  });
  judged.sort((a, b) => a.mutant.cost - b.mutant.cost);
  return judged.filter(({ key }, at) => judged.findIndex((one) => one.key === key) === at).map(({ mutant }) => mutant);
}
