import type { Choice } from "../context/context";
import type { Literal } from "../context/shape";
import { table } from "../knowledge/table";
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
import { scopeOf } from "../syntax/scopes";
import { descendants, field, type Node } from "../syntax/tree";
import { throughCopies } from "../values/make/text";
import { REAL_TYPES } from "../values/types";
import type { Suspect } from "./blame";
import { choiceAt, fromRepr } from "./refine";
import type { Situation } from "./rule";

export interface Edit {
  suspect: Suspect;
  change: Choice;
}

type Solver = Pick<Situation, "source" | "blame" | "context">;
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

/** Changes to what we supplied that may give a condition the wanted truth value. The condition itself is never touched. */
export function solve(solver: Solver, wrapped: Node, holds: boolean, depth = 0): Ways {
  const node = unwrap(wrapped);
  const [left, right] = node.children;
  if (depth > 6) return [];
  if (node.type === "not_operator" && left) return solve(solver, left, !holds, depth + 1);
  if (node.type === "boolean_operator" && left && right) {
    const [a, b] = [solve(solver, left, holds, depth + 1), solve(solver, right, holds, depth + 1)];
    const both = (operatorOf(node) === "and") === holds && a[0] && b[0] ? [[...fullest(a), ...fullest(b)]] : [];
    return [...interleave(a, b).slice(0, 2), ...both, ...interleave(a, b).slice(2)].slice(0, MAX_WAYS);
  }
  if (node.type === "comparison_operator" && left && right) {
    // Each link of `a < b < c` is a comparison of its own.
    return node.children.slice(1).flatMap((b, i) => {
      const a = node.children[i] ?? left;
      const written = node.tokens[i]?.type ?? "";
      const op = holds ? written : (NEGATED[written] ?? written);
      if (op.endsWith("in")) return membership(solver, a, b, op === "in");
      return [...comparison(solver, a, op, b), ...comparison(solver, b, MIRRORED[op] ?? op, a)];
    });
  }
  if (node.type === "named_expression" && right) return solve(solver, right, holds, depth + 1);
  if (/_comprehension$|^generator_expression$/.test(node.type) && left) {
    const tests = node.children.filter(({ type }) => type === "if_clause").flatMap(({ children }) => children);
    const emptied = each(find(solver, field(right, "right")), { size: 0 });
    return [...[...tests, left].flatMap((test) => solve(solver, test, holds, depth + 1)), ...emptied];
  }
  const direct = find(solver, node);
  if (direct) return truth(direct, holds).map((change) => [{ suspect: direct, change }]);
  if (node.type === "call") return predicate(solver, node, holds, depth);
  const value = solver.source.resolve(node);
  return value === node ? [] : solve(solver, value, holds, depth + 1);
}

const interleave = (a: Ways, b: Ways): Ways =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, i) => [a[i], b[i]])
    .flat()
    .filter((way) => way !== undefined);
const fullest = (ways: Ways): Edit[] => ways.reduce((a, b) => (b.length > a.length ? b : a));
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
  if (site.type === "NoneType" && holds && site.ranked[0]) return [{ type: site.ranked[0].type }];
  if (!holds) return site.type === "bool" ? [{ value: false }] : [{ value: null }];
  // Any other value is true as it stands, and may be needed for more than the test.
  return /^(bool|NoneType)$/.test(site.type) ? [{ value: true }] : [];
}

function literalAt(solver: Solver, node: Node): Literal | undefined {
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
  const bound = literalAt(solver, other);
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

function membership(solver: Solver, item: Node, container: Node, inside: boolean): Ways {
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

function instance(solver: Solver, subject: Node, classes: Node, holds: boolean): Ways {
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

function predicate(solver: Solver, call: Node, holds: boolean, depth: number): Ways {
  const [first, second] = argumentsOf(call);
  const owner = find(solver, receiverOf(call));
  const name = calledName(call);
  if (name === "isinstance" && first && second) return instance(solver, first, second, holds);
  if (name === "issubclass" && holds) return each(find(solver, second), { code: "object" });
  if (/^(len|bool|any|all)$/.test(name) && first) return solve(solver, first, holds, depth + 1);
  const own = solver.source.definitionOf(field(call, "function"));
  if (own?.type === "function_definition") {
    const returns = descendants(own).filter((node) => node.type === "return_statement" && scopeOf(node) === own);
    return returns
      .flatMap(({ children: [value] }) => (value ? solve(solver, value, holds, depth + 2) : []))
      .slice(0, MAX_WAYS);
  }
  if (name === "callable") return each(find(solver, first), { type: holds ? "function" : "int" });
  if (name === "hasattr")
    return each(
      find(solver, first),
      holds ? { type: "object", members: literalsIn(second).map(String) } : { code: "object()" },
    );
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
