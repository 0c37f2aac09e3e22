import { argumentsOf, isDisplay, keywordsOf, lastName, literalsIn, numberOf } from "../../python/nodes";
import { isA, type Node } from "../../python/tree";
import type { Usage } from "../../python/usage";
import { EACH, ITEM } from "../../python/uses";
import type { Requirement } from "../constraint";
import { sizes } from "../constraint";
import { expectationsOf } from "../expected";
import { type Kind, madeByCall, NUMBER, VECTOR } from "../kind";
import { cycle, times } from "../lists";
import { needsOf } from "../needs";
import { type CallShape, call, code, list, type Shape, scalar } from "../shape";
import { DEFAULT_SIZE, type Slot } from "../slot";
import { makeNumber } from "./number";

// Out of order, without a zero, and no 3 × 3 matrix of them is singular.
const ENTRIES = [3, 1, 2, 5, 4, 8, 6, 9, 7, 12, 10, 11];
const MAX_ELEMENTS = 1_000_000;

function reshapedTo(usage: Usage): number[] | undefined {
  const passed = usage
    .all("argument")
    .filter((use) => use.callee === "numpy.reshape")
    .map((use) => argumentsOf(use.node).slice(1, 2));
  const [given] = [...usage.calls("reshape").map(argumentsOf), ...passed];
  const sizes = given
    ?.flatMap((node) => (isDisplay(node) ? node.children : [node]))
    .map((node) => usage.source.constant(node));
  return sizes?.map((size) => (typeof size === "number" && size > 0 ? size : DEFAULT_SIZE));
}

/** The smallest dimensions that the code's indexes, axes and reshaping need. */
export function dimensionsFor(slot: Slot): number[] {
  const { usage, name, expected } = slot;
  const needs = needsOf(slot);
  if (needs.dimensions) return needs.dimensions;
  const calls = [
    ...usage.all("argument").map((use) => use.node),
    ...usage.calls(...usage.all("attribute").map((use) => use.name)),
  ];
  const axes = calls.map((node) => numberOf(keywordsOf(node).get("axis")) ?? 0);
  const shape = needsOf({ usage: usage.part(".shape") });
  const rows = usage.part(EACH).with(usage.part(ITEM), usage.part("[0]"));
  const square =
    [...expectationsOf(usage), expected].some((entry) => entry?.name === "matrix") || /mat|grid|image|img/i.test(name);
  const keys: Node[][] = usage
    .all("index")
    .map((use) => use.keys.filter((key) => !isA(key, "none", "ellipsis") && lastName(key) !== "newaxis"));
  const rank =
    shape.size ??
    Math.max(
      1,
      square || rows.has("index", "iterate", "unpack") ? 2 : 1,
      shape.minSize,
      ...keys.map((k) => k.length),
      ...axes.map((axis) => axis + 1),
    );
  const reshaped = reshapedTo(usage);
  if (reshaped && rank === 1) return [reshaped.reduce((product, size) => product * size, 1)];
  return times(Math.min(rank, 5), (axis) => {
    const needed = keys.flatMap((key) => literalsIn(key[axis])).map((index) => Math.abs(Number(index) || 0) + 1);
    return axis === 0 && needs.size !== undefined ? needs.size : Math.max(DEFAULT_SIZE, ...needed);
  });
}

export function nestedNumbers(dimensions: number[], from = 0): Shape {
  let next = from;
  const level = ([size, ...rest]: number[]): Shape =>
    size === undefined ? scalar(cycle(ENTRIES, next++)) : list(times(size, () => level(rest)));
  return level(dimensions.map((size) => Math.min(size, dimensions.length > 2 ? 8 : 120)));
}

function makeArray(slot: Slot): Shape {
  const dimensions = dimensionsFor(slot);
  return { ...arrayCall(slot, dimensions), dimensions };
}

function arrayCall(slot: Slot, dimensions: number[]): CallShape {
  const count = Math.min(
    dimensions.reduce((product, size) => product * size, 1),
    MAX_ELEMENTS,
  );
  const isImage = slot.usage.all("argument").some((use) => use.callee.endsWith("fromarray"));
  const dtype = isImage ? "uint8" : needsOf(slot).dtype;
  const keywords: [string, Shape][] = dtype ? [["dtype", scalar(dtype)]] : [];
  if (count <= ENTRIES.length)
    return call(
      "numpy.ndarray",
      "numpy:array",
      [nestedNumbers(dimensions, slot.index + 3 * (slot.salt ?? 0))],
      keywords,
    );
  const numbers = call("numpy.ndarray", "numpy:arange", [code("1"), scalar(count + 1)], keywords);
  return dimensions.length > 1 ? { ...numbers, suffix: `.reshape(${dimensions.join(", ")})` } : numbers;
}

const FLOATS: Requirement = { kind: "dtype", dtype: "float64" };

export const arrays: Kind[] = [
  {
    type: "numpy.ndarray",
    prior: 0.4,
    traits: [...VECTOR, "grid"],
    make: makeArray,
    others: { mend: [FLOATS], vary: [...sizes(0), FLOATS, ...sizes(1)] },
  },
  madeByCall({ type: "numpy.matrix", prior: -2, traits: [...VECTOR, "grid"] }, "numpy:matrix", (slot) => [
    nestedNumbers(needsOf(slot).dimensions ?? [3, 3]),
  ]),
  madeByCall({ type: "numpy.float64", prior: -2, traits: NUMBER }, "numpy:float64", (slot) => [
    makeNumber(slot, "float"),
  ]),
  madeByCall({ type: "numpy.int64", prior: -2, traits: [...NUMBER, "bits"] }, "numpy:int64", (slot) => [
    makeNumber(slot, "int"),
  ]),
];
