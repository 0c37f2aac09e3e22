import { diagnosis } from "../../src/fix/diagnosis";
import { freshName } from "../../src/fix/names";
import { editing } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import { replace } from "../../src/python/edits";
import { statementOf } from "../../src/python/nodes";
import { contains } from "../../src/python/tree";

export default diagnosis({
  name: "reused-name",
  summary: "Gives a second value a name of its own, where it overwrites one that the code still needs.",
  example: "word = 'abc'\nfor i in range(3):\n    word = ord(word[i])\n    print(word)",
  recognise: ({ culprits }) => culprits.filter(({ type }) => type === "identifier"),
  *fixes({ source }, culprits) {
    for (const read of culprits) {
      const { bindings = [], reads = [] } = source.scopes.variableOf(read) ?? {};
      // The first value is the one still needed, unless that came from outside the snippet.
      const hasOuter = source.freeReads(read.text).some((one) => one.start < (bindings[0]?.from ?? 0));
      for (const { kind, node, owner, from } of bindings.slice(hasOuter ? 0 : 1)) {
        const statement = statementOf(owner);
        const reach = kind === "assignment" ? (statement.parent ?? statement) : statement;
        const next = bindings.find((later) => later.from > from)?.from ?? Infinity;
        const own = reads.filter(
          (one) => one !== read && one.start >= from && one.start < next && contains(reach, one),
        );
        // With no other reader, a rename would only switch the assignment off.
        if (!["assignment", "loop", "with"].includes(kind) || (!own.length && statement !== statementOf(read)))
          continue;
        const fresh = freshName(source, read.text);
        const reason = `${quoted(statement)} overwrites ${quoted(read)}, whose earlier value is still needed.`;
        yield editing(
          `Renamed the new ${quoted(read)} to \`${fresh}\``,
          reason,
          ...[node, ...own].map((one) => replace(one, fresh)),
        );
      }
    }
  },
});
