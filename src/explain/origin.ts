import { ancestor, descendants, field, type Node } from "../python/tree";
import { assignmentTo, definitionOf, type Scene } from "./scene";
import { code, is, kind } from "./words";

/** Why a well-known function or method gives None. */
const GIVES_NONE: [RegExp, string][] = [
  [/\.sort$/, "sorts in place and returns None"],
  [/\.(?:append|extend|insert|remove|reverse|update|add|clear|discard)$|\bshuffle$/, "works in place and returns None"],
  [/^print$/, "only shows its text and returns None"],
  [/\.(?:match|search|fullmatch)$/, "returns None when nothing matches"],
  [/\.(?:find|select_one|fetchone)$/, "returns None when it finds nothing"],
  [/\.get$|\bgetenv$/, "returns None when the key is missing"],
  [/\.(?:pack|grid|place)$/, "places the widget and returns None"],
];
const CALLABLE = /^(?:function|method|builtin_function_or_method)$/;

/** A sentence on what a value is, and where the code shows it, how it came to be that. */
export function account(scene: Scene, node: Node | undefined, type: string): string {
  const assignment = assignmentTo(scene, node);
  const source = field(assignment, "right") ?? node;
  const fact = `${is(scene, node, type)}${scene.where}`;
  if (!node || !source) return `A value used${scene.where} is ${kind(type)}.`;
  const why = type === "NoneType" ? whyNone(scene, source) : undefined;
  if (why) return assignment ? `${code(source)} ${why}, so ${fact}.` : `${code(source)}${scene.where} ${why}.`;
  if (CALLABLE.test(type) && source.type !== "call" && source.type !== "lambda") {
    return `${fact}, not its result: ${code(`${source.text}()`)} would call it.`;
  }
  if (type === "str" && field(source, "function")?.text === "input")
    return `${fact}, as \`input()\` always returns text.`;
  return assignment ? `${fact}, after ${code(assignment)} on line ${assignment.line}.` : `${fact}.`;
}

function whyNone(scene: Scene, source: Node): string | undefined {
  const callee = source.type === "call" ? field(source, "function")?.text : undefined;
  if (!callee) return undefined;
  if (/\binplace *= *True/.test(source.text)) return "works in place and returns None";
  const definition = definitionOf(scene, callee);
  if (definition?.type !== "function_definition") return GIVES_NONE.find(([pattern]) => pattern.test(callee))?.[1];
  const returns = descendants(definition).some(
    (node) =>
      node.type === "return_statement" &&
      node.children.length > 0 &&
      ancestor(node, "function_definition") === definition,
  );
  return returns ? "took a path that returns no value" : "has no `return` with a value and gives None";
}
