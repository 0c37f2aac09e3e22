import { freshName } from "../../src/fix/candidates";
import { replace } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { statementOf } from "../../src/python/nodes";
import { contains } from "../../src/python/tree";

export const reusedName: ErrorRule = {
  name: "reused-name",
  summary: "Gives a second value a name of its own, where it overwrites one that the code still needs.",
  example: "word = 'abc'\nfor i in range(3):\n    word = ord(word[i])\n    print(word)",
  *propose(scene) {
    const { source } = scene;
    for (const read of scene.culprits.filter(({ type }) => type === "identifier")) {
      const { bindings = [], reads = [] } = source.scopes.variableOf(read) ?? {};
      // The first value is the one still needed, unless that came from outside the snippet.
      const hasOuter = source.freeReads(read.text).some((one) => one.start < (bindings[0]?.from ?? 0));
      for (const binding of bindings
        .slice(hasOuter ? 0 : 1)
        .filter(({ kind }) => /^(assignment|loop|with)$/.test(kind))) {
        const statement = statementOf(binding.owner);
        const reach = binding.kind === "assignment" ? (statement.parent ?? statement) : statement;
        const next = bindings.find(({ from }) => from > binding.from)?.from ?? Infinity;
        const own = reads.filter(
          (one) => one !== read && one.start >= binding.from && one.start < next && contains(reach, one),
        );
        // With no other reader, a rename would only switch the assignment off.
        if (!own.length && statement !== statementOf(read)) continue;
        const fresh = freshName(source, read.text);
        yield {
          edits: [binding.node, ...own].map((one) => replace(one, fresh)),
          title: `Renamed the \`${read.text}\` of line ${binding.node.line} to \`${fresh}\``,
          reason: `Line ${binding.node.line} overwrites \`${read.text}\`, and line ${read.line} still needs its earlier value.`,
        };
      }
    }
  },
};
