import { rewrite } from "../../src/fix/candidates";
import { insert, insertAbove, marginOf, replace } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { BINARY_METHODS } from "../../src/libraries/operators";
import { argumentsOf, calledName, callOf, isStore, lastName } from "../../src/python/nodes";
import { methodsOf, onSelf, parametersOf } from "../../src/python/source";
import { field, type Node } from "../../src/python/tree";

function* missingAttribute({ source, failure, node }: Scene, definition: Node): Generator<Candidate> {
  const name = failure.name ?? "";
  const initializer = methodsOf(definition).find((one) => nameOf(one) === "__init__");
  const first = initializer && firstStatement(initializer);
  const isParameter = parametersOf(definition).some(({ text }) => text === name);
  const isSetLater = onSelf(definition).some((one) => lastName(one) === name && isStore(one));
  if (!first || callOf(node) || !(isParameter || isSetLater)) return;
  const reason = isParameter
    ? `\`__init__\` is given \`${name}\`, and never keeps it.`
    : `\`${name}\` is read before any method has set it.`;
  for (const value of isParameter ? [name] : ["None", "0"]) {
    const line = `self.${name} = ${value}`;
    yield { edits: [insertAbove(source, first, line)], title: `Added \`${line}\` to \`__init__\``, reason };
  }
}

function* missingInitializer({ source, node }: Scene, definition: Node): Generator<Candidate> {
  const known = new Set([...methodsOf(definition).map(nameOf), ...onSelf(definition).filter(isStore).map(lastName)]);
  const names = [...new Set(onSelf(definition).map(lastName))].filter((name) => !known.has(name));
  const first = firstStatement(definition);
  if (!first || !names.length || names.length !== argumentsOf(node).length) return;
  const margin = marginOf(source, first);
  const body = names.map((name) => `\n${margin}${margin}self.${name} = ${name}`).join("");
  yield {
    edits: [insert(first.start, `def __init__(self, ${names.join(", ")}):${body}\n\n${margin}`)],
    title: `Gave \`${nameOf(definition)}\` an \`__init__\``,
    reason: "It is given as many values as its methods read and nothing sets.",
  };
}

export const incompleteClass: ErrorRule = {
  name: "incomplete-class",
  summary:
    "Adds what a class lacks: an attribute that `__init__` should keep, `__init__` itself, or a reflected operator.",
  example: "class Dog:\n    def __init__(self, name, age):\n        self.name = name\n\nprint(Dog('Rex', 3).age)",
  *propose(scene) {
    const { source, failure } = scene;
    if (failure.type === "AttributeError")
      for (const definition of scene.classesNamed(failure.obj?.type)) yield* missingAttribute(scene, definition);
    for (const definition of scene.classesNamed(scene.says("TypeError", /^(\w+)\(\) takes no arguments/)?.[1]))
      yield* missingInitializer(scene, definition);

    const [, operator = "", right] = scene.says("TypeError", /operand type\(s\) for ([+*]): '\w+' and '(\w+)'/) ?? [];
    const special = BINARY_METHODS[operator];
    for (const method of scene
      .classesNamed(right)
      .flatMap(methodsOf)
      .filter((one) => nameOf(one) === `__${special}__`)) {
      const line = `__r${special}__ = __${special}__`;
      const reason = `With the object on the right of \`${operator}\`, Python looks for \`__r${special}__\`.`;
      yield {
        edits: [insert(method.end, `\n\n${marginOf(source, method)}${line}`)],
        title: `Added \`${line}\``,
        reason,
      };
    }

    for (const definition of scene.classesNamed(scene.says("TypeError", /for \+: 'int' and '(\w+)'/)?.[1])) {
      const [items, start] = calledName(scene.node) === "sum" ? argumentsOf(scene.node) : [];
      const reason = `\`sum\` starts from 0, which cannot be added to a \`${nameOf(definition)}\`.`;
      if (items?.type === "identifier" && !start)
        yield rewrite(scene.node, `sum(${items.text}[1:], ${items.text}[0])`, reason);
    }

    const methodLike = (one: Node) => /^\(\s*self\b/.test(field(one, "parameters")?.text ?? "");
    for (const definition of /NoneType|positional argument/.test(failure.message)
      ? source.all("function_definition")
      : []) {
      const [keyword, parameters] = [definition.tokens[0], field(definition, "parameters")];
      if (!keyword || !parameters || methodLike(definition) || !methodsOf(definition).some(methodLike)) continue;
      if (field(definition, "body")?.children.some(({ type }) => type === "return_statement")) continue;
      const reason = "It holds methods, but `def` makes it a function.";
      yield { edits: [replace(keyword, "class")], title: `Made \`${nameOf(definition)}\` a class`, reason };
    }
  },
};
