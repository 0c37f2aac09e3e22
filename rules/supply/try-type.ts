import { isAboutValues } from "../../src/engine/failure";
import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";

export const tryType: Rule = {
  name: "try-type",
  summary:
    "When no other rule helps, tries the next likeliest types for whatever reaches the failure, as the type model ranks them. This is LExecutor's method.",
  example: "print(bytes(thing, encoding='utf-8'))",
  *propose(situation) {
    const { failure, fault } = situation;
    if (!isAboutValues(failure)) return;
    const members = fault.kind === "protocol" && fault.protocol === "with" ? ["__enter__", "__exit__"] : undefined;
    yield* retypings(situation, { problem: `led to this ${failure.type}`, members });
  },
};
