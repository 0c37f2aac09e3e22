import { ancestor, field, type Node } from "../python/tree";
import { account } from "./origin";
import { ANY, type Cause, cause, live, part, type Scene, typeOf, withType } from "./scene";
import { code, count, is, kind } from "./words";

const container = (scene: Scene) => part(scene, "subscript", "value");
const index = (scene: Scene) => part(scene, "subscript", "subscript");

/** The right side of the assignment whose targets failed to unpack. */
function unpacked({ node }: Scene): Node | undefined {
  return node?.parent?.type === "assignment" ? field(node.parent, "right") : undefined;
}

function notIterable(scene: Scene, type: string): string {
  const { node } = scene;
  // In `for pair in zip(a, b)` it is an argument that has no items, not the result.
  const takesItems = /^(?:i?zip|enumerate|list|set|tuple|sorted|reversed|map|filter|iter|sum|min|max)$/.test(
    part(scene, "call", "function")?.text ?? "",
  );
  const isLooped = !takesItems && node?.field === "right" && /^for_/.test(node.parent?.type ?? "");
  const looped = isLooped ? node : (part(scene, "for_statement", "right") ?? withType(scene, type));
  const advice = type === "int" && isLooped ? ` To count up to it, use ${code(`range(${node.text})`)}.` : "";
  return `${account(scene, looped, type)} It has no items to go through.${advice}`;
}

function wrongIndex(scene: Scene, type: string, indexType: string): string {
  const [target, position] = [container(scene), index(scene)];
  const rule = `${is(scene, target, type)}, so it takes a whole number in \`[]\``;
  if (indexType === "tuple")
    return `${rule}, not several${scene.where}. Write \`[i][j]\`, or check for a missing comma between two lists.`;
  const loop = position && ancestor(position, "for_statement");
  const overItems = loop && field(loop, "left")?.text === position.text && field(loop, "right")?.text === target?.text;
  let advice = "";
  if (overItems) advice = ` The loop on line ${loop.line} gives the items themselves, not their positions.`;
  else if (indexType === "float") advice = " Divide with `//`, or use `int()`.";
  else if (position?.type === "string") advice = " Only a dictionary has names for keys.";
  return `${rule}, but ${is(scene, position, indexType).replace(/^The value/, "the index")}${scene.where}.${advice}`;
}

export const containerCauses: Cause[] = [
  cause("TypeError", /^(?:'(.+?)' object|type '(.+?)') is not subscriptable/, (scene, type) => {
    let advice = "It has no items to take with `[]`.";
    if (/function|method/.test(type))
      return `${is(scene, container(scene), type)}${scene.where}. Call it with round brackets, not square ones.`;
    if (/^(?:dict_\w+|map|filter|zip|set|generator)$/.test(type))
      advice = "It has no positions, so make a `list()` of it first.";
    return `${account(scene, container(scene), type || "type")} ${advice}`;
  }),
  cause("TypeError", /^'(.+?)' object (?:does not|doesn't) support item (?:assignment|deletion)/, (scene, type) => {
    const advice = /^(?:str|tuple|bytes|range)$/.test(type)
      ? "It cannot be changed in place: build a new one, or use a list."
      : "It has no items to set with `[]`.";
    return `${account(scene, container(scene), type)} ${advice}`;
  }),
  cause(
    "TypeError",
    /^(list|tuple|string|byte|range) indices must be integers(?: or slices)?, not '?([\w.]+)/,
    (scene, type, indexType) => wrongIndex(scene, { string: "str", byte: "bytes" }[type] ?? type, indexType),
  ),
  cause(
    "TypeError",
    /^slice indices must be integers/,
    ({ node, where }) =>
      `A bound of the slice ${node ? `in ${code(node)}` : "used"}${where} is not a whole number. \`/\` always gives a float, so divide with \`//\`.`,
  ),
  cause("TypeError", /^'(.+?)' object is not iterable/, notIterable),
  cause(
    "TypeError",
    /^argument of type '(.+?)' is not/,
    (scene, type) =>
      `${account(scene, scene.node?.children.at(-1), type)} \`in\` needs something with items to search.`,
  ),
  cause(
    "TypeError",
    /^'in <string>' requires string as left operand, not (\S+)/,
    (scene, type) => `${account(scene, scene.node?.children[0], type)} Only a string can be looked for in a string.`,
  ),
  cause(
    "TypeError",
    /^'(.+?)' object is not an iterator/,
    (scene, type) =>
      `${account(scene, withType(scene, type), type)} \`next()\` needs an iterator, which \`iter()\` makes.`,
  ),
  cause(
    "TypeError",
    /^cannot unpack non-iterable (\S+) object/,
    (scene, type) =>
      `${account(scene, unpacked(scene), type)} One value cannot be split among ${scene.node ? code(scene.node) : "several names"}.`,
  ),
  cause("TypeError", /unhashable type: '(.+?)'/, (scene, type) => {
    const culprit = withType(scene, type);
    const subject =
      culprit && typeOf(scene, culprit)
        ? account(scene, culprit, type)
        : `A key or set item${scene.where} is ${kind(type)}.`;
    const instead = { list: " Use a tuple.", set: " Use a `frozenset`." }[type] ?? "";
    return `${subject} Only a value that cannot change can be a dictionary key or a set item.${instead}`;
  }),
  cause(
    "TypeError",
    /^'(.+?)' object does not support the context manager/,
    (scene, type) =>
      `${account(scene, scene.node, type)} \`with\` needs something that can be opened and closed, such as a file.`,
  ),
  cause(
    "ValueError",
    /^(too many|not enough) values to unpack \(expected (\d+)(?:, got (\d+))?/,
    (scene, _, wanted, got) => {
      const source = unpacked(scene);
      const has = got ? count(got, "value") : "more";
      return `${scene.node ? code(scene.node) : "The assignment"}${scene.where} needs ${count(wanted, "value")}, but ${source ? code(source) : "the item"} has ${has}.`;
    },
  ),
  cause("IndexError", /index out of range/, (scene) => {
    const [target, position] = [container(scene), index(scene)];
    if (!target || !position) return undefined;
    const length = live(scene, target)?.length;
    const value = live(scene, position)?.repr;
    const asked = value && value !== position.text ? `${code(position)}, which is ${value}` : code(position);
    const grows = scene.failure.message.includes("assignment") ? " To add an item, use `.append()`." : "";
    if (length === undefined) return `${code(target)}${scene.where} has no item at ${asked}.${grows}`;
    const size = length === 0 ? "is empty" : `has ${count(length, "item")}, the last at index ${length - 1}`;
    return `${code(target)} ${size}, so there is nothing${scene.where} at ${asked}.${grows}`;
  }),
  cause("KeyError", ANY, (scene) => {
    const [target, { key }] = [container(scene), scene.failure];
    if (!target || !key) return undefined;
    const value = live(scene, target);
    const holds = value?.type === "dict" && value.repr.length <= 60 ? ` It is ${code(value.repr)}.` : "";
    return `${code(target)} has no ${typeOf(scene, target) === "DataFrame" ? "column" : "key"} ${code(key)}${scene.where}.${holds}`;
  }),
  cause(
    "RuntimeError",
    /^(\w+) changed size during iteration/,
    ({ where }, what) =>
      `The loop${where} adds to or removes from the ${what.toLowerCase()} that it is going through. Loop over a copy, made with \`list()\`.`,
  ),
];
