import { expectation } from "../../libraries/expectations";
import { singular } from "../../libraries/names";
import { argumentsOf, stringOf } from "../../python/nodes";
import { Usage } from "../../python/usage";
import { EACH, ITEM, keyStep, RESULT } from "../../python/uses";
import { expectationsOf } from "../evidence";
import { type Literal, type Shape, scalar } from "../shape";
import { type Spot, times } from "../spot";
import { soughtIn } from "./wishes";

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
  for (const key of soughtIn(usage)) add(key, new Usage(source, []));
  return keys;
}

export function makeDict(spot: Spot): Shape {
  const { usage, choice } = spot;
  if (choice.size === 0) return { kind: "dict", entries: [] };
  const pairs = usage.part(".items", RESULT, EACH);
  const looked = usage
    .calls("get", "pop", "setdefault")
    .filter((call) => usage.source.constant(argumentsOf(call)[0]) === undefined);
  const anyValue = usage
    .part(ITEM)
    .with(usage.part(".values", RESULT, EACH), pairs.part("[1]"), new Usage(usage.source, looked));
  const anyKey = usage.part(EACH).with(usage.part(".keys", RESULT, EACH), pairs.part("[0]"));

  const keys = keysRead(usage);
  for (const key of choice.keys ?? []) if (!keys.has(key)) keys.set(key, new Usage(usage.source, []));
  for (const key of choice.without ?? []) keys.delete(key);
  const expected = expectation(
    [...expectationsOf(usage), spot.expected].find((entry) => entry?.name === "records")?.item,
  );
  const entries = [...keys].map(([key, value]): [Shape, Shape] => [
    scalar(key),
    spot.part(keyStep(key), value.with(anyValue), {
      name: typeof key === "string" ? key : singular(spot.name),
      expected,
    }),
  ]);
  // Keywords that nobody asked for would make a real function fail.
  if (
    entries.length ||
    (usage.has("spread-keys") && usage.all("spread-keys").some((use) => use.node.parent?.type === "argument_list"))
  )
    return { kind: "dict", entries };

  const idle = anyValue.uses.every((use) => use.kind !== "attribute" && use.kind !== "index" && use.kind !== "iterate");
  const prefer =
    idle &&
    !expected &&
    !anyValue.all("operator").some((use) => stringOf(use.other) !== undefined) &&
    !expectationsOf(anyValue).length
      ? "int"
      : undefined;
  const made = times(choice.size ?? (spot.depth > 1 ? 2 : 3), (index): [Shape, Shape] => [
    spot.part("<key>", anyKey, {
      name: "key",
      index,
      prefer: "str",
      only: spot.plain ? ["str"] : ["str", "int", "tuple", "float", "object"],
    }),
    spot.part(ITEM, anyValue, { name: singular(spot.name), index, prefer, expected }),
  ]);
  return { kind: "dict", entries: made };
}
