import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";

export const defineCallable: Rule = {
  name: "define-callable",
  summary: "Turns a supplied value into a function when the code calls it.",
  example: "import itertools\nprint(list(itertools.starmap(thing, [(1, 2)])))",
  *propose(situation) {
    const { fault } = situation;
    if (fault.kind !== "protocol" || fault.protocol !== "call") return;
    yield* retypings(situation, {
      problem: "cannot be called",
      trait: "call",
      first: ["function"],
      members: ["__call__"],
    });
  },
};
