import { expectation } from "../../libraries/expectations";
import { singular, suggestedType } from "../../libraries/names";
import { argumentsOf } from "../../python/nodes";
import { EACH, ITEM, keyStep, RESULT } from "../../python/uses";
import { expectationsOf } from "../evidence";
import { evidentType } from "../evident";
import { type Shape, scalar } from "../shape";
import { DEFAULT_SIZE, type Hints, MAX_SIZE, type Spot, times } from "../spot";
import { exactLength, lengthNeeded, soughtIn } from "./wishes";

const HASHABLE = ["int", "str", "float", "tuple", "object"];
const isIdle = (usage: Spot["usage"]) =>
  usage.uses.every((use) => use.kind === "keep" || (use.kind === "argument" && /^(print|str)$/.test(use.callee)));

/** The items of a list, tuple, set or line of fields. */
export function makeItems(spot: Spot, more: Hints = {}): Shape[] {
  const { usage, choice, depth } = spot;
  const any = usage.part(EACH).with(usage.part(ITEM), usage.part(".pop", RESULT), usage.part(".popleft", RESULT));
  const usual = spot.path.split(ITEM).length > 2 || depth > 3 ? 2 : DEFAULT_SIZE;
  const size = Math.min(choice.size ?? exactLength(usage) ?? Math.max(usual, lengthNeeded(usage)), MAX_SIZE);
  const wanted = [...expectationsOf(usage), spot.expected].find((entry) => entry?.item);
  const name = singular(spot.name.replace(/_?(list|lst|tuple|set|array|arr|dict)_?(of_?)?\d*/i, ""));
  const added = evidentType(usage.source, usage.calls("append", "add").map((call) => argumentsOf(call)[0])[0]);
  const sought = [...soughtIn(usage, "index", "remove", "count"), ...(choice.keys ?? [])].filter(
    (value) => !choice.without?.includes(value),
  );
  const hints = (part: Spot["usage"]): Hints => {
    const plain =
      isIdle(part) && !wanted && !spot.raw && !/^(str|float)$/.test(suggestedType(part.names[0] ?? name) ?? "");
    return {
      name,
      expected: expectation(wanted?.item),
      prefer: added ?? (sought[0] === undefined ? (plain ? "int" : undefined) : scalar(sought[0]).type),
      ...more,
    };
  };

  const positions = usage.steps.filter((step) => /^\[-?\d+\]$/.test(step));
  // Items that are only ever read by position may each have a type of their own, as in a record.
  if (positions.length > 1 && !any.uses.length) {
    return times(size, (i) => {
      const part = usage.part(keyStep(i)).with(usage.part(keyStep(i - size)));
      return spot.part(keyStep(i), part, { ...hints(part), index: spot.index + i });
    });
  }
  const item = any.with(...positions.map((step) => usage.part(step)));
  const items = times(size, (i) => spot.part(ITEM, item, { ...hints(item), index: spot.index * 2 + i }));
  const missing = sought.filter((value) => !items.some((made) => made.kind === "scalar" && made.value === value));
  return size && items.every((made) => made.kind === "scalar")
    ? [...items, ...new Set(missing)].map((made) => (typeof made === "object" && made ? made : scalar(made)))
    : items;
}

export function makeSequence(spot: Spot, type: "list" | "tuple" | "set"): Shape {
  return { kind: "collection", type, items: makeItems(spot, type === "set" ? { only: HASHABLE } : {}) };
}
