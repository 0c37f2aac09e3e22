import { unwrap } from "./nodes";
import type { Source } from "./source";
import { field, type Node } from "./tree";

/** The assignments that may have given a name, an attribute or an item its value, nearest first. */
export function assignmentsTo(source: Source, target: Node | undefined): Node[] {
  if (!target) return [];
  const { scopes } = source;
  const same = (left: Node | undefined) =>
    target.type === "identifier"
      ? left?.type === "identifier" && scopes.variableOf(left) === scopes.variableOf(target)
      : left?.text === target.text;
  const all = source.all("assignment").filter((one) => same(field(one, "left")) && field(one, "right"));
  return [...all.filter(({ end }) => end <= target.start).reverse(), ...all.filter(({ end }) => end > target.start)];
}

/** The expressions that a value may have come from, through assignments and arguments. The node itself is first. */
export function originsOf(source: Source, wrapped: Node, depth = 3): Node[] {
  const node = unwrap(wrapped);
  if (depth === 0) return [node];
  const assigned = assignmentsTo(source, node).flatMap((one) => field(one, "right") ?? []);
  const parameter = source.scopes.variableOf(node)?.bindings.find(({ kind }) => kind === "parameter")?.node;
  const pairs = parameter ? source.all("call").flatMap((call) => source.passed(call)) : [];
  const passed = pairs.filter(([, taker]) => taker === parameter).map(([argument]) => argument);
  const further = [...assigned, ...passed].slice(0, 8).flatMap((one) => originsOf(source, one, depth - 1));
  return [...new Set([node, ...further])];
}
