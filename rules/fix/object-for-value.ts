import { rewrite } from "../../src/fix/candidates";
import { insert, quoted, tight } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { nameOf } from "../../src/fix/tests";
import { calledName, isStore, keywordsOf, lastName, stringOf } from "../../src/syntax/nodes";
import { descendants, field, type Node } from "../../src/syntax/tree";

/** The attributes that the class's methods set. */
function fieldsOf(definition: Node): string[] {
  const stores = descendants(definition).filter((one) => field(one, "object")?.text === "self" && isStore(one));
  return [...new Set(stores.map(lastName))];
}

function* reachInside(scene: Scene, definition: Node): Generator<Candidate> {
  const { node, failure } = scene;
  const [name, fields] = [nameOf(definition), fieldsOf(definition)];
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
  const objects = scene
    .mayBe(
      name,
      subject ? [subject] : node.field === "right" && /not iterable/.test(failure.message) ? [node] : scene.operands,
    )
    .filter(({ text }) => text !== "self" || subject);
  const [first, ...others] = objects.map((one) => ({ one, text: `${tight(one)}.${only}` }));
  if (!first) return;
  const reason = `${quoted(first.one)} is a \`${name}\`, and the value that is needed is its \`${only}\`.`;
  yield rewrite(
    first.one,
    first.text,
    reason,
    others.map(({ one: { start, end }, text }) => ({ start, end, text })),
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
