import { rewrite } from "../../src/fix/candidates";
import { putFirst, quoted, replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { calledName, isStore, lastName, receiverOf } from "../../src/python/nodes";
import { isMethod, parametersOf, type Source } from "../../src/python/source";
import { ancestor, field, type Node } from "../../src/python/tree";

const dropFirst = ({ children: [first, second] }: Node) => ({
  start: first?.start ?? 0,
  end: second?.start ?? first?.end ?? 0,
  text: "",
});

/** The name of the last object that the snippet makes of the class. */
function instancesOf(source: Source, { text }: Node): string[] {
  const made = source.all("assignment").filter((one) => field(field(one, "right"), "function")?.text === text);
  return made.slice(-1).flatMap((one) => field(one, "left")?.text ?? []);
}

export const missingSelf: ErrorRule = {
  name: "missing-self",
  summary: "Adds the `self` that a method, a call or an attribute lacks, or takes out one too many.",
  example: "class Dog:\n    def bark():\n        print('Woof')\n\nDog().bark()",
  *propose(scene) {
    const { source, node, failure } = scene;
    const [, called = "", problem] = scene.says("TypeError", /(\w+)\(\) (takes|missing|got multiple)/) ?? [];
    const given = scene.part("call", "arguments");
    for (const definition of source.all("function_definition").filter((one) => nameOf(one) === called)) {
      const parameters = field(definition, "parameters") as Node;
      const hasSelf = parameters.children[0]?.text === "self";
      if (problem !== "missing" && isMethod(definition) && !hasSelf) {
        const reason = "Python passes the object itself to a method, as its first argument.";
        yield { edits: [putFirst(parameters, "self")], title: `Gave \`${called}\` a \`self\` parameter`, reason };
      }
      if (problem === "missing" && !isMethod(definition) && hasSelf) {
        const reason = `\`${called}\` is not inside a class, so nothing fills its \`self\`.`;
        yield { edits: [dropFirst(parameters)], title: `Took \`self\` out of \`${called}\``, reason };
      }
    }
    const receiver = given && receiverOf(node);
    if (given && problem && problem !== "missing" && given.children[0]?.text === "self") {
      yield {
        edits: [dropFirst(given)],
        title: "Took `self` out of the call",
        reason: "Python passes `self` for you.",
      };
    }
    if (given && receiver && problem === "missing" && scene.typeOf(receiver)?.match(/^type$|Meta$/)) {
      const reason = `${quoted(receiver)} is the class, and \`${calledName(node)}\` needs an object of it.`;
      const inside = ancestor(node, "class_definition");
      if (inside && nameOf(inside) === receiver.text && called === "__init__")
        yield rewrite(receiver, "super()", "The class calls its own `__init__`, where its parent's is meant.");
      else if (inside) yield { edits: [putFirst(given, "self")], title: `Passed \`self\` to \`${called}\``, reason };
      for (const instance of instancesOf(source, receiver)) yield rewrite(receiver, instance, reason);
      for (const origin of called === "__init__" ? [] : scene.origins(receiver).reverse())
        yield rewrite(origin, `${origin.text}()`, reason);
    }

    const name = failure.name ?? "";
    const holder = scene.part("attribute", "object");
    const method = ancestor(node, "function_definition");
    const isParameter = method && parametersOf(method).some(({ text }) => text === name);
    if (holder?.text === "self" && failure.type === "AttributeError" && isParameter) {
      yield rewrite(node, name, `\`${name}\` is a parameter here, not an attribute.`);
    }
    if (holder && scene.says("AttributeError", /^type object/) && source.attributes(name).some(isStore)) {
      const reason = `${quoted(holder)} is the class, and \`${name}\` belongs to an object of it.`;
      if (ancestor(node, "class_definition")) yield rewrite(holder, "self", reason);
      for (const instance of instancesOf(source, holder)) yield rewrite(holder, instance, reason);
      for (const origin of scene.origins(holder).reverse()) yield rewrite(origin, `${origin.text}()`, reason);
    }
    // With a default in its place, a missing `self` shows only when the object is used as that value.
    const first = field(method, "parameters");
    const owner = method && isMethod(method) ? ancestor(method, "class_definition") : undefined;
    if (owner && first && first.children[0]?.text !== "self" && failure.message.includes(`'${nameOf(owner)}'`)) {
      const reason = "Python passes the object itself to a method, as its first argument.";
      yield {
        edits: [putFirst(first, "self")],
        title: `Gave \`${nameOf(first.parent as Node)}\` a \`self\` parameter`,
        reason,
      };
    }
    if (owner && method && holder?.text === "self" && failure.obj && !failure.obj.classes.includes(nameOf(owner))) {
      const reason = `Called on the class, \`${nameOf(method)}\` takes its first argument for \`self\`.`;
      const classes = source
        .callers(method)
        .flatMap((call) => receiverOf(call) ?? [])
        .filter((one) => source.definitionOf(one));
      for (const one of classes.slice(0, 1))
        for (const object of ancestor(one, "class_definition")
          ? ["self"]
          : [...instancesOf(source, one), `${one.text}()`])
          yield rewrite(one, object, reason);
    }
    if (failure.type !== "AttributeError" || lastName(node) !== name) return;
    for (const assignment of source.all("assignment")) {
      const [left, method] = [field(assignment, "left"), ancestor(assignment, "function_definition")];
      if (left?.text !== name || !method || !isMethod(method)) continue;
      const uses = source.scopes.variableOf(left);
      const edits = [left, ...(uses?.bindings[0]?.kind === "parameter" ? [] : (uses?.reads ?? []))].map((one) =>
        replace(one, `self.${name}`),
      );
      yield {
        edits,
        title: `Changed \`${name}\` to \`self.${name}\``,
        reason: `Without \`self.\`, \`${name}\` is gone when \`${nameOf(method)}\` ends.`,
      };
    }
  },
};
