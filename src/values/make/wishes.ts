import { givesUp } from "../../python/guards";
import { argumentsOf, isDisplay, literalOf, literalsIn, numberOf, stringOf } from "../../python/nodes";
import type { Node } from "../../python/tree";
import { Usage } from "../../python/usage";
import type { Literal } from "../shape";

/** Whether a test should come out true so that the code goes on: not if it guards giving up, or is negated. */
export function shouldHold(test: Node): boolean {
  let holds = true;
  let node = test;
  for (
    ;
    node.parent && /^(not_operator|boolean_operator|parenthesized_expression)$/.test(node.parent.type);
    node = node.parent
  ) {
    if (node.parent.type === "not_operator") holds = !holds;
  }
  return node.field === "condition" && node.parent && givesUp(node.parent) ? !holds : holds;
}

/** Literals that the code hopes to find the value equal to. */
export function hopedFor(usage: Usage): Literal[] {
  const { source } = usage;
  const compared = usage
    .all("operator")
    .filter((use) => (use.op === "==" || use.op === "!=") && (use.op === "==") === shouldHold(use.node));
  const among = [
    ...usage.all("key"),
    ...usage.all("within").filter((use) => !/\bnot in\b/.test(use.node.text) === shouldHold(use.node)),
  ];
  const keys = among.flatMap(({ other, kind }) => {
    const container = source.resolve(other);
    if (container.type === "dictionary") return container.children.map((pair) => literalOf(pair.children[0]));
    if (kind === "key") return [];
    return isDisplay(container) ? literalsIn(container) : [stringOf(container)?.[0]];
  });
  const listed = usage
    .calls("isin")
    .flatMap((call) => literalsIn(argumentsOf(call).map((node) => source.resolve(node))[0]));
  return [...compared.map((use) => source.constant(use.other)), ...keys, ...listed].filter(
    (value) => value !== undefined,
  );
}

/** Literals that the code looks for inside the value. */
export function soughtIn(usage: Usage, ...methods: string[]): Literal[] {
  const tested = usage.all("contains").filter((use) => !/\bnot in\b/.test(use.node.text) === shouldHold(use.node));
  const nodes = [...tested.map((use) => use.other), ...usage.calls(...methods).map((call) => argumentsOf(call)[0])];
  return nodes.map((node) => usage.source.constant(node)).filter((value) => value !== undefined);
}

/** The usage, and those of copies that have as many items: `map(int, x)`, `[f(i) for i in x]`. */
function sameLength(usage: Usage, depth = 0): Usage {
  const copies = usage.all("iterate").flatMap(({ node }) => {
    if (node.type === "for_in_clause") return node.parent?.children.length === 2 ? [node.parent] : [];
    return /^(map|list|tuple|sorted)\(/.test(node.text) ? [node] : [];
  });
  return usage.with(
    ...copies.slice(0, depth < 2 ? 5 : 0).map((node) => sameLength(Usage.of(usage.source, node), depth + 1)),
  );
}

/** The least length at which every literal index and unpacking works. */
export function lengthNeeded(whole: Usage): number {
  const usage = sameLength(whole);
  const indexes = usage.all("index").map((use) => numberOf(use.keys[0] && usage.source.resolve(use.keys[0])) ?? 0);
  return Math.max(
    0,
    ...indexes.map((i) => (i < 0 ? -i : Math.floor(i) + 1)),
    ...usage.all("unpack").map((use) => use.count),
  );
}

export const exactLength = (usage: Usage): number | undefined =>
  sameLength(usage)
    .all("unpack")
    .find((use) => !use.starred)?.count;
