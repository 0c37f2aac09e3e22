import type { Incident } from "../../src/engine/incident";
import { methodNamed, returnsOf, takesSelf } from "../../src/fix/definitions";
import { diagnosis } from "../../src/fix/diagnosis";
import { reindent } from "../../src/fix/edit";
import { addingFirst, changing, changingAll, editing, type Proposal } from "../../src/fix/proposals";
import type { Rewrite } from "../../src/fix/rewrites";
import { quoted, where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { nameOf, statementOf } from "../../src/python/nodes";
import { ancestor, contains, descendants, field, type Node } from "../../src/python/tree";
import { type Hidden, outOfScope } from "../../src/values/out-of-scope";

function* throughClass({ node, source }: Incident, owner: Node): Generator<Proposal> {
  const method = ancestor(node, "function_definition");
  const value = field(statementOf(node).children[0], "right");
  if (method && contains(owner, method)) {
    const reads = source.freeReads(node.text).filter((read) => contains(method, read));
    const called = methodNamed(owner, node.text);
    const reason = `${quoted(node)} belongs to \`${nameOf(owner)}\`, and a method does not see it by its bare name.`;
    if (takesSelf(method) && (!called || takesSelf(called)))
      yield* changingAll(reads, () => `self.${node.text}`, reason);
    yield* changingAll(reads, () => `${nameOf(owner)}.${node.text}`, reason);
  } else if (value) {
    const own = source.scopes.all().filter(({ scope }) => scope === owner);
    const used = own.filter(({ name }) => descendants(value).some(({ text }) => text === name));
    const reason = "A comprehension in a class body cannot see the class's names, unless they are passed in.";
    yield changing(value, `(lambda ${used.map(({ name }) => `${name}=${name}`).join(", ")}: ${value.text})()`, reason);
  }
}

function* outOfFunction({ node, source }: Incident, owner: Node): Generator<Proposal> {
  const reason = `${quoted(node)} exists only inside \`${nameOf(owner)}\`.`;
  const isAbove = (call: Node) => call.end <= node.start && contains(statementOf(call).parent ?? call, node);
  const call = source.callers(owner).findLast(isAbove);
  if (call && returnsOf(owner).some(({ children }) => children[0]?.text === node.text)) {
    const edit = insert(call.start, `${node.text} = `);
    yield editing(`Kept the result of ${quoted(call)}`, `${reason} It is returned, and then dropped.`, edit);
  }
  yield* addingFirst(source, owner, `global ${node.text}`, reason);
}

function* outOfClassBody({ node }: Incident, owner: Node): Generator<Proposal | Rewrite> {
  const body = field(owner, "body")?.children ?? [];
  const trailing = body.slice(body.findLastIndex(({ type }) => type.endsWith("_definition")) + 1);
  if (trailing.some((one) => contains(one, node)) && trailing.length < body.length) {
    const edits = trailing.map((one) => reindent(one, owner.column - one.column));
    const reason = "Their indentation makes them part of its body, which runs before the class exists.";
    yield editing(`Moved the last lines out of ${quoted(node)}`, reason, ...edits);
  }
  yield ["C.M", "M", "The class does not exist yet, but its body sees its earlier names."];
}

export default diagnosis({
  name: "out-of-scope",
  summary: "Reaches a class's attribute through `self` or the class, or brings a function's variable out of it.",
  example: "class Cart:\n    limit = 3\n\n    def show(self):\n        print(limit)\n\nCart().show()",
  recognise({ fault, source, node }): Hidden | undefined {
    if (fault.kind !== "name") return undefined;
    const isUnbound = !source.scopes.variableOf(node)?.bindings.length;
    const local = source.scopes
      .all()
      .find(({ name, bindings }) => name === fault.name && bindings[0]?.kind === "assignment");
    const isLocal = isUnbound && local?.scope.type === "function_definition";
    return outOfScope(source, node) ?? (isLocal ? { kind: "local", owner: local.scope } : undefined);
  },
  explain(incident, { kind, owner }) {
    const used = `${quoted(incident.node)} is used${where(incident)}`;
    if (kind === "class") return `${used}, inside its own definition, which is not finished yet.`;
    if (kind === "local")
      return `${used}, but it exists only inside \`${nameOf(owner)}\`, which line ${owner.line} defines.`;
    const through = quoted(`self.${incident.node.text}`);
    return kind === "member" && `${used}, but it belongs to the class \`${nameOf(owner)}\`. Write ${through}.`;
  },
  *fixes(incident, { kind, owner }) {
    if (kind === "member") yield* throughClass(incident, owner);
    if (kind === "local") yield* outOfFunction(incident, owner);
    if (kind === "class") yield* outOfClassBody(incident, owner);
  },
});
