import { insert, insertAbove, quoted, reindent, removal } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { isStore, statementOf } from "../../src/python/nodes";
import { ancestor, contains, field, nodeAt } from "../../src/python/tree";

export const wrongScope: ErrorRule = {
  name: "wrong-scope",
  summary: "Declares a variable `global` or `nonlocal`, or moves a definition to where it can be seen in time.",
  example: "count = 0\n\ndef tick():\n    count += 1\n\ntick()\nprint(count)",
  *propose(scene) {
    const { source, failure, node } = scene;
    const [, uninitialised] = scene.says("TypeError", /^(\w+)\(\) takes no arguments/) ?? [];
    const name = uninitialised ? "__init__" : (failure.name ?? "");
    const owner = ancestor(node, "function_definition");
    const first = owner && firstStatement(owner);
    if (failure.type === "UnboundLocalError" && owner && first) {
      const outer = source.scopes
        .all()
        .findLast(
          (one) =>
            one.name === name &&
            one.bindings.length &&
            one.scope !== owner &&
            contains(one.scope, owner) &&
            one.scope.type !== "class_definition",
        );
      const line = `${outer?.scope.parent ? "nonlocal" : "global"} ${name}`;
      const reason = `\`${nameOf(owner)}\` assigns to \`${name}\`, which makes it a new, local variable unless it is declared.`;
      if (outer) yield { edits: [insertAbove(source, first, line)], title: `Added \`${line}\``, reason };
      for (const value of outer ? [] : ["None", "0"]) {
        const start = `${name} = ${value}`;
        const why = `\`${name}\` is set only on a path that this call did not take.`;
        yield { edits: [insertAbove(source, first, start)], title: `Added \`${start}\``, reason: why };
      }
    }
    if (failure.type === "NameError") {
      const used = failure.frames.find(({ file }) => file === "main.py")?.span.line ?? 0;
      const user = source.tree.children.find(({ endLine }) => endLine >= used);
      const binding = source.scopes.global(name)?.bindings.find((one) => one.node.line > used);
      const late = binding && source.tree.children.find((one) => contains(one, binding.node));
      if (user && late && late !== user && /definition$|^(import|expression)/.test(late.type)) {
        const edits = [
          insert(user.start, `${late.text}\n${late.line < late.endLine ? "\n" : ""}`),
          removal(source, late),
        ];
        yield {
          edits,
          title: `Moved the definition of \`${name}\` up`,
          reason: "Python runs from the top, and it was used before it was defined.",
        };
      }
    }
    if (failure.type !== "AttributeError" && !uninitialised) return;
    for (const { span } of failure.frames.filter(({ file }) => file === "main.py")) {
      const user = statementOf(nodeAt(source.tree, span));
      const stores = source.attributes(name).filter(isStore).map(statementOf);
      const late = stores.find((one) => one.parent === user.parent && one.start > user.end);
      if (!late) continue;
      const edits = [insertAbove(source, user, late.text), removal(source, late)];
      yield { edits, title: `Moved ${quoted(late)} up`, reason: `\`${name}\` was used before it was set.` };
    }
    const definition = source
      .all("class_definition")
      .find((one) => (failure.obj?.classes ?? [uninitialised]).includes(nameOf(one)));
    const margin = field(definition, "body")?.children[0]?.column;
    for (const method of source
      .all("function_definition")
      .filter((one) => nameOf(one) === name && /^\(\s*self\b/.test(field(one, "parameters")?.text ?? ""))) {
      if (!definition || margin === undefined || method.column === margin || method.start < definition.start) continue;
      const reason = `Its indentation puts it outside the body of ${quoted(nameOf(definition))}, so it is no method.`;
      yield {
        edits: [reindent(method, margin - method.column)],
        title: `Lined \`${name}\` up with the class's methods`,
        reason,
      };
    }
  },
};
