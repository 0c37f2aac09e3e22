import type { Shape } from "./shape";

const STRING_LITERAL = /(["'])((?:\\.|(?!\1).)*)\1/g;

/** Every piece of text in a value: its own, or those of its keys, items, members and results. */
export function textsIn(shape: Shape): string[] {
  switch (shape.kind) {
    case "scalar":
      return typeof shape.value === "string" ? [shape.value] : [];
    case "code":
      return [...shape.code.matchAll(STRING_LITERAL)].map(([, , text = ""]) => text);
    case "collection":
      return shape.items.flatMap(textsIn);
    case "dict":
      return shape.entries.flat().flatMap(textsIn);
    case "call":
      return [...shape.args, ...(shape.keywords ?? []).map(([, value]) => value)].flatMap(textsIn);
    case "function":
      return shape.returns ? textsIn(shape.returns) : [];
    case "encoded":
      return textsIn(shape.content);
    default:
      return "members" in shape ? shape.members.flatMap(([, member]) => textsIn(member)) : [];
  }
}
