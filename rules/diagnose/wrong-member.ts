import { rewrite } from "../../src/fix/candidates";
import { insert, insertBelow, putFirst, quoted, replace } from "../../src/fix/edit";
import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { nameOf } from "../../src/fix/tests";
import { decoratorsOf, isStore } from "../../src/python/nodes";
import { methodsOf } from "../../src/python/source";
import { ancestor, contains, field, type Node } from "../../src/python/tree";

const REWRITES: Rewrite[] = [
  [
    /'property'/,
    "C.M",
    "C().M",
    "A property has a value only on an object, and `C` is the class.",
    { typed: { C: /^type$/ }, written: { C: /^[A-Z]\w*$/ } },
  ],
];

/** A property keeps its value under another name than its own. */
function* storage({ source, failure }: Scene, definition: Node): Generator<Candidate> {
  const methods = methodsOf(definition);
  for (const getter of methods.filter((one) => decoratorsOf(one).some(({ text }) => text === "@property"))) {
    const name = nameOf(getter);
    const isEndless = failure.type === "RecursionError";
    if (!isEndless && !failure.message.startsWith(`property '${name}' of`)) continue;
    const isWrong = (use: Node) =>
      methods.some((one) => contains(one, use) && (nameOf(one) === name || (!isEndless && isStore(use))));
    const [first, ...others] = source.attributes(name).filter((use) => use.text === `self.${name}` && isWrong(use));
    const reason = `\`self.${name}\` is the property itself, so its value needs another name.`;
    const text = `self._${name}`;
    if (first)
      yield rewrite(
        first,
        text,
        reason,
        others.map((one) => replace(one, text)),
      );
  }
}

function* dataFields({ source, failure }: Scene, definition: Node): Generator<Candidate> {
  if (!decoratorsOf(definition).some(({ text }) => text.includes("dataclass"))) return;
  const fields = source
    .all("assignment")
    .filter((one) => ancestor(one, "class_definition", "function_definition") === definition);
  const [, mutable] = /^mutable default .* for field (\w+)/.exec(failure.message) ?? [];
  const value = field(
    fields.find((one) => field(one, "left")?.text === mutable),
    "right",
  );
  const imported = source.imports.find(({ module }) => module === "dataclasses");
  if (value && imported?.node) {
    const factory = value.text === "[]" ? "list" : value.text === "{}" ? "dict" : `lambda: ${value.text}`;
    const more = imported.member ? [insertBelow(source, imported.node, "from dataclasses import field")] : [];
    const text = `${imported.member ? "" : `${imported.node.text}.`}field(default_factory=${factory})`;
    yield rewrite(value, text, "All objects would share this one value.", more);
  }
  const bare = fields.filter((one) => !field(one, "type")).flatMap((one) => field(one, "left") ?? []);
  if (bare.length && failure.message.startsWith(`${nameOf(definition)}.__init__()`)) {
    const reason = "Only a name with an annotation is a field of a dataclass.";
    yield { edits: bare.map(({ end }) => insert(end, ": object")), title: "Annotated the fields", reason };
  }
}

function* methodKinds({ failure }: Scene, definition: Node): Generator<Candidate> {
  for (const method of methodsOf(definition).filter((one) => failure.message.includes(`.${nameOf(one)}() `))) {
    const [decorator] = decoratorsOf(method);
    const parameters = field(method, "parameters");
    const first = parameters?.children[0]?.text;
    if (decorator?.text === "@staticmethod" && first === "self") {
      const edit = { start: decorator.start, end: method.start, text: "" };
      yield { edits: [edit], title: "Took out `@staticmethod`", reason: "A static method is not given `self`." };
    }
    if (decorator?.text === "@classmethod" && parameters && !/^(cls|self)$/.test(first ?? "")) {
      const edits = [putFirst(parameters, "cls")];
      const reason = "Python passes the class to a class method, as its first argument.";
      yield { edits, title: `Gave ${quoted(nameOf(method))} a \`cls\` parameter`, reason };
    }
  }
}

function* privateName({ source, failure, node }: Scene): Generator<Candidate> {
  const name = field(node, "attribute")?.text ?? "";
  if (failure.type !== "AttributeError" || !/^__.*[^_]$/.test(name)) return;
  const uses = source.all("identifier").filter(({ text }) => text === name);
  if (uses.length < 2) return;
  yield {
    edits: uses.map((one) => replace(one, name.slice(1))),
    title: `Renamed \`${name}\` to \`${name.slice(1)}\``,
    reason: "With two underscores, a name can be reached only from inside its own class.",
  };
}

export const wrongMember: ErrorRule = {
  name: "wrong-member",
  summary:
    "Mends how a class declares a member: a property's storage, a dataclass field, a static method, a private name.",
  example:
    "class Box:\n    def __init__(self, size):\n        self.size = size\n\n    @property\n    def size(self):\n        return self._size\n\nprint(Box(3).size)",
  *propose(scene) {
    yield* fromRewrites(scene, REWRITES);
    yield* privateName(scene);
    for (const definition of scene.source.all("class_definition")) {
      for (const propose of [storage, dataFields, methodKinds]) yield* propose(scene, definition);
    }
  },
};
