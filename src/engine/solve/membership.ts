import { isDisplay, literalsIn, receiverOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import type { Literal } from "../../values/shape";
import { choiceAt } from "../refine";
import { comparison } from "./comparison";
import { each, find, literalAt, type Solver, type Ways } from "./ways";

export function membership(solver: Solver, item: Node, container: Node, inside: boolean): Ways {
  const holder = find(solver, container) ?? find(solver, container.type === "call" ? receiverOf(container) : undefined);
  const sought = literalAt(solver, item);
  const written = solver.source.resolve(container);
  const options =
    written.type === "dictionary"
      ? written.children.flatMap((pair) => literalsIn(pair.children[0]))
      : literalsIn(written);
  const byItem = each(
    find(solver, item),
    ...(inside ? options.slice(0, 2) : [typeof options[0] === "number" ? -7 : "other"]).map((value) => ({ value })),
  );
  const [member] = inside && isDisplay(written) && !options.length ? written.children : [];
  if (member) return comparison(solver, item, "==", member);
  if (!holder) return byItem;
  if (holder.site.type === "object" && !inside)
    return each(holder, { type: "dict", size: 0 }, { type: "list", size: 0 });
  if (sought === undefined) {
    const unknown = find(solver, item);
    if (!inside || !unknown) return inside ? byItem : [...each(holder, { size: 0 }), ...byItem];
    const change = holder.site.type === "str" ? { value: "a key" } : { keys: ["key"], size: undefined };
    return [
      [
        { suspect: unknown, change: { value: "key" } },
        { suspect: holder, change },
      ],
    ];
  }
  if (holder.site.type === "str") return [...each(holder, { value: inside ? `a ${sought} b` : "other" }), ...byItem];
  const { keys = [], without = [] } = choiceAt(holder);
  const others = (values: Literal[]) => values.filter((value) => value !== sought);
  return [
    ...each(
      holder,
      inside
        ? { keys: [...keys, sought], without: others(without), size: choiceAt(holder).size || undefined }
        : { keys: others(keys), without: [...without, sought] },
    ),
    ...byItem,
    ...(inside ? [] : each(holder, { size: 0 })),
  ];
}
