import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import type { Choice } from "../../src/program/context";
import type { Site } from "../../src/values/build";
import { MAX_SIZE, unique } from "../../src/values/spot";

const ABOUT_SIZE =
  /out of (range|bounds)|out-of-bounds|to unpack|length|shape|size|dimension|broadcast|too many indices|\baxis\b|\d-?[dD]\b|columns|not enough arguments|not all arguments|larger than population|empty/i;
const SIZED =
  /^(list|tuple|set|str|bytes|range|array\.array|collections\.deque|numpy\.(ndarray|matrix)|pandas\.(DataFrame|Series|\w+Index)|)$/;

function changesFor({ type, shape }: Site, message: string, numbers: number[], seen: number[]): Choice[] {
  const grown = /out of (range|bounds)|out-of-bounds/.test(message);
  const sizes = unique([
    ...(grown ? [...seen, ...numbers].map((n) => n + 1).filter((n) => n > 3) : numbers),
    ...(grown ? [10, 30] : [2, 1]),
  ])
    .filter((n) => n > 0 && n <= MAX_SIZE)
    .slice(0, 3);
  const shapes = [...message.matchAll(/\((\d+(?:, ?\d+)+)\)/g)].map((match) => (match[1] ?? "").split(",").map(Number));
  const [, index, axis] = /index (\d+) is out of bounds for axis (\d+)/.exec(message) ?? [];
  const present = shape.kind === "call" ? shape.dimensions : undefined;
  if (present && axis) {
    const along = (size: number) => ({ dimensions: present.map((old, i) => (i === Number(axis) ? size : old)) });
    return [Math.max(Number(index), ...seen) + 1, ...sizes].map(along);
  }
  if (type.startsWith("numpy")) {
    const ranks = /dimension|too many indices|\baxis\b|\d-?[dD]\b|tuple index|to unpack/.test(message)
      ? [[3, 3], [3], [3, 3, 3]]
      : [];
    return [...shapes, ...(grown && !ranks.length ? [] : ranks)]
      .map((dimensions): Choice => ({ dimensions }))
      .concat(
        sizes.map((size) => ({ size })),
        sizes.slice(0, 1).map((size) => ({ dimensions: [size, size] })),
      );
  }
  const wide = /DataFrame|^$/.test(type) ? sizes.map((width) => ({ dimensions: [3, width] })) : [];
  const long = sizes.map((size) => ({ size }));
  return /columns|axis|indexer/.test(message) ? [...wide, ...long] : [...long, ...wide];
}

export const fitSize: Rule = {
  name: "fit-size",
  summary:
    "Changes the length or dimensions of something that we supplied, so that an index is in range or two shapes agree.",
  example: "for i in range(5):\n    print(scores[i])",
  *propose(situation) {
    const { failure, blame } = situation;
    if (
      !/^(IndexError|ValueError|TypeError|AxisError|LinAlgError|StopIteration)$/.test(failure.type) ||
      !(ABOUT_SIZE.test(failure.message) || failure.type === "StopIteration")
    )
      return;
    const numbersIn = (text: string) => [...text.matchAll(/\b\d+\b/g)].map(([digits]) => Number(digits));
    // A loop's bound says how far an index will go.
    const seen = blame
      .trail(blame.operands.slice(1))
      .flatMap((node) => (node.type === "integer" ? numbersIn(node.text) : []))
      .sort((a, b) => b - a)
      .slice(0, 1);
    const live = failure.frames.findLast(({ file }) => file === "main.py")?.operands.map(({ value }) => value) ?? [];
    const lengths = live.flatMap(({ length }) => length ?? []);
    // The shapes of the other arrays at hand, written as numpy's messages write them.
    const shapes = live
      .flatMap(({ summary }) => /\d+(×\d+)+/.exec(summary)?.[0] ?? [])
      .map((sizes) => ` (${sizes.replaceAll("×", ",")})`);
    const listed = blame.operands.filter(({ type }) => type === "list").map(({ children }) => children.length);
    const plans = changeable(situation, "value")
      .filter(({ site }) => SIZED.test(site.type) && site.owner.split(":")[0] !== "input")
      .slice(0, 3)
      .map((suspect) => ({
        suspect,
        changes: changesFor(
          suspect.site,
          failure.message + shapes.join(""),
          [...numbersIn(failure.message), ...listed, ...lengths],
          seen,
        ),
      }));
    for (let round = 0; round < 4; round++) {
      for (const { suspect, changes } of plans) {
        const change = changes[round];
        const title = change?.dimensions
          ? `Made ${called(suspect)} ${change.dimensions.join(" × ")}`
          : `Gave ${called(suspect)} ${change?.size} items`;
        if (change)
          yield changing(
            situation,
            suspect,
            change,
            title,
            `We made up ${called(suspect)}, and its size did not fit what the code does with it.`,
          );
      }
    }
  },
};
