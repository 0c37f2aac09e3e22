import type { Source } from "../../python/source";
import type { Block, Snippet } from "../snippet";
import { NameBinder } from "./bind-names";
import { bindLabelled, bindUnlabelled } from "./bind-world";
import type { Datum } from "./datum";
import type { Known } from "./missing-name";
import { placeBlocks } from "./placed-block";

/** Any of a block's keys beside a name is a hint. */
const SLIGHT_FIT = 0.1;

/** Sorts the blocks of a post into the data that its code lacks, and the results that it shows. The surest signs go first. */
export function bindData(snippet: Snippet, source: Source, known: Known): { data: Datum[]; results: Block[] } {
  const placedBlocks = placeBlocks(snippet, source);
  if (placedBlocks.length === 0) return { data: [], results: [] };
  const data: Datum[] = [];
  const left = () => placedBlocks.filter(({ block }) => !data.some((datum) => datum.block === block));
  const names = new NameBinder(placedBlocks, source, known);
  data.push(...bindLabelled(left(), source));
  data.push(...names.byName(left()));
  data.push(...names.byKeys(left(), 1));
  data.push(...bindUnlabelled(left(), source, data));
  data.push(...names.byKeys(left(), SLIGHT_FIT));
  data.push(...names.byElimination(left()));
  // Only the first sample is run, so what stands below a second is for another input.
  const isSampled = data.some(({ role }) => role === "input");
  const end =
    (isSampled && left().find(({ block }) => block.purpose === "input")?.block.line) || Number.POSITIVE_INFINITY;
  const results = left().filter(({ isResult, block }) => isResult && !block.isForeign && block.line < end);
  return { data: data.sort((a, b) => a.block.line - b.block.line), results: results.map(({ block }) => block) };
}
