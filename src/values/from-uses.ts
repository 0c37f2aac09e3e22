import { isHazardous, namesAPath } from "../libraries/effects";
import { givesUp } from "../python/guards";
import { argumentsOf, calledName, isDisplay, literalOf, literalsIn, operatorOf, stringOf } from "../python/nodes";
import { words } from "../python/table";
import { isA, type Node } from "../python/tree";
import { Usage } from "../python/usage";
import { RESULT } from "../python/uses";
import type { Comparison, Relation, Requirement } from "./constraint";
import type { Literal } from "./shape";
import { testsMissingFunction } from "./tested-function";

export const NEGATED: Record<Relation, Relation> = {
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};
export const MIRRORED: Record<Relation, Relation> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
};
export const isRelation = (op: string): op is Relation => Object.hasOwn(NEGATED, op);

const KEEP_TEXT = words("strip rstrip lstrip lower upper casefold title decode encode replace");
const KEEP_LENGTH = words("map list tuple sorted");

/** The usage of a string together with that of its trimmed and recased copies. */
export function throughCopies(usage: Usage, depth = 0): Usage {
  const copies = KEEP_TEXT.filter((name) => usage.steps.includes(`.${name}`)).map((name) =>
    usage.part(`.${name}`, RESULT),
  );
  return depth > 3 ? usage : usage.with(...copies.map((copy) => throughCopies(copy, depth + 1)));
}

/** The usage, and those of copies that have as many items: `map(int, x)`, `[f(i) for i in x]`. */
function sameLength(usage: Usage, depth = 0): Usage {
  const copies = usage.all("iterate").flatMap(({ node }) => {
    if (node.type === "for_in_clause") return node.parent?.children.length === 2 ? [node.parent] : [];
    return KEEP_LENGTH.includes(calledName(node)) ? [node] : [];
  });
  return usage.with(
    ...copies.slice(0, depth < 2 ? 5 : 0).map((node) => sameLength(Usage.of(usage.source, node), depth + 1)),
  );
}

/** Whether a test should come out true so that the code goes on: not if it guards giving up, or is negated. */
export function shouldHold(test: Node): boolean {
  let holds = true;
  let node = test;
  while (isA(node.parent, "not_operator", "boolean_operator", "parenthesized_expression")) {
    node = node.parent;
    if (node.type === "not_operator") holds = !holds;
  }
  return node.field === "condition" && node.parent && givesUp(node.parent) ? !holds : holds;
}

const shouldFind = ({ node }: { node: Node }): boolean => !operatorOf(node).includes("not in") === shouldHold(node);

function comparisons(usage: Usage): Comparison[] {
  const { source } = usage;
  const compared = usage.all("operator").flatMap(({ op, other, left, node }): Comparison[] => {
    const bound = source.constant(other);
    if (!isRelation(op) || bound === undefined || testsMissingFunction(source, node)) return [];
    const written = left ? op : MIRRORED[op];
    const isLoopBound = node.parent?.type === "while_statement" && op !== "==" && op !== "!=";
    return isLoopBound ? [] : [{ kind: "compare", op: shouldHold(node) ? written : NEGATED[written], bound }];
  });
  const among = [...usage.all("key"), ...usage.all("within").filter(shouldFind)].flatMap(({ other, kind }) => {
    const container = source.resolve(other);
    if (container.type === "dictionary") return container.children.map((pair) => literalOf(pair.children[0]));
    if (kind === "key") return [];
    return isDisplay(container) ? literalsIn(container) : [stringOf(container)?.[0]];
  });
  const listed = usage
    .calls("isin")
    .flatMap((call) => literalsIn(argumentsOf(call).map((node) => source.resolve(node))[0]));
  const options = [...among, ...listed].filter((bound) => bound !== undefined);
  return [...compared, ...options.map((bound): Comparison => ({ kind: "compare", op: "==", bound }))];
}

function sought(usage: Usage): Literal[] {
  const tested = usage.all("contains").filter(shouldFind);
  const searches = usage.calls("index", "remove", "count", "find");
  const nodes = [...tested.map((use) => use.other), ...searches.map((call) => argumentsOf(call)[0])];
  const items = nodes.map((node) => usage.source.constant(node)).filter((value) => value !== undefined);
  return items.filter((item) => !isHazardous(String(item)) || !namesAPath(usage.source, usage.nodes));
}

/** The sizes at which every literal index and unpacking works. */
function sizes(whole: Usage): Requirement[] {
  const usage = sameLength(whole);
  const indexed = usage.all("index").flatMap(({ keys }): Requirement[] => {
    const index = usage.source.constant(keys[0]);
    return typeof index === "number" ? [{ kind: "min-size", size: index < 0 ? -index : Math.floor(index) + 1 }] : [];
  });
  const unpacked = usage
    .all("unpack")
    .map(({ starred, count }): Requirement => ({ kind: starred ? "min-size" : "size", size: count }));
  // The last size counts, and the first unpacking is the one that is sure to run.
  return [...indexed, ...unpacked.reverse()];
}

/** The constraints of origin "use": what the code's own tests, searches and indexes ask of a value. */
export function askedBy(usage: Usage): Requirement[] {
  return [...comparisons(usage), ...sought(usage).map((item): Requirement => ({ kind: "has", item })), ...sizes(usage)];
}
