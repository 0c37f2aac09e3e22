import type { Retyping } from "../../src/engine/retype";
import { retypings } from "../../src/engine/retype";
import type { Rule } from "../../src/engine/rule";
import type { Fault, Protocol } from "../../src/python/fault";

type Need = Pick<Retyping, "trait" | "members">;

const LOOPING: Need = { trait: "iterate", members: ["__iter__"] };
const STORING: Need = { trait: "store", members: ["__setitem__", "__delitem__"] };
const NEEDS: Partial<Record<Protocol, Need>> = {
  contains: LOOPING,
  iterate: LOOPING,
  next: LOOPING,
  reverse: LOOPING,
  unpack: LOOPING,
  "set-item": STORING,
  "delete-item": STORING,
  subscript: { trait: "iterate", members: ["__getitem__", "__iter__"] },
  mapping: { trait: "mapping", members: ["__iter__"] },
};

function needOf(fault: Fault): Need | undefined {
  if (fault.kind === "protocol") return NEEDS[fault.protocol];
  if (fault.kind !== "type" || fault.role !== "index" || !fault.within) return undefined;
  return { trait: fault.got === "str" ? "key" : undefined, members: ["__iter__"] };
}

export const defineContainer: Rule = {
  name: "define-container",
  summary:
    "Turns a supplied value into a list, dict or other container when the code indexes, unpacks or loops over it.",
  example: "for measure in (sum, max):\n    print(measure(thing))",
  *propose(situation) {
    const need = needOf(situation.fault);
    if (need) yield* retypings(situation, { problem: "cannot hold items in the way the code needs", ...need });
  },
};
