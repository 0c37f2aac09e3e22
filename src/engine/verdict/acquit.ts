import { givenBy } from "../../values/constraint";
import { type Attempt, signature } from "../attempt";
import { retypings } from "../refine";
import type { Workbench } from "../workbench";
import { suspectsOf } from "./causes";

/** So many other types must give the very same error, out of the first few that a supply could have. */
const WITNESSES = 2;
const MAX_TRIES = 8;

/**
 * The supplies that reach a type error and cannot be its cause, by their ids. A slice cannot see that a library call
 * gives one type whatever it is given, so this runs the program with other types. No search's budget bounds it.
 */
export async function acquit(bench: Workbench, attempt: Attempt): Promise<Set<string>> {
  const acquitted = new Set<string>();
  const { failure, end } = attempt.outcome;
  if (!failure || end !== "error") return acquitted;
  const situation = bench.situation(attempt, failure);
  const { fault, incident } = situation;
  // A table of another type has the same index, so trying types says nothing about it.
  const isOfIndex = fault.kind === "attribute" && fault.owner.classes.includes("Index");
  if (!incident.is("TypeError", "AttributeError") || isOfIndex) return acquitted;
  const all = suspectsOf(situation);
  if (all.some(({ supply, site, exact }) => exact || site.fixed || givenBy(supply))) return acquitted;

  for (const owner of new Set(all.map(({ site }) => site.owner))) {
    const suspects = all.filter(({ site }) => site.owner === owner);
    const patches = [...retypings(situation, { problem: "", suspects })].filter(({ retypes }) => retypes);
    let witnesses = 0;
    for (const { context } of patches.slice(0, MAX_TRIES)) {
      if (witnesses < WITNESSES && signature(await bench.run(context)) === signature(attempt)) witnesses++;
    }
    if (witnesses < WITNESSES) break;
    acquitted.add(owner);
  }
  return acquitted;
}
