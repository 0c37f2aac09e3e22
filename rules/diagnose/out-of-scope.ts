import { rewrite, rewriteAll } from "../../src/fix/candidates";
import { insert, insertAbove, quoted, reindent } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { firstStatement, nameOf } from "../../src/fix/tests";
import { statementOf } from "../../src/python/nodes";
import { methodsOf } from "../../src/python/source";
import { ancestor, contains, descendants, field, type Node } from "../../src/python/tree";
import { outOfScope as hiddenIn } from "../../src/values/out-of-scope";

const hasSelf = (method: Node | undefined) => field(method, "parameters")?.children[0]?.text === "self";

function* throughClass({ node, source }: Scene, owner: Node): Generator<Candidate> {
  const name = node.text;
  const method = ancestor(node, "function_definition");
  if (!method || !contains(owner, method)) {
    const value = field(statementOf(node).children[0], "right");
    const reason = "A comprehension in a class body cannot see the class's names, unless they are passed in.";
    const own = source.scopes
      .all()
      .filter(({ scope }) => scope === owner)
      .map((one) => one.name);
    const used = own.filter((one) =>
      descendants(value ?? node).some(({ text, field }) => text === one && field !== "attribute"),
    );
    if (value)
      yield rewrite(value, `(lambda ${used.map((one) => `${one}=${one}`).join(", ")}: ${value.text})()`, reason);
    return;
  }
  const reads = source.freeReads(name).filter((read) => contains(method, read));
  const called = methodsOf(owner).find((one) => nameOf(one) === name);
  const reason = `\`${name}\` belongs to \`${nameOf(owner)}\`, and a method does not see it by its bare name.`;
  if (hasSelf(method) && (!called || hasSelf(called))) yield* rewriteAll(reads, "self.$", reason);
  yield* rewriteAll(reads, `${nameOf(owner)}.$`, reason);
}

function* outOfFunction({ node, source }: Scene, owner: Node): Generator<Candidate> {
  const name = node.text;
  const reason = `\`${name}\` exists only inside \`${nameOf(owner)}\`.`;
  const call = source
    .callers(owner)
    .findLast((one) => one.end <= node.start && contains(statementOf(one).parent ?? one, node));
  if (call && descendants(owner).some(({ text }) => text === `return ${name}`)) {
    const title = `Kept the result of ${quoted(call)}`;
    yield { edits: [insert(call.start, `${name} = `)], title, reason: `${reason} It is returned, and then dropped.` };
  }
  const first = firstStatement(owner);
  if (first) yield { edits: [insertAbove(source, first, `global ${name}`)], title: `Added \`global ${name}\``, reason };
}

export const outOfScope: ErrorRule = {
  name: "out-of-scope",
  summary: "Reaches a class's attribute through `self` or the class, or brings a function's variable out of it.",
  example: "class Cart:\n    limit = 3\n\n    def show(self):\n        print(limit)\n\nCart().show()",
  *propose(scene) {
    const { node, source, failure } = scene;
    const hidden = failure.type === "NameError" ? hiddenIn(source, node) : undefined;
    if (hidden?.kind === "member") yield* throughClass(scene, hidden.owner);
    if (hidden?.kind === "local") yield* outOfFunction(scene, hidden.owner);
    const body = hidden?.kind === "class" ? (field(hidden.owner, "body")?.children ?? []) : [];
    const trailing = body.slice(body.findLastIndex(({ type }) => /definition$/.test(type)) + 1);
    if (hidden && trailing.some((one) => contains(one, node)) && trailing.length < body.length) {
      const edits = trailing.map((one) => reindent(one, hidden.owner.column - one.column));
      const reason = "Their indentation makes them part of its body, which runs before the class exists.";
      yield { edits, title: `Moved the last lines out of \`${node.text}\``, reason };
    }
    const member = hidden?.kind === "class" ? field(node.parent, "attribute") : undefined;
    if (member && node.parent)
      yield rewrite(node.parent, member.text, "The class does not exist yet, but its body sees its earlier names.");
  },
};
