import { isAboutValues } from "../../src/engine/failure";
import type { Suspect } from "../../src/engine/incident";
import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { isMisuse } from "../../src/python/fault";
import { inTurns } from "../../src/values/lists";
import { otherValues } from "../../src/values/other-values";

const isUntried = ({ site }: Suspect) =>
  !site.constraints.some(({ kind }) => ["value", "dated", "dtype"].includes(kind));

export const tryValue: Rule = {
  name: "try-value",
  summary:
    "Tries other values of the same type where one that we supplied reaches the failure: a divisor that is not zero, an index that is in range.",
  example: "print(10 / (count - 3))",
  *propose(situation) {
    const { incident, failure, fault } = situation;
    if (incident.depth !== "value" && !isMisuse(fault, "undated-index", "cast")) return;
    if (!isAboutValues(failure) || incident.complainsOfStandIn()) return;
    const options = changeable(situation, "value")
      .filter(isUntried)
      .map((suspect) => otherValues(suspect.site, "mend").map((other) => ({ suspect, other })))
      .filter(({ length }) => length)
      .slice(0, 3);
    for (const { suspect, other } of inTurns(options.map((some) => some.slice(0, options.length > 1 ? 2 : 3)))) {
      const reason = `We made up ${called(suspect)}, and the failure depends on its value.`;
      yield changing(situation, suspect, [other], `Gave ${called(suspect)} another value`, reason);
    }
  },
};
