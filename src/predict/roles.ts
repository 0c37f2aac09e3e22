import { contains, field, type Node } from "../python/tree";
import { calleeName, kinds, moduleOf, operatorOf } from "./kinds";
import type { Outline } from "./outline";
import { tagged } from "./words";

/** A long list has many neighbours, and the first few say enough. */
const MAX_NEIGHBOURS = 3;
const MAX_ARGUMENTS = 8;
const WRAPPERS = /^(parenthesized_expression|argument_list|keyword_argument)$/;

/** The expression or statement that does something with a node. */
export function userOf(node: Node): Node | null {
  let user = node.parent;
  while (user && WRAPPERS.test(user.type)) user = user.parent;
  return user;
}

function positionOf(node: Node, call: Node): string {
  if (node.parent?.type === "keyword_argument") return field(node.parent, "name")?.text ?? "";
  const given = field(call, "arguments")?.children.slice(0, MAX_ARGUMENTS) ?? [];
  return String(given.findIndex((argument) => contains(argument, node)));
}

/** What is done with a node: "len(0)", ".append", "[slice]", "+ left". */
export function roleOf(node: Node, snippet: Outline): string {
  const user = userOf(node);
  if (!user) return "top";
  if (user.type === "attribute") return `.${field(user, "attribute")?.text}`;
  if (user.type === "call") {
    return node.field === "function" ? "called" : `${calleeName(user, snippet)}(${positionOf(node, user)})`;
  }
  if (user.type === "subscript" && node.field === "value") {
    return `[${user.children.slice(1, MAX_NEIGHBOURS + 1).map((index) => index.type)}]`;
  }
  if (/operator$|^augmented/.test(user.type)) {
    return `${operatorOf(user)} ${node === user.children[0] ? "left" : "right"}`;
  }
  return `${user.type} ${node.field ?? ""}`;
}

/** The values beside a node: the other operand, the other arguments, the object whose method takes it. */
export function neighboursOf(node: Node): Node[] {
  const user = userOf(node);
  if (!user || /statement$|clause$|^attribute$/.test(user.type)) return [];
  const beside = user.type === "call" ? (field(user, "arguments")?.children ?? []) : user.children;
  const receiver = user.type === "call" ? field(field(user, "function"), "object") : undefined;
  return [...(receiver ? [receiver] : []), ...beside.slice(0, MAX_NEIGHBOURS)].filter((n) => !contains(n, node));
}

/** The role of a use, the roles of the expressions around it, and what is beside it. */
export function roleFeatures(use: Node, snippet: Outline): string[] {
  const role = roleOf(use, snippet);
  const user = userOf(use);
  if (!user) return [];
  const second = roleOf(user, snippet);
  const third = roleOf(userOf(user) ?? user, snippet);
  const module = user.type === "call" ? moduleOf(field(user, "function"), snippet) : undefined;
  const beside = neighboursOf(use).flatMap((node) => kinds(node, snippet));
  return [
    `role:${role}`,
    `in:${user.type} ${use.field}`,
    `then:${second}`,
    `later:${third}`,
    `path:${role}>${second}`,
    `path:${role}>${second}>${third}`,
    ...(module ? [`given to:${module}`, `given to:${module} ${positionOf(use, user)}`] : []),
    ...tagged(`beside ${user.type}`, beside),
    ...tagged(`beside ${role}`, beside),
    ...tagged("compared or combined with", /operator$|^augmented/.test(user.type) ? beside : []),
    ...tagged(
      `then ${role} beside`,
      neighboursOf(user).flatMap((node) => kinds(node, snippet)),
    ),
  ];
}

/** Where the value goes next: a parameter of the snippet's function, another variable, or a loop's variable. */
export function flowOf(use: Node, snippet: Outline): { name: string; scope?: Node; item: boolean } | undefined {
  const user = userOf(use);
  const target = field(user, "left");
  if (use.field === "right" && target && /^(assignment|for_statement|for_in_clause)$/.test(user?.type ?? "")) {
    return { name: target.text, item: user?.type !== "assignment" };
  }
  if (user?.type !== "call" || use.field === "function") return undefined;
  const scope = snippet.functions.get(field(user, "function")?.text ?? "");
  const parameter = field(scope, "parameters")?.children[Number(positionOf(use, user))];
  return parameter && { name: (parameter.children[0] ?? parameter).text, scope, item: false };
}
