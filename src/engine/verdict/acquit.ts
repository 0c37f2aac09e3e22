import { findSupply } from "../../program/context";
import { statementOf } from "../../python/nodes";
import { conflictsIn, givenBy, sizes } from "../../values/constraint";
import { type Attempt, signature } from "../attempt";
import { waysToSettle } from "../conditions";
import { changed } from "../refine";
import { overrunIn, retypings } from "../retype";

import type { Situation } from "../rule";
import type { Workbench } from "../workbench";
import { suspectsOf } from "./causes";

/** So many other types must give the very same error, out of the first few that a supply could have. */
const WITNESSES = 2;
const MAX_TRIES = 8;
const MAX_ASSERTS = 4;
const OTHER_LENGTHS = [2, 5, 12];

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
  if (fault.kind === "raise") return acquitOfContradiction(bench, attempt);
  if (incident.is("IndexError")) return acquitOfOverrun(bench, attempt, situation);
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

/** An index that overruns its sequence at every length is off by its own fault. */
async function acquitOfOverrun(bench: Workbench, attempt: Attempt, situation: Situation): Promise<Set<string>> {
  const suspect = overrunIn(situation);
  if (!suspect) return new Set();
  for (const size of sizes(...OTHER_LENGTHS)) {
    const other = await bench.run(changed(situation, [{ suspect, requirements: [size] }]));
    if (signature(other) !== signature(attempt)) return new Set();
  }
  return new Set([suspect.site.owner]);
}

/** Asserts that every run must pass, and that put conflicting constraints on one number or text, fail whatever it is. */
async function acquitOfContradiction(bench: Workbench, start: Attempt): Promise<Set<string>> {
  let attempt = start;
  for (let round = 0; round < MAX_ASSERTS && attempt.outcome.failure; round++) {
    const situation = bench.situation(attempt, attempt.outcome.failure);
    const statement = statementOf(situation.incident.node);
    const [condition] = statement.children;
    if (statement.type !== "assert_statement" || statement.parent !== bench.source.tree || !condition) break;
    const [only, ...others] = waysToSettle(situation, condition, true).flat();
    if (!only || others.length || only.suspect.site.shape.kind !== "scalar") break;
    const { role, name } = only.suspect.supply;
    const context = changed(situation, [only]);
    if (conflictsIn(findSupply(context, role, name)?.constraints ?? []).length)
      return new Set([only.suspect.site.owner]);
    attempt = await bench.run(context);
  }
  return new Set();
}
