import { called, changeable, changing } from "../../src/engine/refine";
import type { Rule, Situation } from "../../src/engine/rule";
import { type FaultOf, isMisuse } from "../../src/python/fault";
import { numberOf } from "../../src/python/nodes";
import type { Requirement } from "../../src/values/constraint";
import { hasTrait } from "../../src/values/kinds";
import { inTurns, unique } from "../../src/values/lists";
import { MAX_SIZE } from "../../src/values/slot";
import type { Site } from "../../src/values/solve";

const isSized = (type: string) => !type || (hasTrait(type, "length") && !hasTrait(type, "mapping"));
const shaped = (dimensions: number[]): Requirement => ({ kind: "dimensions", dimensions });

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
function changesFor({ type, shape }: Site, clues: Clues, bound: number[]): Requirement[] {
  const { grow, along, axis } = clues;
  const wanted = grow
    ? [...[...bound, ...clues.sizes].map((n) => n + 1).filter((n) => n > 3), 10, 30]
    : [...clues.sizes, 2, 1];
  const sizes = unique(wanted)
    .filter((n) => n > 0 && n <= MAX_SIZE)
    .slice(0, 3);
  const present = shape.kind === "call" ? shape.dimensions : undefined;
  if (present && axis !== undefined) {
    const grown = (size: number) => shaped(present.map((old, i) => (i === axis ? size : old)));
    return [Math.max(clues.sizes[0] ?? 0, ...bound) + 1, ...sizes].map(grown);
  }
  const long = sizes.map((size): Requirement => ({ kind: "size", size }));
  if (type.startsWith("numpy")) {
    const ranks = along === "dimensions" ? [[3, 3], [3], [3, 3, 3]] : [];
    const shapes = [...clues.shapes.filter(({ length }) => length > 1), ...ranks];
    const square = sizes.slice(0, 1).map((size) => shaped([size, size]));
    return [...shapes.map(shaped), ...long, ...square];
  }
  const wide =
    type === "pandas.DataFrame" || !type ? sizes.map((width): Requirement => ({ kind: "width", width })) : [];
  return along === "columns" ? [...wide, ...long] : [...long, ...wide];
}

function titleFor(name: string, change: Requirement): string {
  if (change.kind === "dimensions") return `Made ${name} ${change.dimensions.join(" × ")}`;
  return change.kind === "width"
    ? `Gave ${name} ${change.width} columns`
    : `Gave ${name} ${"size" in change && change.size} items`;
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
      .filter(({ site, supply }) => isSized(site.type) && supply.role !== "input")
      .slice(0, 3)
      .map((suspect) =>
        changesFor(suspect.site, clues, bound)
          .slice(0, 4)
          .map((change) => ({ suspect, change })),
      );
    for (const { suspect, change } of inTurns(plans)) {
      const reason = `We made up ${called(suspect)}, and its size did not fit what the code does with it.`;
      yield changing(situation, suspect, [change], titleFor(called(suspect), change), reason);
    }
  },
};
