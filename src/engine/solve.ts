import type { Choice } from "../context/context";
import type { Literal } from "../context/shape";
import {
  argumentsOf,
  calledName,
  isDisplay,
  lastName,
  literalsIn,
  operatorOf,
  receiverOf,
  unwrap,
} from "../syntax/nodes";
import type { Node } from "../syntax/tree";
import { throughCopies } from "../values/make/text";
import { REAL_TYPES } from "../values/types";
import type { Suspect } from "./blame";
import { choiceAt, fromRepr } from "./refine";
import type { Situation } from "./rule";

export interface Edit {
  suspect: Suspect;
  change: Choice;
}

type Solver = Pick<Situation, "source" | "blame">;
/** Each way is a set of edits that together may settle the condition. */
type Ways = Edit[][];

const MAX_WAYS = 6;
const NEGATED: Record<string, string> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
  in: "not in",
  "not in": "in",
  is: "is not",
  "is not": "is",
};
const MIRRORED: Record<string, string> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** Changes to what we supplied that may give a condition the wanted truth value. The condition itself is never touched. */
export function solve(solver: Solver, wrapped: Node, holds: boolean, depth = 0): Ways {
  const node = unwrap(wrapped);
  const [left, right] = node.children;
  if (depth > 6) return [];
  if (node.type === "not_operator" && left) return solve(solver, left, !holds, depth + 1);
  if (node.type === "boolean_operator" && left && right) {
    const [a, b] = [solve(solver, left, holds, depth + 1), solve(solver, right, holds, depth + 1)];
    const both = (operatorOf(node) === "and") === holds && a[0] && b[0] ? [[...a[0], ...b[0]]] : [];
    return [...interleave(a, b).slice(0, 2), ...both, ...interleave(a, b).slice(2)].slice(0, MAX_WAYS);
  }
  if (node.type === "comparison_operator" && left && right) {
    const written = node.tokens[0]?.type ?? "";
    const op = holds ? written : (NEGATED[written] ?? written);
    if (op.endsWith("in")) return membership(solver, left, right, op === "in");
    return [...comparison(solver, left, op, right), ...comparison(solver, right, MIRRORED[op] ?? op, left)];
  }
  const direct = find(solver, node);
  if (direct) return truth(direct, holds).map((change) => [{ suspect: direct, change }]);
  if (node.type === "call") return predicate(solver, node, holds);
  const value = solver.source.resolve(node);
  return value === node ? [] : solve(solver, value, holds, depth + 1);
}

const interleave = (a: Ways, b: Ways): Ways =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, i) => [a[i], b[i]])
    .flat()
    .filter((way) => way !== undefined);
const each = (suspect: Suspect | undefined, ...changes: Choice[]): Ways =>
  suspect ? changes.map((change) => [{ suspect, change }]) : [];

/** The supplied value that an expression is, or is a trimmed or converted copy of. */
function find(solver: Solver, node: Node | undefined, depth = 0): Suspect | undefined {
  if (!node || depth > 4) return undefined;
  const exact = solver.blame.at(node) ?? solver.blame.at(solver.source.resolve(node));
  if (exact) {
    const inner =
      exact.supply.role === "input" ? solver.blame.suspects("value", [node]).find(({ site }) => site.path) : undefined;
    return exact.supply.pinned ? undefined : (inner ?? exact);
  }
  const value = solver.source.resolve(node);
  if (value.type !== "call") return undefined;
  if (/^(int|float|str|list|tuple)$/.test(calledName(value))) return find(solver, argumentsOf(value)[0], depth + 1);
  const owner = find(solver, receiverOf(value), depth + 1);
  return owner && throughCopies(owner.site.usage).nodes.has(value) ? owner : undefined;
}

function truth({ site }: Suspect, holds: boolean): Choice[] {
  if (site.type === "str") return [{ value: holds ? "yes" : "" }];
  if (site.type === "bytes") return [{ size: holds ? 3 : 0 }];
  if (/^(int|float)$/.test(site.type)) return [{ value: Number(holds) }];
  if (/^(list|tuple|set|dict|collections\..*)$/.test(site.type)) return [{ size: holds ? 3 : 0 }];
  return [site.type === "object" && !holds ? { value: null } : { value: holds }];
}

function valueOf(solver: Solver, node: Node): Literal | undefined {
  const shape = find(solver, node)?.site.shape;
  const constant = solver.source.constant(node);
  return constant !== undefined
    ? constant
    : (fromRepr(solver.blame.valueOf(node)?.repr) ?? (shape?.kind === "scalar" ? shape.value : undefined));
}

