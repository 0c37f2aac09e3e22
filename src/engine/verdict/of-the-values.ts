import type { Program } from "../../program/program";
import { givenBy } from "../../values/constraint";
import { listed } from "../../values/describe";
import type { Situation } from "../rule";
import { type Cause, causesOfFailure } from "./causes";
import { bug, type Judgement, stuck } from "./judgement";

const namesOf = (causes: Cause[]) => listed([...new Set(causes.map(({ name }) => name))].slice(0, 3));

/** A failure is the snippet's bug when nothing of ours has a part in it, or all that has is `acquitted`. */
export function ofTheValues(situation: Situation, program: Program, acquitted = new Set<string>()): Judgement {
  const causes = causesOfFailure(situation, program);
  const pinned = causes.filter(({ isPinned }) => isPinned);
  if (pinned.length)
    return {
      ...stuck(`The failure comes from ${namesOf(pinned)}, which you pinned. We never change a pin.`),
      blamesPin: true,
    };
  if (causes.some(({ isLeftOut }) => isLeftOut))
    return stuck("The `...` stands for code that was left out, and we never edit your lines.");
  const blamed = causes.filter(({ suspect }) => !suspect || !acquitted.has(suspect.site.owner));
  if (blamed.length)
    return stuck(`It fails on ${namesOf(blamed)}, which we made up, and nothing that we tried helped.`);
  if (causes.length && situation.fault.kind === "raise")
    return bug(`No value of ${namesOf(causes)} passes all of the snippet's own asserts.`);
  if (causes.length) return bug(`We tried other values for ${namesOf(causes)}, and the very same error came back.`);
  if (situation.context.supplies.some((supply) => givenBy(supply) === "post"))
    return bug("It fails on the post's own data, which we never change.");
  return situation.context.supplies.length
    ? bug("Nothing that we made up decides this: it comes from the snippet's own values.")
    : bug("We made nothing up: it comes from the snippet's own values.");
}
