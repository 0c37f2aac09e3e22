import type { Fault, Protocol } from "../python/fault";
import { argumentsOf, calledName, isStore, keywordsOf, operatorOf, receiverOf } from "../python/nodes";
import type { Source } from "../python/source";
import { field, isA, type Node } from "../python/tree";

type Found = (Node | undefined)[];

const passed = (call: Node): Found => [...argumentsOf(call), ...keywordsOf(call).values(), receiverOf(call)];
const allPassed = (source: Source): Found =>
  source.all("call").flatMap((call) => (calledName(call) === "print" ? [] : passed(call)));
const containers = (source: Source, isWritten: boolean): Found =>
  source.all("subscript").flatMap((node) => (isStore(node) === isWritten ? field(node, "value") : []));
const operations = (source: Source) => source.all("binary_operator", "comparison_operator", "augmented_assignment");
const searches = (source: Source) =>
  source.all("comparison_operator").filter((node) => operatorOf(node).endsWith("in"));

const looped = (source: Source): Found => [
  ...source.all("for_statement", "for_in_clause").map((loop) => field(loop, "right")),
  ...source
    .all("assignment")
    .flatMap((node) =>
      isA(field(node, "left"), "pattern_list", "tuple_pattern", "list_pattern") ? field(node, "right") : [],
    ),
];

/** Where Python itself asks a value for each protocol. */
const ASKED: Partial<Record<Protocol, (source: Source) => Found>> = {
  call: (source) => source.all("call").map((call) => field(call, "function")),
  subscript: (source) => containers(source, false),
  "set-item": (source) => containers(source, true),
  iterate: looped,
  unpack: looped,
  contains: (source) => searches(source).map(({ children }) => children.at(-1)),
  length: (source) => source.all("call").flatMap((call) => (calledName(call) === "len" ? argumentsOf(call) : [])),
  with: (source) =>
    source.all("with_item").map(({ children: [item] }) => (isA(item, "as_pattern") ? item?.children[0] : item)),
  hash: (source) => [
    ...source.all("subscript").map((node) => field(node, "subscript")),
    ...source.all("pair").map((node) => field(node, "key")),
    ...source.all("set").flatMap(({ children }) => children),
    ...searches(source).map(({ children }) => children[0]),
  ],
};

function ownOperands(source: Source, fault: Fault): Found {
  const sidesOf = (...operators: string[]) =>
    operations(source)
      .filter((node) => operators.some((operator) => operatorOf(node).startsWith(operator)))
      .flatMap(({ children }) => children);
  const subscripts = () => source.all("subscript").flatMap(({ children }) => children);
  switch (fault.kind) {
    case "attribute":
      return source.attributes(fault.name).map((node) => field(node, "object"));
    case "protocol":
      return ASKED[fault.protocol]?.(source) ?? [];
    case "operands":
      return sidesOf(fault.operator);
    case "type":
      return fault.role === "index" ? subscripts() : [];
    case "index":
    case "key":
      return subscripts();
    case "unpack":
      return looped(source);
    case "zero":
      return sidesOf("/", "%");
    case "truth":
      return source.all("if_statement", "elif_clause", "while_statement").map((node) => field(node, "condition"));
    default:
      return [...sidesOf(""), ...subscripts(), ...source.all("assert_statement", "raise_statement")];
  }
}

/** The expressions whose values could bring the fault about: those that Python itself works on, then all arguments. */
export function placesOf(source: Source, fault: Fault): Node[] {
  const own = ownOperands(source, fault);
  // The code that names the attribute is there to see, so no library needs to be suspected.
  const isExact = fault.kind === "attribute" && own.length > 0;
  return [...new Set([...own, ...(isExact ? [] : allPassed(source))])].filter((node) => node !== undefined);
}
