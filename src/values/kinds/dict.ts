import { expectation } from "../../libraries/expectations";
import { singular, wordsOf } from "../../libraries/names";
import { argumentsOf, stringOf } from "../../python/nodes";
import { ancestor } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ITEM, keyStep, RESULT } from "../../python/uses";
import { expectationsOf } from "../expected";
import { CONTAINER_OTHERS, type Kind, madeByCall, type Trait } from "../kind";
import { times } from "../lists";
import { needsOf } from "../needs";
import { code, type Literal, NONE, type Shape, scalar } from "../shape";
import type { Slot } from "../slot";

/** The literal keys that the code reads, each with the usage of its value. */
export function keysRead(usage: Usage): Map<Literal, Usage> {
  const { source } = usage;
  const keys = new Map<Literal, Usage>();
  const add = (key: Literal | undefined, value: Usage) =>
    key === undefined || keys.set(key, keys.get(key)?.with(value) ?? value);
  for (const use of usage.all("index")) {
    const key = use.store || use.keys.length > 1 ? undefined : source.constant(use.keys[0]);
    if (key !== undefined && !keys.has(key)) add(key, usage.part(keyStep(key)));
  }
  for (const call of usage.calls("get", "pop")) add(source.constant(argumentsOf(call)[0]), Usage.of(source, call));
  for (const key of needsOf({ usage }).items) add(key, new Usage(source, []));
  return keys;
}

/** Every request gets the same reply, so a loop that follows its pages ends only if that page is the last. */
function lastPage(slot: Slot, key: Literal, value: Usage): Shape | undefined {
  const parts = wordsOf(String(key));
  const isFollowed = slot.plain && [...value.nodes].some((node) => ancestor(node, "while_statement"));
  if (!isFollowed || slot.isConstrained(keyStep(key)) || value.has("index", "attribute")) return undefined;
  if (parts.includes("more") || (parts.includes("has") && parts.includes("next"))) return scalar(false);
  return parts.some((word) => ["next", "cursor", "after"].includes(word)) ? NONE : undefined;
}

function makeDict(slot: Slot): Shape {
  const { usage } = slot;
  const needs = needsOf(slot);
  if (needs.length === 0) return { kind: "dict", entries: [] };
  const pairs = usage.part(".items", RESULT, EACH);
  const looked = usage
    .calls("get", "pop", "setdefault")
    .filter((call) => usage.source.constant(argumentsOf(call)[0]) === undefined);
  const anyValue = usage
    .part(ITEM)
    .with(usage.part(".values", RESULT, EACH), pairs.part("[1]"), new Usage(usage.source, looked));
  const anyKey = usage.part(EACH).with(usage.part(".keys", RESULT, EACH), pairs.part("[0]"));

  const keys = keysRead(usage);
  for (const key of needs.items) if (!keys.has(key)) keys.set(key, new Usage(usage.source, []));
  for (const key of needs.absent) keys.delete(key);
  const expected = expectation(
    [...expectationsOf(usage), slot.expected].find((entry) => entry?.name === "records")?.item,
  );
  const entries = [...keys].map(([key, value]): [Shape, Shape] => [
    scalar(key),
    lastPage(slot, key, value) ??
      slot.part(keyStep(key), value.with(anyValue), {
        name: typeof key === "string" ? key : singular(slot.name),
        expected,
      }),
  ]);
  // Keywords that nobody asked for would make a real function fail.
  if (entries.length || usage.all("spread-keys").some((use) => use.node.parent?.type === "argument_list"))
    return { kind: "dict", entries };

  const idle = !anyValue.has("attribute", "index", "iterate");
  const prefer =
    idle &&
    !expected &&
    !anyValue.all("operator").some((use) => stringOf(use.other) !== undefined) &&
    !expectationsOf(anyValue).length
      ? "int"
      : undefined;
  const made = times(needs.size ?? (slot.path.length > 1 ? 2 : 3), (index): [Shape, Shape] => [
    slot.part("<key>", anyKey, {
      name: "key",
      index,
      prefer: "str",
      only: slot.plain ? ["str"] : ["str", "int", "tuple", "float", "object"],
    }),
    slot.part(ITEM, anyValue, { name: singular(slot.name), index: index + 2 * slot.index, prefer, expected }),
  ]);
  return { kind: "dict", entries: made };
}

const traits: Trait[] = ["iterate", "length", "position", "key", "store", "mapping", "bits"];
const others = CONTAINER_OTHERS;

export const dicts: Kind[] = [
  { type: "dict", prior: 1.5, traits, others, make: makeDict },
  madeByCall(
    { type: "collections.Counter", prior: -0.5, traits: [...traits, "join", "subtract"], others },
    "collections:Counter",
    () => [scalar("banana")],
  ),
  madeByCall({ type: "collections.defaultdict", prior: -0.6, traits, others }, "collections:defaultdict", (slot) => [
    code(slot.usage.part(ITEM).calls("append").length ? "list" : "int"),
    makeDict(slot),
  ]),
  madeByCall({ type: "collections.OrderedDict", prior: -0.7, traits, others }, "collections:OrderedDict", (slot) => [
    makeDict(slot),
  ]),
];
