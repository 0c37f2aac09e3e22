import { ownNodes, returnsOf, takesSelf } from "../../src/fix/definitions";
import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { insertBelow, reindent } from "../../src/fix/edit";
import { blamingCall, noneSources } from "../../src/fix/none-sources";
import { changingAll, editing, type Proposal } from "../../src/fix/proposals";
import { quoted } from "../../src/fix/words";
import type { Edit } from "../../src/python/edits";
import { argumentsOf, calledName, nameOf, receiverOf } from "../../src/python/nodes";
import { parametersOf, type Source } from "../../src/python/source";
import { words } from "../../src/python/table";
import { ancestor, field, isA, type Node } from "../../src/python/tree";

const FILLS = words("append extend add update sort");
const EFFECTS = [...FILLS, "print", "write", "close", "show"];

/** The expressions after which the function has nothing more to do. */
function endsOf(block: Node | undefined): Node[] {
  const last = block?.children.at(-1);
  if (!isA(last, "if_statement", "with_statement")) return last?.type === "expression_statement" ? last.children : [];
  return [last, ...last.children]
    .flatMap(({ children }) => children.filter(({ type }) => type === "block"))
    .flatMap(endsOf);
}

/** What a statement works on: an inner function, or a value that it assigns, fills or returns. */
function productOf(node: Node): Node | undefined {
  if (node.type === "function_definition") return field(node, "name");
  if (isA(node, "assignment", "augmented_assignment"))
    return field(field(node, "left"), "value") ?? field(node, "left");
  if (node.type === "return_statement") return node.children.find(({ type }) => type === "identifier");
  return FILLS.includes(calledName(node)) ? receiverOf(node) : undefined;
}

function* returnsFor(source: Source, definition: Node): Generator<Proposal> {
  const [name, body, [parameter]] = [nameOf(definition), field(definition, "body"), parametersOf(definition)];
  const bare = returnsOf(definition).filter(({ children }) => !children.length);
  if (parameter) yield* changingAll(bare, () => `return ${parameter.text}`, "A bare `return` gives None.");
  const last = body?.children.at(-1);
  if (!last || last.type === "return_statement") return;
  const reason = `\`${name}\` can reach its end without a \`return\`, and then gives None.`;
  const returning = (value: string, ...edits: Edit[]) =>
    editing(`Added ${quoted(`return ${value}`)} to \`${name}\``, reason, ...edits);
  const atEnd = (value: string) => returning(value, insertBelow(source, last, `return ${value}`));

  // Without a result, `with … as` and a chain of calls both get None.
  const isChained = source
    .callers(definition)
    .some((call) => call.field === "object" && call.parent?.field === "function");
  if (takesSelf(definition) && !returnsOf(definition).length && (name === "__enter__" || isChained))
    yield atEnd("self");

  const isResult = (end: Node) =>
    !isA(end, "assignment", "augmented_assignment", "string", "ellipsis", "yield") &&
    !EFFECTS.includes(calledName(end));
  yield* changingAll(endsOf(body).filter(isResult), ({ text }) => `return ${text}`, reason);

  const buried = returnsOf(definition).findLast(({ end, parent }) => end === last.end && parent?.children.length !== 1);
  if (buried)
    yield editing(`Moved ${quoted(buried)} out of its block`, reason, reindent(buried, last.column - buried.column));

  const shown = endsOf(body)
    .filter((end) => calledName(end) === "print")
    .map((end) => argumentsOf(end).at(-1) ?? end);
  if (shown[0] && !shown.some((value) => value.type === "string" || calledName(value) === "print"))
    yield returning(shown[0].text, ...shown.map((value) => insertBelow(source, value, `return ${value.text}`)));

  const products = ownNodes(definition).flatMap((one) => productOf(one)?.text ?? []);
  yield* [...new Set(products.reverse())].slice(0, 2).map(atEnd);
}

export default diagnosis({
  name: "missing-return",
  summary: "Returns the value that a function works out and then only prints, or drops.",
  example: "def double(n):\n    result = n * 2\n\nprint(double(4) + 1)",
  recognise: noneSources,
  explain(incident, [call]) {
    const definition = call && incident.source.definitionOf(field(call, "function"));
    if (!call || definition?.type !== "function_definition") return undefined;
    const hasValue = returnsOf(definition).some(({ children }) => children.length);
    return blamingCall(
      incident,
      call,
      hasValue ? "took a path that returns no value" : "has no `return` with a value and gives None",
    );
  },
  *fixes(incident, calls) {
    const { source } = incident;
    const decorators = source.all("decorator").map(({ children: [written] }) => field(written, "function") ?? written);
    const called = [...calls.map((call) => field(call, "function")), ...decorators].map((one) =>
      source.definitionOf(one),
    );
    // Python itself calls a special method, and a decorator's inner function stands in for the one that was called.
    const indirect = source.all("function_definition").filter((one) => {
      const outer = ancestor(one, "function_definition");
      const isWrapper =
        outer && calls.length > 0 && returnsOf(outer).some(({ children }) => children[0]?.text === nameOf(one));
      return isWrapper || nameOf(one) === "__enter__" || faultOf(incident, "type")?.within === nameOf(one);
    });
    for (const one of new Set([...called, ...indirect]))
      if (one?.type === "function_definition") yield* returnsFor(source, one);
  },
});
