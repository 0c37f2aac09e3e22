import { divisionsOf, type Operands, watchDivisions, withFloorDivision } from "../../post/division";
import type { Snippet } from "../../post/snippet";
import { applyEdits } from "../../python/edits";
import type { PostTask, Work } from "./task";
import { watch, watching } from "./watch";

/** Only a run shows whether `a / b` is of whole numbers. This one divides as Python 2 did, and notes where that mattered. */
export async function withOldDivision(work: Work, snippet: Snippet, task: PostTask): Promise<Snippet> {
  const { source } = work.bench;
  const divisions = snippet.isPython2 ? divisionsOf(source) : [];
  if (divisions.length === 0) return snippet;
  const lines = applyEdits(source.code, watchDivisions(divisions, watching("divide"))).split("\n");
  const met = new Map<number, Operands>();
  for (const { place, facts } of await watch(work, lines, task))
    met.set(place, met.has(place) ? "both" : facts[0] ? "whole" : "other");
  return withFloorDivision(snippet, divisions, met);
}
