import { freshName } from "../../src/fix/candidates";
import { replace } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { isBuiltin } from "../../src/libraries/imports";
import { callOf, lastName } from "../../src/python/nodes";
import { isMethod, type Source } from "../../src/python/source";
import { contains, field, type Node } from "../../src/python/tree";

function renaming(source: Source, nodes: Node[], name: string, hidden: string): Candidate {
  const fresh = freshName(source, name);
  const reason = `Assigning to \`${name}\` hides the ${hidden} of that name, which is then called.`;
  return {
    edits: nodes.map((node) => replace(node, fresh)),
    title: `Renamed the value \`${name}\` to \`${fresh}\``,
    reason,
  };
}

export const shadowedName: ErrorRule = {
  name: "shadowed-name",
  summary: "Renames a variable that hides a builtin, a function or a method which the code goes on to call.",
  example: "list = [3, 1, 2]\nletters = list('abc')\nprint(list, letters)",
  *propose(scene) {
    const { source, failure, node } = scene;
    // A function named after a builtin calls itself where it means the builtin.
    for (const definition of source.all("function_definition")) {
      const name = nameOf(definition);
      const reads = source.scopes.global(name)?.reads ?? [];
      if (!isBuiltin(name) || isMethod(definition) || !contains(definition, node)) continue;
      if (!reads.some((read) => contains(definition, read))) continue;
      const edits = [field(definition, "name") as Node, ...reads.filter((read) => !contains(definition, read))].map(
        (one) => replace(one, `my_${name}`),
      );
      const reason = `It hides the builtin \`${name}\`, and so calls itself.`;
      yield { edits, title: `Renamed the function \`${name}\` to \`my_${name}\``, reason };
    }
    const isUnbound = failure.type === "UnboundLocalError" && callOf(node);
    const isUncallable = scene.says("TypeError", /object is not callable/);
    const asTypes = scene.says("TypeError", /isinstance\(\) arg 2/) ? scene.operands.slice(1) : [];
    const callees = isUnbound ? [node] : isUncallable ? [scene.part("call", "function"), ...scene.operands] : asTypes;
    for (const callee of callees.filter((one) => one !== undefined)) {
      const name = lastName(callee);
      if (
        callee.type === "attribute" &&
        source.all("function_definition").some((one) => isMethod(one) && nameOf(one) === name)
      ) {
        const values = source.attributes(name).filter((one) => !callOf(one));
        yield renaming(
          source,
          values.flatMap((one) => field(one, "attribute") ?? []),
          name,
          "method",
        );
      }
      const variable = source.scopes.variableOf(callee);
      if (callee.type !== "identifier" || !variable) continue;
      const isCode = ({ kind }: { kind: string }) => /definition|import/.test(kind);
      const hidden = source.scopes.global(name)?.bindings.some(isCode) ? "function" : isBuiltin(name) && "builtin";
      const bindings = variable.bindings.filter((one) => !isCode(one)).map((one) => one.node);
      const reads = variable.reads.filter((read) => !callOf(read) && read !== callee);
      if (hidden && bindings.length) yield renaming(source, [...new Set([...bindings, ...reads])], name, hidden);
    }
  },
};
