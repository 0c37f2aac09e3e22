import { argumentsOf, calledName, operatorOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import type { Literal } from "../../values/shape";
import type { Suspect } from "../incident";
import { instance } from "./instance";
import { each, find, literalAt, type Solver, type Ways } from "./ways";

/** Values for the left side that stand in the relation to the given one. */
function satisfying(op: string, bound: Literal): Literal[] {
  if (/^(==|is|<=|>=)$/.test(op)) return [bound];
  if (typeof bound === "number") return op === "<" ? [bound - 1] : op === ">" ? [bound + 1] : [bound + 1, bound - 1];
  return typeof bound === "boolean" ? [!bound] : [bound === "other" ? "another" : "other"];
}

export function comparison(solver: Solver, side: Node, op: string, other: Node): Ways {
  const bound = literalAt(solver, other);
  const resolved = solver.source.resolve(side);
  const [inner] = resolved.type === "call" ? argumentsOf(resolved) : [];
  if (inner && calledName(resolved) === "type") return instance(solver, inner, other, /^(==|is)$/.test(op));
  if (inner && calledName(resolved) === "len") {
    const measured =
      calledName(other) === "len" ? solver.incident.valueOf(argumentsOf(other)[0] ?? other)?.length : bound;
    const sizes =
      typeof measured === "number"
        ? satisfying(op, measured).filter((size) => typeof size === "number" && size >= 0)
        : [];
    return each(find(solver, inner), ...sizes.map((size) => ({ size: Number(size) })));
  }
  const [dividend, divisor] = resolved.children;
  const modulus =
    resolved.type === "binary_operator" && operatorOf(resolved) === "%" ? solver.source.constant(divisor) : undefined;
  if (typeof modulus === "number" && typeof bound === "number")
    return each(find(solver, dividend), { value: modulus + bound + (op === "==" ? 0 : 1) });
  const suspect = find(solver, side);
  if (!suspect) return [];
  if (bound === null && op !== "is" && op !== "==") return each(suspect, { type: suspect.site.ranked[0]?.type });
  if (bound !== undefined) {
    const values = satisfying(op, bound).map((value) => (suspect.site.fixed && value !== null ? String(value) : value));
    return each(suspect, ...values.map((value) => ({ value })));
  }
  if (!/^(==|is)$/.test(op)) return each(suspect, { variant: 4 }, { variant: 1 });
  const twin = find(solver, other);
  const same = isInSight(solver, other, suspect) ? each(suspect, { code: other.text }) : [];
  if (same.length && !twin) return same;
  if (twin)
    return [
      ...same,
      [
        { suspect, change: { value: 1 } },
        { suspect: twin, change: { value: 1 } },
      ],
    ];
  const written = solver.source.resolve(other);
  return /^(list|tuple|set|dictionary)$/.test(written.type) &&
    !/[A-Za-z_]/.test(written.text.replace(/(["']).*?\1|None|True|False/g, ""))
    ? each(suspect, { code: written.text })
    : [];
}

/** Whether a dotted name already means something where the suspect is defined, so that it can be the suspect's value. */
function isInSight({ source, context }: Solver, node: Node, { supply, site }: Suspect): boolean {
  const [root = ""] = source.qualified(node) ? node.text.split(".") : [];
  if (supply.role !== "name" || site.fixed || !/^[\w.]+$/.test(node.text)) return false;
  const earlier = context.supplies.slice(0, context.supplies.indexOf(supply));
  return Object.hasOwn(context.imports, root) || earlier.some(({ role, name }) => role === "name" && name === root);
}
