import { rewrite, rewriteAll } from "../../src/fix/candidates";
import { insertAbove, quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { isBuiltin } from "../../src/libraries/imports";
import { keywordsOf, lastName } from "../../src/python/nodes";
import { field, type Node } from "../../src/python/tree";

const FUNCTION = /\b(builtin_function_or_method|function|method|type)\b/;

const topOf = (node: Node): Node => (node.parent?.parent ? topOf(node.parent) : node);

export const missingCall: ErrorRule = {
  name: "missing-call",
  summary: "Calls a function that was only named, names one that was called too soon, or reaches into a module for it.",
  example: "line = 'a b c'\nfor word in line.split:\n    print(word)",
  *propose(scene) {
    const { source, node, failure, operands } = scene;
    const callee = scene.part("call", "function");
    const object = failure.type === "AttributeError" ? scene.part("attribute", "object") : undefined;
    if (callee && scene.says("TypeError", /^'module' object is not callable/)) {
      const member = lastName(callee);
      const reason = `${quoted(callee)} is the module, and what can be called is inside it.`;
      for (const name of [member, member.charAt(0).toUpperCase() + member.slice(1)])
        yield rewrite(callee, `${callee.text}.${name}`, reason);
    }
    const bases = scene.says("TypeError", /^module(\.__init__)?\(\) takes at most/)
      ? scene.part("class_definition", "superclasses")
      : undefined;
    for (const base of bases?.children ?? []) {
      yield rewrite(
        base,
        `${base.text}.${lastName(base)}`,
        `${quoted(base)} is the module, and the class is inside it.`,
      );
    }
    const inner = scene.says("TypeError", /^'module' object is not callable/) ? field(callee, "attribute") : undefined;
    if (inner) {
      const capital = inner.text.charAt(0).toUpperCase() + inner.text.slice(1);
      yield rewrite(inner, capital, `${quoted(inner)} is a module, and the class is written with a capital.`);
    }
    if (object && failure.obj?.type === "module" && failure.obj.name === "datetime") {
      yield rewrite(
        object,
        `${object.text}.datetime`,
        `${quoted(object)} is the module, and \`${failure.name}\` belongs to the class of the same name.`,
      );
    }
    if (object && failure.name && failure.obj?.name === failure.name && failure.obj?.type !== "module") {
      yield rewrite(node, object.text, `${quoted(object)} was imported from its module already.`);
    }
    if (object && failure.obj?.name === "datetime" && /^(timedelta|timezone)$/.test(failure.name ?? "")) {
      const reason = `${quoted(object)} is the class, and \`${failure.name}\` belongs to the module of the same name.`;
      yield rewrite(node, failure.name ?? "", reason, [
        insertAbove(source, topOf(node), `from datetime import ${failure.name}`),
      ]);
    }
    if (scene.says("AttributeError", /attribute '\w+' is read-only/) && node.parent?.type === "assignment") {
      const given = field(node.parent, "right")?.text ?? "";
      if (given.startsWith("("))
        yield rewrite(
          node.parent,
          node.text + given,
          `${quoted(node)} is a method, and the \`=\` tries to replace it.`,
        );
    }
    const key = callee && keywordsOf(node).get("key");
    if (key?.type === "call" && /not callable|missing 1 required/.test(failure.message)) {
      yield rewrite(
        key,
        field(key, "function")?.text ?? "",
        "`key` takes the function itself, and calls it for each item.",
      );
    }
    if (!/^(TypeError|AttributeError)$/.test(failure.type) || !FUNCTION.test(failure.message)) return;
    // It may have been put in a list, far from where it fails.
    const uncalled = source
      .attributes(failure.obj?.name ?? "")
      .filter((one) => one.parent?.type === "argument_list" && source.definitionOf(one));
    yield* rewriteAll(uncalled, "$()", "Without brackets, the method itself is passed on, and never called.");
    const suspects = [object, ...operands].filter(
      (one) =>
        one &&
        /^(identifier|attribute|subscript)$/.test(one.type) &&
        FUNCTION.test(scene.typeOf(one) ?? "function") &&
        (one !== node || !object),
    );
    for (const suspect of suspects) {
      const named = suspect ? scene.origins(suspect).filter(({ type }) => /^(identifier|attribute)$/.test(type)) : [];
      // A builtin's name here is more likely a variable that the snippet never got round to defining.
      for (const origin of named.filter(({ text }) => text === "input" || !isBuiltin(text)).reverse())
        yield rewrite(origin, `${origin.text}()`, `Without brackets, ${quoted(origin)} is named and never called.`);
    }
  },
};
