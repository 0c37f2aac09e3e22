import type { Failure, Frame, Value } from "../engine/runner";
import { LITERAL_TYPES } from "../libraries/literal-types";
import { ancestor, descendants, field, type Node, nodeAt } from "../python/tree";

/** A failure, and where in the snippet it happened. */
export interface Scene {
  failure: Failure;
  tree: Node;
  /** The innermost frame in the snippet, and the expression or statement that failed there. */
  frame: Frame | undefined;
  node: Node | undefined;
  /** " on line 3", or nothing when the failure has no place in the snippet. */
  where: string;
}

/** One reason for an error. It is given the groups of its pattern, and declines by returning nothing. */
export interface Cause {
  type: string;
  pattern: RegExp;
  say(scene: Scene, ...groups: string[]): string | undefined;
}

export function cause(type: string, pattern: RegExp, say: Cause["say"]): Cause {
  return { type, pattern, say };
}

export const ANY = /(?:)/;

export function sceneOf(failure: Failure, tree: Node): Scene {
  const frame = failure.frames.findLast(({ file }) => file === "main.py");
  const found = frame && nodeAt(tree, frame.span);
  const node = found?.parent ? found : undefined;
  return { failure, tree, frame, node, where: frame ? ` on line ${frame.span.line}` : "" };
}

/** A child of the failing node, when that node is of the type. */
export function part({ node }: Scene, type: string, name: string): Node | undefined {
  return node?.type === type ? field(node, name) : undefined;
}

export function argumentsOf(scene: Scene): Node[] {
  return part(scene, "call", "arguments")?.children ?? [];
}

/** The value that the node had when the code failed, if it could be read. */
export function live({ frame }: Scene, node: Node | undefined): Value | undefined {
  return node && frame?.operands.find(({ text }) => text === node.text)?.value;
}

export function typeOf(scene: Scene, node: Node | undefined): string | undefined {
  return live(scene, node)?.type.split(".").at(-1) ?? LITERAL_TYPES.get(node?.type ?? "");
}

/** The part of the failing expression that has the type. Failing that, the only argument whose type is unknown. */
export function withType(scene: Scene, type: string): Node | undefined {
  const { node } = scene;
  if (!node) return undefined;
  const bare = type.split(".").at(-1);
  const parts = node.type === "call" ? argumentsOf(scene) : descendants(node);
  const unknown = argumentsOf(scene).filter((argument) => !typeOf(scene, argument));
  return parts.find((each) => typeOf(scene, each) === bare) ?? (unknown.length === 1 ? unknown[0] : undefined);
}

/** The assignment that most likely gave a name or attribute its value: the last one above it in a scope that it sees. */
export function assignmentTo({ tree }: Scene, target: Node | undefined): Node | undefined {
  if (!target) return undefined;
  const scope = ancestor(target, "function_definition");
  const all = descendants(tree).filter(
    (node) => node.type === "assignment" && field(node, "left")?.text === target.text && field(node, "right"),
  );
  if (target.type === "attribute") return all.length === 1 ? all[0] : undefined;
  const local = all.findLast((node) => ancestor(node, "function_definition") === scope && node.end <= target.start);
  if (local || !scope) return local;
  const parameters = descendants(field(scope, "parameters") ?? target);
  if (parameters.some(({ text }) => text === target.text)) return undefined;
  return all.findLast((node) => !ancestor(node, "function_definition", "class_definition"));
}

/** The `def` or `class` of a name, which may be qualified as in "Shape.area". */
export function definitionOf({ tree }: Scene, qualified: string): Node | undefined {
  const [name, owner] = qualified.split(".").reverse();
  const all = descendants(tree).filter(
    (node) => node.type.endsWith("_definition") && field(node, "name")?.text === name,
  );
  return all.findLast((node) => field(ancestor(node, "class_definition"), "name")?.text === owner) ?? all.at(-1);
}
