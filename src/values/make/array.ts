import { argumentsOf, isDisplay, keywordsOf, literalsIn, numberOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import type { Usage } from "../../python/usage";
import { EACH, ITEM } from "../../python/uses";
import { expectationsOf } from "../evidence";
import { type CallShape, call, code, list, type Shape, scalar } from "../shape";
import { cycle, DEFAULT_SIZE, type Spot, times } from "../spot";
import { exactLength, lengthNeeded } from "./wishes";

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
export function dimensionsFor({ usage, choice, name, expected }: Spot): number[] {
  if (choice.dimensions) return choice.dimensions;
  const calls = [
    ...usage.all("argument").map((use) => use.node),
    ...usage.calls(...usage.all("attribute").map((use) => use.name)),
  ];
  const axes = calls.map((node) => numberOf(keywordsOf(node).get("axis")) ?? 0);
  const shape = usage.part(".shape");
  const rows = usage.part(EACH).with(usage.part(ITEM), usage.part("[0]"));
  const square =
    [...expectationsOf(usage), expected].some((entry) => entry?.name === "matrix") || /mat|grid|image|img/i.test(name);
  const keys: Node[][] = usage
    .all("index")
    .map((use) => use.keys.filter((key) => !/^(None|\.\.\.|.*newaxis)$/.test(key.text)));
  const rank =
    exactLength(shape) ??
    Math.max(
      1,
      square || rows.has("index", "iterate", "unpack") ? 2 : 1,
      lengthNeeded(shape),
      ...keys.map((k) => k.length),
      ...axes.map((axis) => axis + 1),
    );
  const reshaped = reshapedTo(usage);
  if (reshaped && rank === 1) return [reshaped.reduce((product, size) => product * size, 1)];
  return times(Math.min(rank, 5), (axis) => {
    const needed = keys.flatMap((key) => literalsIn(key[axis])).map((index) => Math.abs(Number(index) || 0) + 1);
    return axis === 0 && choice.size !== undefined ? choice.size : Math.max(DEFAULT_SIZE, ...needed);
  });
}

export function nestedNumbers(dimensions: number[], from = 0): Shape {
  let next = from;
  const level = ([size, ...rest]: number[]): Shape =>
    size === undefined ? scalar(cycle(ENTRIES, next++)) : list(times(size, () => level(rest)));
  return level(dimensions.map((size) => Math.min(size, dimensions.length > 2 ? 8 : 120)));
}

export function makeArray(spot: Spot): Shape {
  const dimensions = dimensionsFor(spot);
  return { ...arrayCall(spot, dimensions), dimensions };
}

function arrayCall(spot: Spot, dimensions: number[]): CallShape {
  const count = Math.min(
    dimensions.reduce((product, size) => product * size, 1),
    MAX_ELEMENTS,
  );
  const dtype = spot.usage.all("argument").some((use) => use.callee.endsWith("fromarray"))
    ? "uint8"
    : spot.choice.variant
      ? "float64"
      : null;
  const keywords: [string, Shape][] = dtype ? [["dtype", scalar(dtype)]] : [];
  if (count <= ENTRIES.length)
    return call(
      "numpy.ndarray",
      "numpy:array",
      [nestedNumbers(dimensions, spot.index + 3 * (spot.salt ?? 0))],
      keywords,
    );
  const numbers = call("numpy.ndarray", "numpy:arange", [code("1"), scalar(count + 1)], keywords);
  return dimensions.length > 1 ? { ...numbers, suffix: `.reshape(${dimensions.join(", ")})` } : numbers;
}
