import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule, Situation } from "../../src/engine/rule";
import type { Choice } from "../../src/program/context";
import { type FaultOf, isMisuse } from "../../src/python/fault";
import { numberOf } from "../../src/python/nodes";
import type { Site } from "../../src/values/build";
import { MAX_SIZE, unique } from "../../src/values/spot";

const SIZED =
  /^(list|tuple|set|str|bytes|range|array\.array|collections\.deque|numpy\.(ndarray|matrix)|pandas\.(DataFrame|Series|\w+Index)|)$/;

/** What a fault, and the values around it, say of the size that is wanted. */
interface Clues {
  /** An index went past the end, so the value has to grow. */
  grow: boolean;
  along: FaultOf<"shapes">["along"];
  sizes: number[];
  shapes: number[][];
  axis?: number;
}

function cluesIn({ fault, incident }: Situation): Clues | undefined {
  const plain: Clues = { grow: false, along: "length", sizes: [], shapes: [] };
  switch (fault.kind) {
    case "index": {
      // An item of `shape` that is not there is a dimension that is not there.
      const along = fault.axis !== undefined ? "columns" : incident.complainsOf("tuple") ? "dimensions" : "length";
      return { ...plain, grow: true, along, sizes: fault.index === undefined ? [] : [fault.index], axis: fault.axis };
    }
    case "unpack":
      return { ...plain, along: "dimensions", sizes: [fault.expected] };
    case "shapes":
      return { ...fault, grow: incident.is("IndexError") && fault.along !== "dimensions" };
    default:
      return isMisuse(fault, "format-surplus", "format-shortage") || incident.is("StopIteration") ? plain : undefined;
  }
}

/** `bound` is how far a loop takes the index. */
function changesFor({ type, shape }: Site, clues: Clues, bound: number[]): Choice[] {
  const { grow, along, axis } = clues;
  const wanted = grow
    ? [...[...bound, ...clues.sizes].map((n) => n + 1).filter((n) => n > 3), 10, 30]
    : [...clues.sizes, 2, 1];
  const sizes = unique(wanted)
    .filter((n) => n > 0 && n <= MAX_SIZE)
    .slice(0, 3);
  const present = shape.kind === "call" ? shape.dimensions : undefined;
  if (present && axis !== undefined) {
    const grown = (size: number) => ({ dimensions: present.map((old, i) => (i === axis ? size : old)) });
    return [Math.max(clues.sizes[0] ?? 0, ...bound) + 1, ...sizes].map(grown);
  }
  const long = sizes.map((size) => ({ size }));
  if (type.startsWith("numpy")) {
    const ranks = along === "dimensions" ? [[3, 3], [3], [3, 3, 3]] : [];
    const shapes = [...clues.shapes.filter(({ length }) => length > 1), ...ranks];
    const square = sizes.slice(0, 1).map((size) => ({ dimensions: [size, size] }));
    return [...shapes.map((dimensions) => ({ dimensions })), ...long, ...square];
  }
  const wide = type === "pandas.DataFrame" || !type ? sizes.map((width) => ({ dimensions: [3, width] })) : [];
  return along === "columns" ? [...wide, ...long] : [...long, ...wide];
}

export const fitSize: Rule = {
  name: "fit-size",
  summary:
    "Changes the length or dimensions of something that we supplied, so that an index is in range or two shapes agree.",
  example: "for i in range(5):\n    print(scores[i])",
  *propose(situation) {
    const { incident } = situation;
    const told = cluesIn(situation);
    if (!told) return;
    const bound = incident
      .trail(incident.operands.slice(1))
      .flatMap((node) => (node.type === "integer" ? (numberOf(node) ?? []) : []))
      .sort((a, b) => b - a)
      .slice(0, 1);
    const live = incident.frames.at(-1)?.operands.map(({ value }) => value) ?? [];
    const listed = incident.operands.filter(({ type }) => type === "list").map(({ children }) => children.length);
    const clues = {
      ...told,
      sizes: [...told.sizes, ...listed, ...live.flatMap(({ length }) => length ?? [])],
      shapes: [...told.shapes, ...live.flatMap(({ shape }) => (shape ? [shape] : []))],
    };
    const plans = changeable(situation, "value")
      .filter(({ site }) => SIZED.test(site.type) && site.owner.split(":")[0] !== "input")
      .slice(0, 3)
      .map((suspect) => ({ suspect, changes: changesFor(suspect.site, clues, bound) }));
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
