import type { Failure } from "../engine/runner";
import type { Node } from "../python/tree";
import { attributeCauses } from "./attributes";
import { callCauses } from "./calls";
import { containerCauses } from "./containers";
import { generalCauses, generalForm } from "./general";
import { libraryCauses } from "./libraries";
import { nameCauses } from "./names";
import { operatorCauses } from "./operators";
import { sceneOf } from "./scene";

const CAUSES = [
  ...generalCauses,
  ...libraryCauses,
  ...nameCauses,
  ...attributeCauses,
  ...operatorCauses,
  ...containerCauses,
  ...callCauses,
];

/** A sentence or two on why this code failed, with its own names and values. Backticks mark code. */
export function explain(failure: Failure, _code: string, tree: Node): string {
  const scene = sceneOf(failure, tree);
  for (const { type, pattern, say } of CAUSES) {
    const match = failure.classes.includes(type) && pattern.exec(failure.message);
    const said = match && say(scene, ...Array.from(match.slice(1), (group) => group ?? ""));
    if (said) return said;
  }
  return generalForm(scene);
}
