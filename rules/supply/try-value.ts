import { isAboutValues } from "../../src/engine/failure";
import { called, changeable, changing, choiceAt } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { isMisuse } from "../../src/python/fault";

/** For each type, the variants worth a try. */
const VARIANTS: Record<string, number[]> = {
  int: [1, 2, 4],
  float: [2, 1],
  str: [2, 1, 4],
  bool: [1],
  "datetime.date": [1, 2],
  "datetime.datetime": [1, 2],
  "numpy.ndarray": [1],
  "pandas.DataFrame": [1],
  "pandas.Series": [1],
};

export const tryValue: Rule = {
  name: "try-value",
  summary:
    "Tries other values of the same type where one that we supplied reaches the failure: a divisor that is not zero, an index that is in range.",
  example: "print(10 / (count - 3))",
  *propose(situation) {
    const { incident, failure, fault } = situation;
    if (incident.depth !== "value" && !isMisuse(fault, "undated-index", "cast")) return;
    if (!isAboutValues(failure) || incident.complainsOfStandIn()) return;
    const suspects = changeable(situation, "value")
      .filter((suspect) => VARIANTS[suspect.site.type] && !choiceAt(suspect).variant)
      .slice(0, 3);
    for (let round = 0; round < (suspects.length > 1 ? 2 : 3); round++) {
      for (const suspect of suspects) {
        const variant = VARIANTS[suspect.site.type]?.[round];
        const reason = `We made up ${called(suspect)}, and the failure depends on its value.`;
        if (variant) yield changing(situation, suspect, { variant }, `Gave ${called(suspect)} another value`, reason);
      }
    }
  },
};
