import { rewrite, rewriteAll } from "../../src/fix/candidates";
import { quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { argumentsOf, calledName, callOf, isStore, statementOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { descendants, field, type Node } from "../../src/python/tree";
import { BORROWED } from "./borrowed";
import { fromTemplates } from "./templates";

const LAZY =
  /^'(dict_keys|dict_values|dict_items|odict_\w+|map|filter|zip|generator|range|set|reversed|enumerate|_csv.reader|sqlite3.Cursor|itertools.\w+)' object (is not subscriptable|does not support item|has no attribute)|type '(map|filter|zip|generator|_csv.reader)' has no len|for \+: '(range|dict_\w+|map)'/;

export const wrongType: ErrorRule = {
  name: "wrong-type",
  summary: "Uses the method that this type really has, or makes the value a type that can do what is asked.",
  example: "ages = {'Ada': 36}\nnames = ages.keys()\nprint(names[0])",
  *propose(scene) {
    const { failure, node, operands } = scene;
    yield* fromTemplates(
      scene,
      BORROWED,
      `${quoted(failure.obj?.classes[0] ?? "")} has no \`${failure.name}\`, and this does the same.`,
    );
    const subject = scene.part("subscript", "value") ?? scene.part("attribute", "object") ?? operands[0];
    if (!subject) return;
    const made = scene.origins(subject).filter(({ type }) => type !== "identifier");
    const lazy = LAZY.exec(failure.message);
    if (lazy) {
      const reason = `A \`${lazy.slice(1).find(Boolean)}\` is not a list, though it can be made into one.`;
      if (node.type === "binary_operator")
        yield* rewriteAll(
          operands.filter((one) => scene.typeOf(one) !== "list"),
          "list($)",
          reason,
        );
      for (const origin of new Set([...made, subject])) yield rewrite(origin, `list(${origin.text})`, reason);
    }
    if (
      /^'tuple' object (does not support item|has no attribute '(append|sort|remove|extend|pop|insert))/.test(
        failure.message,
      )
    ) {
      for (const origin of made)
        yield rewrite(
          origin,
          /^(tuple|expression_list)$/.test(origin.type)
            ? `[${origin.children.map(({ text }) => text).join(", ")}]`
            : `list(${origin.text})`,
          "A tuple cannot be changed, and a list can.",
        );
    }
    if (/\btuple\b/.test(failure.message)) {
      for (const origin of operands.concat(subject).flatMap((one) => scene.origins(one))) {
        if (origin.type === "expression_list" && origin.children.length === 1)
          yield rewrite(origin, origin.text.replace(/\s*,$/, ""), "The comma at the end makes this a tuple.");
      }
    }
    for (const origin of made.filter(({ text }) => /^(\{\}|\[\])$/.test(text))) {
      if (/^'dict' object has no attribute '(append|extend)/.test(failure.message))
        yield rewrite(origin, "[]", "`{}` makes a dict, and this is used as a list.");
      if (/^'dict' object has no attribute 'add/.test(failure.message))
        yield rewrite(origin, "set()", "`{}` makes a dict, and this is used as a set.");
      if (/^list indices must be .* not str/.test(failure.message))
        yield rewrite(origin, "{}", "`[]` makes a list, and this is used as a dict.");
    }
    if (/^'(int|float|str)' object has no attribute 'append/.test(failure.message) && subject.type === "subscript") {
      const firsts = made.filter((one) => one !== subject);
      yield* rewriteAll(firsts, "[$]", "The entry starts as a single value, and is then used as a list.");
    }
    const [index, value] = [scene.part("subscript", "subscript"), field(node.parent, "right")];
    if (
      index &&
      value &&
      isStore(node) &&
      subject.type === "identifier" &&
      scene.says("TypeError", /^'str' object does not support item assignment/)
    ) {
      const [s, i] = [subject.text, index.text];
      yield rewrite(
        statementOf(node),
        `${s} = ${s}[:${i}] + ${value.text} + ${s}[${i} + 1:]`,
        "Text cannot be changed, so a new string has to be built.",
      );
    }
    const call = callOf(node);
    if (
      call &&
      failure.name === "append" &&
      failure.obj?.type === "str" &&
      call.parent?.type === "expression_statement"
    ) {
      yield rewrite(
        call,
        `${subject.text} += ${argumentsOf(call)[0]?.text}`,
        "Text has no `append`. It grows with `+=`.",
      );
    }
    if (
      node.type === "attribute" &&
      failure.obj?.type === "dict" &&
      !call &&
      failure.obj.repr.includes(`'${failure.name}':`)
    ) {
      yield rewrite(node, `${subject.text}["${failure.name}"]`, "A dict's entries are reached with square brackets.");
    }
    const builtin = /^_*(len|sum|min|max|abs|round|sorted|reversed|int|float|str|list|type)_*$/.exec(
      failure.name ?? "",
    )?.[1];
    if (call && builtin && failure.type === "AttributeError" && failure.obj?.type !== "module") {
      const given = [subject, ...(field(call, "arguments")?.children ?? [])].map(({ text }) => text).join(", ");
      yield rewrite(call, `${builtin}(${given})`, `\`${builtin}\` is a function, and no method.`);
    }
    const isHeld =
      call &&
      scene.source.scopes
        .all()
        .some(({ name, bindings }) => name === failure.name && /^(parameter|loop)$/.test(bindings[0]?.kind ?? ""));
    if (isHeld && failure.type === "AttributeError")
      yield rewrite(
        node,
        `getattr(${subject.text}, ${failure.name})`,
        "After a dot, a name is taken as it is written, and not as a variable.",
      );
    const own =
      call && scene.source.scopes.global(failure.name ?? "")?.bindings.find(({ kind }) => kind === "definition");
    if (call && own?.owner.type === "function_definition" && failure.type === "AttributeError") {
      const given = (field(call, "arguments")?.children ?? []).map(({ text }) => text);
      const all = parametersOf(own.owner).length > given.length ? [subject.text, ...given] : given;
      yield rewrite(call, `${failure.name}(${all.join(", ")})`, `\`${failure.name}\` is a function, and no method.`);
    }
    const isVariable =
      !call &&
      scene.source.scopes.global(failure.name ?? "")?.bindings.some(({ kind }) => /assignment|loop/.test(kind));
    if (isVariable && node.type === "attribute" && /^(list|dict|tuple|pandas.DataFrame)$/.test(failure.obj?.type ?? ""))
      yield rewrite(
        node,
        `${subject.text}[${failure.name}]`,
        "After a dot, a name is taken as it is written, and not as a variable.",
      );
    if (node.type === "set" && node.children.length === 2 && scene.says("TypeError", /unhashable type: 'dict'/)) {
      const [key, item] = node.children as [Node, Node];
      yield {
        edits: [{ start: key.end, end: item.start, text: ": " }],
        title: "Changed the comma to a colon",
        reason: "With a comma this is a set, and not a dict.",
      };
    }
    const [, unhashable] = scene.says("TypeError", /unhashable type: '(list|set|numpy.ndarray)'/) ?? [];
    if (!unhashable) return;
    const reason = `A \`${unhashable}\` can change, so it cannot be a key or a member of a set. A tuple can.`;
    if (node.type === "set") yield rewrite(node, `[${node.text.slice(1, -1)}]`, reason);
    const keys = (
      node.type === "dictionary" ? node.children.flatMap((pair) => field(pair, "key") ?? []) : operands
    ).filter((one) => one !== scene.part("subscript", "value"));
    if (node.type === "call" && /^(set|frozenset|Counter|fromkeys)$/.test(calledName(node)))
      yield* rewriteAll(keys.slice(0, 1), "map(tuple, $)", reason);
    yield* rewriteAll(
      keys
        .flatMap((one) => (one.type === "tuple" ? descendants(one) : one))
        .filter((one) => scene.typeOf(one) === unhashable.split(".").at(-1)),
      "tuple($)",
      reason,
    );
  },
};
