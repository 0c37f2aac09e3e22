import { argumentsOf, calledName, literalsIn, operatorOf, receiverOf, unwrap } from "../../python/nodes";
import { scopeOf } from "../../python/scopes";
import { table } from "../../python/table";
import { COMPREHENSIONS, descendants, field, type Node } from "../../python/tree";
import { members, type Requirement, sizes, types, values } from "../../values/constraint";
import { isRelation, MIRRORED, NEGATED } from "../../values/from-uses";
import { OBJECT } from "../../values/kind";
import { isContainer } from "../../values/kinds";
import { inTurns } from "../../values/lists";
import { DEFAULT_SIZE } from "../../values/slot";
import type { Suspect } from "../incident";
import type { SiteChange } from "../refine";
import { comparison, likeliestType } from "./comparison";
import { instance } from "./instance";
import { membership } from "./membership";
import { each, find, type Scope, type Ways } from "./ways";

const MAX_WAYS = 6;
/** Text that passes each test of a string. */
const PASSING = table<string>([
  ["isdigit isnumeric isdecimal", "12"],
  ["isalpha islower", "abc"],
  ["isupper", "ABC"],
  ["isspace", " "],
]);

/** Constraints on what we supplied that may give a condition the wanted truth value. The condition itself is never touched. */
export function waysToSettle(scope: Scope, wrapped: Node, holds: boolean, depth = 0): Ways {
  const node = unwrap(wrapped);
  const [left, right] = node.children;
  if (depth > 6) return [];
  if (node.type === "not_operator" && left) return waysToSettle(scope, left, !holds, depth + 1);
  if (node.type === "boolean_operator" && left && right) {
    const [a, b] = [waysToSettle(scope, left, holds, depth + 1), waysToSettle(scope, right, holds, depth + 1)];
    const both = (operatorOf(node) === "and") === holds && a[0] && b[0] ? [[...fullest(a), ...fullest(b)]] : [];
    return [...inTurns([a, b]).slice(0, 2), ...both, ...inTurns([a, b]).slice(2)].slice(0, MAX_WAYS);
  }
  if (node.type === "comparison_operator" && left && right) {
    // Each link of `a < b < c` is a comparison of its own.
    return node.children.slice(1).flatMap((b, i) => {
      const a = node.children[i] ?? left;
      const written = node.tokens[i]?.type ?? "";
      if (written.endsWith("in")) return membership(scope, a, b, (written === "in") === holds);
      const relation = isRelation(written) ? written : written === "is" ? "==" : "!=";
      const op = holds ? relation : NEGATED[relation];
      return [...comparison(scope, a, op, b), ...comparison(scope, b, MIRRORED[op], a)];
    });
  }
  if (node.type === "named_expression" && right) return waysToSettle(scope, right, holds, depth + 1);
  if (COMPREHENSIONS.some((type) => type === node.type) && left) {
    const tests = node.children.filter(({ type }) => type === "if_clause").flatMap(({ children }) => children);
    const emptied = each(find(scope, field(right, "right")), ...sizes(0));
    return [...[...tests, left].flatMap((test) => waysToSettle(scope, test, holds, depth + 1)), ...emptied];
  }
  const direct = find(scope, node);
  if (direct) return each(direct, ...truth(direct, holds));
  if (node.type === "call") return predicate(scope, node, holds, depth);
  const value = scope.source.resolve(node);
  return value === node ? [] : waysToSettle(scope, value, holds, depth + 1);
}

const fullest = (ways: Ways): SiteChange[] => ways.reduce((a, b) => (b.length > a.length ? b : a));

function truth(suspect: Suspect, holds: boolean): Requirement[] {
  const { type } = suspect.site;
  if (type === "str") return values([holds ? "yes" : ""]);
  if (type === "bool") return values([holds]);
  if (type === "int" || type === "float") return values([Number(holds)]);
  if (type === "bytes" || isContainer(type)) return sizes(holds ? DEFAULT_SIZE : 0);
  if (!holds) return values([null]);
  // Any other value is true as it stands, and may be needed for more than the test.
  return type === "NoneType" ? [...likeliestType(suspect), ...values([true])].slice(0, 1) : [];
}

function predicate(scope: Scope, call: Node, holds: boolean, depth: number): Ways {
  const [first, second] = argumentsOf(call);
  const owner = find(scope, receiverOf(call));
  const name = calledName(call);
  if (name === "isinstance" && first && second) return instance(scope, first, second, holds);
  if (name === "issubclass" && holds) return each(find(scope, second), { kind: "code", code: "object" });
  if (["len", "bool", "any", "all"].includes(name) && first) return waysToSettle(scope, first, holds, depth + 1);
  const own = scope.source.definitionOf(field(call, "function"));
  if (own?.type === "function_definition") {
    const returns = descendants(own).filter((node) => node.type === "return_statement" && scopeOf(node) === own);
    return returns
      .flatMap(({ children: [value] }) => (value ? waysToSettle(scope, value, holds, depth + 2) : []))
      .slice(0, MAX_WAYS);
  }
  const subject = find(scope, first);
  if (name === "callable") return each(subject, ...types(holds ? "function" : "int"));
  if (name === "hasattr" && subject) {
    const requirements = [...types(OBJECT), ...members(...literalsIn(second).map(String))];
    return holds ? [[{ suspect: subject, requirements }]] : each(subject, { kind: "code", code: "object()" });
  }
  if (name === "get" && first) return membership(scope, first, receiverOf(call) ?? call, holds);
  const affix = literalsIn(first)[0] ?? "";
  if (name === "startswith") return each(owner, ...values([holds ? `${affix}text` : "other"]));
  if (name === "endswith") return each(owner, ...values([holds ? `text${affix}` : "other"]));
  const passing = PASSING.get(name);
  return passing ? each(owner, ...values([holds ? passing : "?!"])) : [];
}
