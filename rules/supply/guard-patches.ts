import { called, changed } from "../../src/engine/refine";
import type { Patch, Situation } from "../../src/engine/rule";
import { solve } from "../../src/engine/solve";
import { idOf } from "../../src/program/context";
import type { Guard } from "../../src/python/guards";
import { listed } from "../../src/values/describe";
import { unique } from "../../src/values/spot";

/** Patches that change supplied values so that a condition comes out as wanted. */
export function* guardPatches(situation: Situation, { condition, holds }: Guard, purpose: string): Generator<Patch> {
  for (const edits of solve(situation, condition, holds)) {
    const [first] = edits;
    if (!first) continue;
    const context = edits.reduce(
      (all, { suspect, change }) => changed({ ...situation, context: all }, suspect, change),
      situation.context,
    );
    const names = listed(unique(edits.map(({ suspect }) => called(suspect))));
    const test =
      condition.text.length < 60 && !condition.text.includes("\n")
        ? `\`${condition.text}\``
        : `the test on line ${condition.line}`;
    const reason = `We made up ${names}, and ${test} must be ${holds ? "true" : "false"} for the code to go on.`;
    yield {
      context,
      title: `Changed ${names} to ${purpose}`,
      reason,
      trust: "guessed",
      subject: idOf(first.suspect.supply),
    };
  }
}
