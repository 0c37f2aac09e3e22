import { rewrite } from "../../src/fix/candidates";
import { quoted, replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { isBuiltin } from "../../src/libraries/imports";
import { argumentsOf, calledName, statementOf } from "../../src/python/nodes";
import { descendants, field } from "../../src/python/tree";

const NUMBER = /^'(numpy\.)?(int|float|bool_?)\d*' object is not (subscriptable|iterable)|invalid index to scalar/;

export const oneStepTooMany: ErrorRule = {
  name: "one-step-too-many",
  summary: "Takes out an index, a call, a prefix or a pair of brackets that the value has no need of.",
  example: "scores = [3, 1, 2]\nprint([score[0] * 2 for score in scores])",
  isGuess: true,
  *propose(scene) {
    const { node, source, failure } = scene;
    const value = scene.part("subscript", "value");
    const isItem = value?.type === "subscript" || (value && source.scopes.reaching(value)[0]?.kind === "loop");
    if (value && isItem && NUMBER.test(failure.message)) {
      const twins = descendants(statementOf(node)).filter((one) => one !== node && one.text === node.text);
      const reason = `${quoted(value)} is one number already, with no items of its own.`;
      // Of two indices, either may be the one too many.
      const outer = field(value, "value")?.text.concat(node.text.slice(value.text.length));
      for (const text of outer && value.text.endsWith("[0]") ? [outer, value.text] : [value.text])
        yield rewrite(
          node,
          text,
          reason,
          twins.map((one) => replace(one, text)),
        );
    }
    const [only, ...others] = node.type === "call" ? argumentsOf(node) : [];
    if (only && !others.length && /^(any|all|sum|max|min)$/.test(calledName(node)) && NUMBER.test(failure.message)) {
      if (only.type !== "identifier")
        yield rewrite(node, `(${only.text})`, `${quoted(only)} is one value, and \`${calledName(node)}\` is for many.`);
    }

    for (const culprit of scene.culprits) {
      const loop = source.scopes.reaching(culprit).find((binding) => binding?.kind === "loop")?.owner;
      const zipped = field(loop, "right");
      const [single, second] = zipped && calledName(zipped) === "zip" ? argumentsOf(zipped) : [];
      if (zipped && single && !second) yield rewrite(zipped, single.text, "`zip` puts each item into a tuple.");
      for (const origin of scene.origins(culprit).filter(({ type }) => /^(list|set)$/.test(type))) {
        const [item, more] = origin.children;
        if (item && !more && !/unhashable/.test(failure.message))
          yield rewrite(origin, item.text, `The brackets make a ${origin.type}, and its only item is what is needed.`);
      }
    }

    const name = failure.name ?? "";
    const isPrefix = node.type === "attribute" && failure.type === "AttributeError" && failure.obj?.type === "module";
    if (isPrefix && (source.scopes.global(name)?.bindings.length || isBuiltin(name)))
      yield rewrite(node, name, `\`${name}\` is no part of the module, and needs no prefix.`);
  },
};
