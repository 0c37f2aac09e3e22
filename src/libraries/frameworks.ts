import type { Source } from "../python/source";
import { LIBRARIES } from "./known";
import type { Framework } from "./set-up/set-up";

const found = new WeakMap<Source, Framework[]>();

/** The libraries in the snippet that may need setting up. */
export function frameworksOf(source: Source): Framework[] {
  const used = found.get(source) ?? LIBRARIES.flatMap(({ setUp }) => (setUp?.isUsedBy(source) ? setUp : []));
  found.set(source, used);
  return used;
}
