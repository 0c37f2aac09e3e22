import { calledName, isBytes, lastName, operatorOf, receiverOf } from "../python/nodes";
import type { Source } from "../python/source";
import { field, fields, isA, type Node } from "../python/tree";
import { isKnownModule, isStandard, topOf } from "./imports";
import { LITERAL_TYPES } from "./literal-types";
import { CLASS_NOTES, CLASSES, fullName, hasMember, membersOf } from "./members";
import { suggestedType } from "./names";
import { signatureOf } from "./signatures";

const MAX_DEPTH = 12;

/** The type of an expression, where the code alone shows it. */
export function evidentType(source: Source, expression: Node | undefined): string | undefined {
  const type = typeAt(source, expression, 0);
  return CLASS_NOTES.get(type ?? "")?.shortName ?? type;
}

/** The class whose method a call calls. */
export function receiverType(source: Source, call: Node): string | undefined {
  const owner = ownerType(source, receiverOf(call), calledName(call), 0);
  return owner && hasMember(owner, calledName(call)) ? owner : undefined;
}

/** The type that a method of the class returns, or that a field or a column of it has. */
function memberType(type: string, name: string): string | undefined {
  const owner = fullName(type);
  return hasMember(owner, name) ? signatureOf(`${owner}.${name}`)?.result : CLASS_NOTES.get(owner)?.column;
}

function typeAt(source: Source, expression: Node | undefined, depth: number): string | undefined {
  if (!expression || depth > MAX_DEPTH) return undefined;
  const node = source.resolve(expression);
  const inner = (child: Node | undefined) => typeAt(source, child, depth + 1);
  switch (node.type) {
    case "call":
      return resultType(source, node, depth + 1);
    case "attribute": {
      const owner = ownerType(source, field(node, "object"), lastName(node), depth + 1);
      return owner && !membersOf(owner).methods.has(lastName(node)) ? memberType(owner, lastName(node)) : undefined;
    }
    case "subscript": {
      const owner = ownerType(source, field(node, "value"), "", depth + 1);
      const column = CLASS_NOTES.get(owner ?? "")?.column;
      const [key, second] = fields(node, "subscript");
      if (!column || second) return owner === "str" ? owner : undefined;
      if (inner(key) === "str") return column;
      return inner(key) === "list" || isA(key, "slice", "comparison_operator") ? owner : undefined;
    }
    case "unary_operator":
      return inner(node.children[0]);
    case "binary_operator": {
      const [left, right] = node.children.map(inner);
      if (operatorOf(node) === "+") return left ?? right;
      return left === "str" || left === "list" || left === right ? left : undefined;
    }
    default:
      return isBytes(node) ? "bytes" : LITERAL_TYPES.get(node.type);
  }
}

/** Like `typeAt`, but believes a name such as `df` or `text` if its class has the member, or columns. */
function ownerType(source: Source, node: Node | undefined, member: string, depth: number): string | undefined {
  const evident = typeAt(source, node, depth);
  if (evident || !isA(node, "identifier") || isKnownModule(source.qualified(node))) return evident;
  const suggested = fullName(suggestedType(node.text) ?? "");
  const isImported = source.scopes.reaching(node)[0]?.kind === "import";
  const fits = membersOf(suggested).methods.has(member) || CLASS_NOTES.get(suggested)?.column;
  return fits && !isImported ? suggested : undefined;
}

function resultType(source: Source, call: Node, depth: number): string | undefined {
  const [callee, receiver, name] = [field(call, "function"), receiverOf(call), calledName(call)];
  const named = signatureOf(source.qualified(callee));
  const within = source.qualified(receiver);
  const isModule = isKnownModule(isStandard(topOf(within)) ? within : topOf(within));
  if (named || !receiver || isModule) return named?.result;
  const owner = ownerType(source, receiver, name, depth);
  if (!owner && source.all("function_definition").some((own) => field(own, "name")?.text === name)) return undefined;
  if (!owner) return signatureOf(`.${name}`)?.result ?? likelyResult(name);
  return membersOf(owner).methods.has(name) ? memberType(owner, name) : undefined;
}

const libraryOf = (type: string) => (type.includes(".") && !isStandard(topOf(type)) ? topOf(type) : type);

/** What a method of an unknown value gives, if the classes that have it agree. Within a library, the first decides. */
function likelyResult(method: string): string | undefined {
  const owners = CLASSES.filter((type) => !CLASS_NOTES.get(type)?.derived && membersOf(type).methods.has(method));
  const [first, ...others] = owners
    .filter((type) => owners.find((other) => libraryOf(other) === libraryOf(type)) === type)
    .map((type) => memberType(type, method));
  return others.every((result) => result === first) ? first : undefined;
}
