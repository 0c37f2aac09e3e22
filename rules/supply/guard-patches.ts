import { waysToSettle } from "../../src/engine/conditions";
import { called, changed } from "../../src/engine/refine";
import type { Patch, Situation } from "../../src/engine/rule";
import type { Guard } from "../../src/python/guards";
import { listed } from "../../src/values/describe";
import { unique } from "../../src/values/lists";
import { idOf } from "../../src/values/supply";

/** Patches that change supplied values so that a condition comes out as wanted. */
export function* guardPatches(situation: Situation, { condition, holds }: Guard, purpose: string): Generator<Patch> {
  for (const changes of waysToSettle(situation, condition, holds)) {
    const [first] = changes;
    if (!first) continue;
    const context = changed(situation, changes);
    const names = listed(unique(changes.map(({ suspect }) => called(suspect))));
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
