import { nearNames, rewrite } from "../../src/fix/candidates";
import { replace } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { exportsOf, isBuiltin } from "../../src/libraries/imports";
import { membersOf } from "../../src/libraries/members";
import { isStore, lastName, stringOf } from "../../src/python/nodes";
import { isMethod } from "../../src/python/source";
import { descendants, field, type Node } from "../../src/python/tree";
import { misspellingOf } from "../../src/values/misspelling";

const SPECIAL = [
  "init",
  "str",
  "repr",
  "len",
  "iter",
  "next",
  "getitem",
  "setitem",
  "call",
  "eq",
  "lt",
  "add",
  "enter",
  "exit",
];

function renaming(nodes: Node[], typed: string, meant: string): Candidate {
  const edits = nodes.map((node) => replace(node, meant));
  return {
    edits,
    title: `Changed \`${typed}\` to \`${meant}\``,
    reason: `There is no \`${typed}\`, and \`${meant}\` is close to it.`,
  };
}

export const misspeltName: ErrorRule = {
  name: "misspelt-name",
  summary: "Corrects a misspelt name, attribute, keyword, key or special method to a near one that exists.",
  example: "message = 'hello'\nprint(mesage.uper())",
  *propose(scene) {
    const { source, failure, node } = scene;
    const hint = failure.suggestion ?? /Did you mean:? '(\w+)'/.exec(failure.message + failure.traceback)?.[1];
    const meant = (typed: string, names: Iterable<string>) =>
      new Set([...(hint ? [hint] : []), ...nearNames(typed, names)]);
    const named = (typed: string) => source.all("identifier").filter(({ text }) => text === typed);
    const typed = failure.name ?? "";

    if (failure.type === "NameError" && !source.scopes.variableOf(node)?.bindings.length) {
      const slip = misspellingOf(source, node);
      const reads = source.scopes.variableOf(node)?.reads ?? [];
      for (const name of slip ? [slip] : meant(typed, [])) yield renaming(reads, typed, name);
    }
    if (/^(TypeError|AttributeError)$/.test(failure.type)) {
      for (const method of source.all("function_definition").filter(isMethod)) {
        const name = nameOf(method);
        const core = name.startsWith("_") && /^_+([a-zA-Z]+)_/.exec(`${name}_`)?.[1]?.toLowerCase();
        const special =
          core && (SPECIAL.includes(core) ? core : /^(int|inti|innit|ini|intit|inint)$/.test(core) && "init");
        const isReal = name === `__${special}__` || (name === "__int__" && method.text.includes("return"));
        if (!special || isReal) continue;
        yield rewrite(
          field(method, "name") as Node,
          `__${special}__`,
          "Python calls a special method only by its exact name, with two underscores on each side.",
        );
      }
    }
    // `xs.sorted()` is the function in the wrong place, and no slip for `sort`.
    if (failure.type === "AttributeError" && typed && !/^(sorted|reversed)$/.test(typed)) {
      const { methods, fields } = membersOf(failure.obj?.type ?? "");
      const stored = source.all("attribute").filter(isStore).map(lastName);
      const own = [...stored, ...source.all("function_definition").filter(isMethod).map(nameOf)];
      const isOwn = source.all("class_definition").some((one) => failure.obj?.classes.includes(nameOf(one)));
      const uses = source
        .attributes(typed)
        .filter((one) => one.text === node.text)
        .flatMap((one) => field(one, "attribute") ?? []);
      const names = [
        ...meant(typed, isOwn ? own : [...methods, ...fields, ...(exportsOf(failure.obj?.name ?? "") ?? [])]),
      ];
      // Python's own guess reaches far, and `items` for `iteritems` has a better explanation elsewhere.
      for (const name of names.filter((one) => nearNames(typed, [one]).length || isOwn))
        yield renaming(uses, typed, name);
    }
    const [, imported] = scene.says("ImportError", /cannot import name '(\w+)'/) ?? [];
    const inImports = named(imported ?? "").filter((one) => !isBuiltin(one.text) || one.parent?.type === "dotted_name");
    if (imported && hint) yield renaming(inImports, imported, hint);
    const [, keyword] = scene.says("TypeError", /unexpected keyword argument '(\w+)'/) ?? [];
    if (keyword && hint)
      yield renaming(
        descendants(node).filter((one) => one.text === keyword && one.field === "name"),
        keyword,
        hint,
      );

    const key = scene.part("subscript", "subscript");
    const text = stringOf(key);
    if (key && text !== undefined && failure.type === "KeyError") {
      const others = source.all("string").flatMap((one) => stringOf(one) ?? []);
      for (const near of nearNames(text, others))
        yield rewrite(key, JSON.stringify(near), "There is no such key, and this one is close to it.");
    }
  },
};
