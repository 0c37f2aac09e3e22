import { evidentType } from "../../libraries/evident-type";
import { expectation } from "../../libraries/expectations";
import { singular, suggestedType } from "../../libraries/names";
import { firstArgumentOf } from "../../python/follow-argument";
import { argumentsOf, keywordsOf } from "../../python/nodes";
import { Usage } from "../../python/usage";
import { EACH, ITEM, keyStep, RESULT } from "../../python/uses";
import { sizes } from "../constraint";
import { expectationsOf } from "../expected";
import { CONTAINER_OTHERS, type Kind, madeByCall, SEQUENCE, type Trait } from "../kind";
import { cycle, times } from "../lists";
import { needsOf } from "../needs";
import { code, list, type Shape, scalar } from "../shape";
import { DEFAULT_SIZE, type Hints, MAX_SIZE, type Make, type Slot } from "../slot";
import { makeNumber } from "./number";

const HASHABLE = ["int", "str", "float", "tuple", "object"];
const isIdle = (usage: Slot["usage"]) =>
  usage.uses.every((use) => use.kind === "keep" || (use.kind === "argument" && ["print", "str"].includes(use.callee)));

export const isPosition = (step: string): boolean => /^\[-?\d+\]$/.test(step);

/** What the key function of an in-place sort does with each item. */
function sortedBy(usage: Usage): Usage {
  const keys = usage.calls("sort").flatMap((call) => keywordsOf(call).get("key") ?? []);
  return new Usage(
    usage.source,
    keys.map((key) => firstArgumentOf(key, usage.source)),
  );
}

/** The items of `matrix` are no matrices. */
function itemName(whole: string): string {
  const stem = whole.endsWith("_list")
    ? whole.slice(0, -"_list".length)
    : whole.replace(/_?(list|lst|tuple|set|array|arr|dict)_?(of_?)?\d*/i, "");
  return singular(stem) === stem && suggestedType(stem)?.includes(".") ? "" : singular(stem);
}

/** An item that is only read by position is a row, unless it is the first letter that is read. */
function usualType(item: Usage, isPlain: boolean): string | undefined {
  const isRow =
    item.steps.length > 0 &&
    item.steps.every(isPosition) &&
    needsOf({ usage: item }).minSize > 1 &&
    !item.has("operator");
  return isRow && !item.names.some((name) => suggestedType(name) === "str") ? "list" : isPlain ? "int" : undefined;
}

/** The items of a list, tuple, set or line of fields. */
export function makeItems(slot: Slot, more: Hints = {}): Shape[] {
  const { usage, path } = slot;
  const needs = needsOf(slot);
  const any = usage
    .part(EACH)
    .with(usage.part(ITEM), usage.part(".pop", RESULT), usage.part(".popleft", RESULT), sortedBy(usage));
  const usual = path.filter((step) => step === ITEM).length > 1 || path.length > 3 ? 2 : DEFAULT_SIZE;
  const size = Math.min(
    needs.length ?? Math.max(usual + (needs.ragged ? cycle([0, -1, 1], slot.index) : 0), needs.minSize),
    MAX_SIZE,
  );
  const wanted = [...expectationsOf(usage), slot.expected].find((entry) => entry?.item);
  const name = itemName(slot.name);
  const added = evidentType(usage.source, usage.calls("append", "add").map((call) => argumentsOf(call)[0])[0]);
  const sought = needs.items;
  const hints = (part: Slot["usage"]): Hints => {
    const plain =
      isIdle(part) && !wanted && !slot.raw && !["str", "float"].includes(suggestedType(part.names[0] ?? name) ?? "");
    return {
      name,
      expected: expectation(wanted?.item),
      prefer: added ?? (sought[0] === undefined ? usualType(part, plain) : scalar(sought[0]).type),
      ...more,
    };
  };

  const positions = usage.steps.filter(isPosition);
  // Items that are only ever read by position may each have a type of their own, as in a record.
  if (positions.length > 1 && !any.uses.length) {
    return times(size, (i) => {
      const part = usage.part(keyStep(i)).with(usage.part(keyStep(i - size)));
      return slot.part(keyStep(i), part, { ...hints(part), index: slot.index + i });
    });
  }
  const item = any.with(...positions.map((step) => usage.part(step)));
  const items = times(size, (i) => slot.part(ITEM, item, { ...hints(item), index: slot.index * 2 + i }));
  const missing = sought.filter((value) => !items.some((made) => made.kind === "scalar" && made.value === value));
  return size && items.every((made) => made.kind === "scalar") ? [...items, ...missing.map(scalar)] : items;
}

export const sizeFor = (slot: Slot): number => needsOf(slot).size ?? DEFAULT_SIZE;
const listFor = (slot: Slot) => [list(makeItems(slot))];

function collection(type: "list" | "tuple" | "set", prior: number, traits: Trait[], hints?: Hints): Kind {
  const make: Make = (slot) => ({ kind: "collection", type, items: makeItems(slot, hints) });
  return { type, prior, traits, make, others: CONTAINER_OTHERS };
}

export const sequences: Kind[] = [
  collection("list", 2.1, [...SEQUENCE, "join", "store"]),
  collection("tuple", 0.8, [...SEQUENCE, "join", "hash"]),
  collection("set", 0.6, ["iterate", "length", "order", "bits", "subtract"], { only: HASHABLE }),
  madeByCall(
    {
      type: "collections.deque",
      prior: -0.5,
      traits: ["iterate", "length", "position", "store", "join"],
      others: CONTAINER_OTHERS,
    },
    "collections:deque",
    listFor,
  ),
  madeByCall({ type: "range", prior: -2, traits: [...SEQUENCE, "hash"] }, "range", (slot) => [scalar(sizeFor(slot))]),
  madeByCall(
    { type: "iterator", prior: -2, traits: ["iterate", "hash"], others: { absent: sizes(0) } },
    "iter",
    listFor,
  ),
  madeByCall({ type: "map", prior: -2.5, traits: ["iterate", "hash"] }, "map", (slot) => [
    code("lambda item: item"),
    ...listFor(slot),
  ]),
  madeByCall({ type: "array.array", prior: -2, traits: [...SEQUENCE, "join", "store"] }, "array:array", (slot) => [
    scalar("i"),
    list(times(sizeFor(slot), (index) => makeNumber({ ...slot, index }, "int"))),
  ]),
];
