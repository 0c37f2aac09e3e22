import { diagnosis } from "../../src/fix/diagnosis";
import { removal } from "../../src/fix/edit";
import { editing } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { contains, isA, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "used-too-early",
  summary: "Finds a name that has no value yet, or no longer has one, and moves a late definition up.",
  example: "greet()\n\ndef greet():\n    print('Hello')",
  recognise: ({ fault, source, node }) =>
    fault.kind === "name" && fault.scope !== "local" && source.scopes.variableOf(node)?.bindings[0],
  explain(incident, { node: { line, parent } }) {
    const { source, node } = incident;
    const used = `${quoted(node)} is used${where(incident)}`;
    const deletes = ({ end, children }: Node) => end <= node.start && children.some(({ text }) => text === node.text);
    const deletion = source.all("delete_statement").findLast(deletes);
    if (deletion) return `${used}, after line ${deletion.line} deletes it.`;
    if (parent?.parent?.parent?.type === "except_clause")
      return `${used}, but it exists only while the \`except\` block of line ${line} runs.`;
    if (line === node.line) return `${used} to work out its own new value, but it has no value yet.`;
    return line > node.line
      ? `${used}, before line ${line} defines it.`
      : `${used}, but line ${line}, which defines it, has not run.`;
  },
  *fixes({ source, frames, node }, binding) {
    const user = source.tree.children.find(({ endLine }) => endLine >= (frames[0]?.span.line ?? 0));
    const late = source.tree.children.find((one) => contains(one, binding.node));
    if (!user || !late || late.start <= user.start || !["assignment", "definition", "import"].includes(binding.kind))
      return;
    if (isA(late, "if_statement", "for_statement", "while_statement", "try_statement", "with_statement")) return;
    const copy = insert(user.start, `${late.text}\n${late.line < late.endLine ? "\n" : ""}`);
    const reason = "Python runs from the top, and it was used before it was defined.";
    yield editing(`Moved the definition of ${quoted(node)} up`, reason, copy, removal(source, late));
  },
});
