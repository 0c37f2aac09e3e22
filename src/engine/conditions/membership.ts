import { isDisplay, literalsIn, receiverOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import type { Requirement } from "../../values/constraint";
import { sizes, values } from "../../values/constraint";
import type { Literal } from "../../values/shape";
import { list, record } from "../../values/shape";
import { DEFAULT_SIZE } from "../../values/slot";
import { comparison } from "./comparison";
import { each, find, literalAt, type Scope, type Ways } from "./ways";

export function membership(scope: Scope, item: Node, container: Node, inside: boolean): Ways {
  const holder = find(scope, container) ?? find(scope, container.type === "call" ? receiverOf(container) : undefined);
  const sought = literalAt(scope, item);
  const written = scope.source.resolve(container);
  const options =
    written.type === "dictionary"
      ? written.children.flatMap((pair) => literalsIn(pair.children[0]))
      : literalsIn(written);
  const outsider = typeof options[0] === "number" ? -7 : "other";
  const byItem = each(find(scope, item), ...values(inside ? options.slice(0, 2) : [outsider]));
  const [member] = inside && isDisplay(written) && !options.length ? written.children : [];
  if (member) return comparison(scope, item, "==", member);
  if (!holder) return byItem;
  if (holder.site.type === "object" && !inside)
    return each(holder, { kind: "shape", shape: record([]) }, { kind: "shape", shape: list([]) });
  const emptied = inside ? [] : each(holder, ...sizes(0));
  const isText = holder.site.type === "str";
  const holding = (value: Literal): Requirement[] => {
    if (isText) return values([`a ${value} b`]);
    // An earlier test may have emptied it.
    const isEmptied = holder.site.constraints.some((one) => one.kind === "size" && one.size === 0);
    return [{ kind: "has", item: value }, ...(isEmptied ? sizes(DEFAULT_SIZE) : [])];
  };
  if (sought === undefined) {
    const unknown = find(scope, item);
    if (!inside || !unknown) return [...emptied, ...byItem];
    return [
      [
        { suspect: unknown, requirements: values(["key"]) },
        { suspect: holder, requirements: holding("key") },
      ],
    ];
  }
  if (inside) return [[{ suspect: holder, requirements: holding(sought) }], ...byItem];
  if (isText) return [...each(holder, ...values(["other"])), ...byItem];
  return [...each(holder, { kind: "lacks", item: sought }), ...byItem, ...emptied];
}
