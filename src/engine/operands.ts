import { type Fault, isKind } from "../python/fault";
import { guardsOf } from "../python/guards";
import { argumentsOf, calledName, keywordsOf, receiverOf, statementOf } from "../python/nodes";
import type { Source } from "../python/source";
import { field, isA, type Node } from "../python/tree";

/** These give one number, whatever they are given. */
const COUNTS = new Set(["len", "int", "float", "ord", "round", "randint"]);
/** These call what they are given. */
const CALLERS = new Set(["sorted", "max", "min", "list"]);

/** Where the fault is met: by the snippet's own operation, or further down, in what it called. */
export interface Place {
  source: Source;
  node: Node;
  fault: Fault;
  isInSnippet: boolean;
}

const some = (...nodes: (Node | undefined)[]) => nodes.filter((node) => node !== undefined);
const splatsOf = (call: Node) =>
  field(call, "arguments")?.children.filter((one) => isA(one, "list_splat", "dictionary_splat")) ?? [];

/** How many arguments a call has does not depend on what they are. */
export const isMiscount = ({ node, fault, isInSnippet }: Place): boolean =>
  fault.kind === "arguments" && isInSnippet && !splatsOf(node).length;

/** The values that the failing operation worked on. */
export function operandsOf(place: Place): Node[] {
  const { node, fault } = place;
  const statement = statementOf(node);
  if (statement.type === "assert_statement" && fault.kind === "raise") return some(statement.children[0]);
  if (statement.type === "raise_statement" && !isKind(fault, "name", "attribute")) {
    const conditions = guardsOf(statement).map(({ condition }) => condition);
    if (fault.kind === "type" && fault.wanted === "exception") return [...conditions, ...statement.children];
    if (node === statement || fault.kind !== "arguments") return conditions;
  }
  if (fault.kind === "zero" && isA(node, "binary_operator", "augmented_assignment")) return some(field(node, "right"));
  switch (node.type) {
    case "attribute":
      return some(field(node, "object"));
    case "subscript":
      return subscriptOperands(place);
    case "call":
      return callOperands(place);
    case "pattern_list":
    case "tuple_pattern":
    case "list_pattern": {
      let owner = node;
      while (owner.parent && owner.field !== "left") owner = owner.parent;
      return some(field(owner.parent, "right"));
    }
    case "class_definition":
      return field(node, "superclasses")?.children ?? [];
    case "for_statement":
    case "while_statement":
    case "if_statement":
      return some(field(node, "right"), field(node, "condition"));
    case "identifier":
    case "module":
      return node.parent ? [node] : [];
    default:
      return node.children;
  }
}

function subscriptOperands({ node, fault }: Place): Node[] {
  const [container, index] = [field(node, "value"), field(node, "subscript")];
  const measured = index?.type === "call" && calledName(index) === "len" ? argumentsOf(index)[0] : undefined;
  // No sequence has an item at its own length.
  if (fault.kind === "index" && measured && measured.text === container?.text) return [];
  return fault.kind === "protocol" && fault.protocol !== "hash" ? some(container) : node.children;
}

function callOperands(place: Place): Node[] {
  const { source, node, fault, isInSnippet } = place;
  const callee = field(node, "function");
  const protocol = fault.kind === "protocol" ? fault.protocol : undefined;
  // In `for i in len(items)` it is the loop that fails, at the span of the call.
  if (protocol === "iterate" && node.field === "right" && COUNTS.has(calledName(node))) return [node];
  if (protocol === "call" && isInSnippet && !CALLERS.has(source.qualified(callee))) return some(callee);
  if (isMiscount(place)) return source.definitionOf(callee) ? [] : some(receiverOf(node), callee);
  const spread = splatsOf(node).map(({ children }) => children[0]);
  const given = some(...argumentsOf(node), ...keywordsOf(node).values(), ...spread).sort((a, b) => a.start - b.start);
  return some(...given, receiverOf(node), callee);
}
