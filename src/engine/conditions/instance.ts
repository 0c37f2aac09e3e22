import { isDisplay, lastName } from "../../python/nodes";
import { lastPart, table } from "../../python/table";
import type { Node } from "../../python/tree";
import { types } from "../../values/constraint";
import { REAL_KINDS } from "../../values/kinds";
import { each, find, type Scope, type Ways } from "./ways";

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

export function instance(scope: Scope, subject: Node, classes: Node, holds: boolean): Ways {
  const suspect = find(scope, subject);
  const nodes = isDisplay(classes) ? classes.children : [classes];
  const real = nodes.flatMap(
    (node) =>
      CONCRETE.get(lastName(node)) ??
      REAL_KINDS.map(({ type }) => type).filter((type) => lastPart(type) === lastName(node)),
  );
  // A class that we supplied can be whatever the value already is.
  const invented = nodes.map((node) => find(scope, node)).find(Boolean);
  const widened = each(invented, holds ? { kind: "code", code: "object" } : { kind: "type", type: "class" });
  if (!suspect || suspect.site.fixed) return widened;
  if (!holds) {
    const ranked = suspect.site.ranked.map(({ type }) => type);
    const others = ranked.filter(
      (type) => ![...real, suspect.site.type].includes(type) && !type.startsWith("collections."),
    );
    return [...widened, ...each(suspect, ...types(...others.slice(0, 2)))];
  }
  const own = nodes.filter((node) => scope.source.definitionOf(node)?.type === "class_definition");
  return [...each(suspect, ...types(...real, ...(suspect.supply.above ? own.map(lastName) : []))), ...widened];
}
