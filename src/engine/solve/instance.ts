import { table } from "../../libraries/table";
import { isDisplay, lastName } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { REAL_TYPES } from "../../values/types";
import { each, find, type Solver, type Ways } from "./ways";

/** A real type for each abstract class. */
const CONCRETE = table<string>([
  ["Mapping MutableMapping", "dict"],
  ["Sequence MutableSequence Iterable Collection Sized", "list"],
  ["Number Integral Real", "int"],
  ["Callable FunctionType", "function"],
  ["Iterator", "iterator"],
  ["PathLike PurePath", "pathlib.Path"],
  ["type", "class"],
  ["Exception BaseException", "Exception"],
]);

export function instance(solver: Solver, subject: Node, classes: Node, holds: boolean): Ways {
  const suspect = find(solver, subject);
  const nodes = isDisplay(classes) ? classes.children : [classes];
  const real = nodes.flatMap(
    (node) =>
      CONCRETE.get(lastName(node)) ??
      REAL_TYPES.filter(({ name }) => name.split(".").at(-1) === lastName(node)).map(({ name }) => name),
  );
  // A class that we supplied can be whatever the value already is.
  const invented = nodes.map((node) => find(solver, node)).find(Boolean);
  const widened = each(invented, holds ? { code: "object" } : { type: "class" });
  if (!suspect || suspect.site.fixed) return widened;
  if (!holds)
    return [
      ...widened,
      ...each(
        suspect,
        ...suspect.site.ranked
          .filter(({ type }) => !real.includes(type) && type !== suspect.site.type && !type.startsWith("collections."))
          .slice(0, 2)
          .map(({ type }) => ({ type })),
      ),
    ];
  const own = nodes.filter((node) => solver.source.definitionOf(node)?.type === "class_definition");
  const types = [...real, ...(suspect.supply.above ? own.map(lastName) : [])];
  return [...each(suspect, ...types.map((type) => ({ type }))), ...widened];
}
