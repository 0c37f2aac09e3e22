import { rewrite } from "../../src/fix/candidates";
import { insert, quoted, replace, tight } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { nameOf } from "../../src/fix/tests";
import { calledName, isStore, keywordsOf, lastName, stringOf } from "../../src/python/nodes";
import { onSelf } from "../../src/python/source";
import { field, type Node } from "../../src/python/tree";

function* reachInside(scene: Scene, definition: Node): Generator<Candidate> {
  const { node, failure } = scene;
  const name = nameOf(definition);
  const fields = [...new Set(onSelf(definition).filter(isStore).map(lastName))];
  const key = stringOf(scene.part("subscript", "subscript"));
  const isEnum = /Enum\b/.test(field(definition, "superclasses")?.text ?? "");
  // With several attributes, none can be preferred.
  const only = isEnum ? "value" : fields.length === 1 ? fields[0] : undefined;
  const subject = scene.part("subscript", "value") ?? scene.part("attribute", "object");
  if (subject && key && fields.includes(key))
    yield rewrite(node, `${tight(subject)}.${key}`, `A \`${name}\` is not a dict, and \`${key}\` is its attribute.`);
  if (!only) return;
  const list = field(node, "arguments");
  if (list?.children.length && /^(sorted|sort|min|max)$/.test(calledName(node)) && !keywordsOf(node).has("key")) {
    const title = `Compared by \`${only}\``;
    const edits = [insert(list.end - 1, `, key=lambda item: item.${only}`)];
    yield { edits, title, reason: `Python does not know how to order \`${name}\` objects.` };
  }
  const isMethodOfField = failure.type === "AttributeError" && node.field === "function";
  if (failure.type !== "TypeError" && !isMethodOfField) return;
  const isLoopedOver = node.field === "right" && /not iterable/.test(failure.message);
  const suspects = subject ? [subject] : isLoopedOver ? [node] : scene.operands;
  const [first, ...others] = scene.mayBe(name, suspects).filter(({ text }) => text !== "self" || subject);
  if (!first) return;
  const inside = (one: Node) => `${tight(one)}.${only}`;
  const reason = `${quoted(first)} is a \`${name}\`, and the value that is needed is its \`${only}\`.`;
  yield rewrite(
    first,
    inside(first),
    reason,
    others.map((one) => replace(one, inside(one))),
  );
}

export const objectForValue: ErrorRule = {
  name: "object-for-value",
  summary: "Reaches into an object of the snippet's own class that is used as if it were the value that it holds.",
  example: "class Bag:\n    def __init__(self):\n        self.items = ['pen', 'key']\n\nbag = Bag()\nprint(len(bag))",
  isGuess: true,
  *propose(scene) {
    for (const definition of scene.source.all("class_definition")) {
      if (scene.failure.message.includes(`'${nameOf(definition)}'`)) yield* reachInside(scene, definition);
    }
  },
};
