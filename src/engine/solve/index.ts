import type { Choice } from "../../program/context";
import { argumentsOf, calledName, literalsIn, operatorOf, receiverOf, unwrap } from "../../python/nodes";
import { scopeOf } from "../../python/scopes";
import { descendants, field, type Node } from "../../python/tree";
import type { Suspect } from "../incident";
import { comparison } from "./comparison";
import { instance } from "./instance";
import { membership } from "./membership";
import { type Edit, each, find, type Solver, type Ways } from "./ways";

export type { Edit };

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
