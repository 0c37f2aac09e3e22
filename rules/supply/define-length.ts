import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";

export const defineLength: Rule = {
  name: "define-length",
  summary: "Gives a supplied value a length when the code asks for one.",
  example: "import bisect\nprint(bisect.bisect(thing, 2))",
  *propose(situation) {
    const { fault } = situation;
    if (fault.kind !== "protocol" || fault.protocol !== "length") return;
    yield* retypings(situation, { problem: "has no length", trait: "length", members: ["__len__"] });
  },
};