/** Values for the left side that stand in the relation to the given one. */
function satisfying(op: string, bound: Literal): Literal[] {
  if (/^(==|is|<=|>=)$/.test(op)) return [bound];
  if (typeof bound === "number") return op === "<" ? [bound - 1] : op === ">" ? [bound + 1] : [bound + 1, bound - 1];
  return typeof bound === "boolean" ? [!bound] : [bound === "other" ? "another" : "other"];
}

function comparison(solver: Solver, side: Node, op: string, other: Node): Ways {
  const bound = valueOf(solver, other);
  const resolved = solver.source.resolve(side);
  const [inner] = resolved.type === "call" ? argumentsOf(resolved) : [];
  if (inner && calledName(resolved) === "type") return instance(solver, inner, other, /^(==|is)$/.test(op));
  if (inner && calledName(resolved) === "len") {
    const measured = calledName(other) === "len" ? solver.blame.valueOf(argumentsOf(other)[0] ?? other)?.length : bound;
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
  if (twin)
    return [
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

function membership(solver: Solver, item: Node, container: Node, inside: boolean): Ways {
  const holder = find(solver, container) ?? find(solver, container.type === "call" ? receiverOf(container) : undefined);
  const sought = valueOf(solver, item);
  const written = solver.source.resolve(container);
  const options =
    written.type === "dictionary"
      ? written.children.flatMap((pair) => literalsIn(pair.children[0]))
      : literalsIn(written);
  const byItem = each(
    find(solver, item),
    ...(inside ? options.slice(0, 2) : [typeof options[0] === "number" ? -7 : "other"]).map((value) => ({ value })),
  );
  if (!holder || sought === undefined) return holder && !inside ? [...each(holder, { size: 0 }), ...byItem] : byItem;
  if (holder.site.type === "str") return [...each(holder, { value: inside ? `a ${sought} b` : "other" }), ...byItem];
  const { keys = [], without = [] } = choiceAt(holder);
  const others = (values: Literal[]) => values.filter((value) => value !== sought);
  return [
    ...each(
      holder,
      inside
        ? { keys: [...keys, sought], without: others(without) }
        : { keys: others(keys), without: [...without, sought] },
    ),
    ...byItem,
  ];
}

function instance(solver: Solver, subject: Node, classes: Node, holds: boolean): Ways {
  const suspect = find(solver, subject);
  const nodes = isDisplay(classes) ? classes.children : [classes];
  const real = nodes.flatMap((node) =>
    REAL_TYPES.filter(({ name }) => name.split(".").at(-1) === lastName(node)).map(({ name }) => name),
  );
  if (!suspect || suspect.site.fixed) return [];
  if (!holds)
    return each(
      suspect,
      ...suspect.site.ranked
        .filter(({ type }) => !real.includes(type) && type !== suspect.site.type)
        .slice(0, 2)
        .map(({ type }) => ({ type })),
    );
  // A class that we supplied can be whatever the value already is.
  const invented = nodes.map((node) => find(solver, node)).find(Boolean);
  return [...each(suspect, ...real.map((type) => ({ type }))), ...each(invented, { code: "object" })];
}

function predicate(solver: Solver, call: Node, holds: boolean): Ways {
  const [first, second] = argumentsOf(call);
  const owner = find(solver, receiverOf(call));
  const name = calledName(call);
  if (name === "isinstance" && first && second) return instance(solver, first, second, holds);
  if (/^(len|bool|any|all)$/.test(name) && first) return solve(solver, first, holds, 5);
  if (name === "callable") return each(find(solver, first), { type: holds ? "function" : "int" });
  if (name === "hasattr" && holds)
    return each(find(solver, first), { type: "object", members: literalsIn(second).map(String) });
  if (name === "get" && first) return membership(solver, first, receiverOf(call) ?? call, holds);
  const affix = literalsIn(first)[0];
  if (/^(starts|ends)with$/.test(name))
    return each(owner, { value: !holds ? "other" : name === "startswith" ? `${affix}text` : `text${affix}` });
  if (/^is(digit|numeric|decimal|alpha|upper|lower|space)$/.test(name)) {
    return each(owner, {
      value: holds ? ({ isalpha: "abc", isupper: "ABC", islower: "abc", isspace: " " }[name] ?? "12") : "?!",
    });
  }
  return [];
}
