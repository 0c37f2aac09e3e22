import { rewrite } from "../../src/fix/candidates";
import { insert, insertBelow, quoted, reindent } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { argumentsOf, calledName, receiverOf } from "../../src/python/nodes";
import { parametersOf, type Source } from "../../src/python/source";
import { ancestor, descendants, field, type Node } from "../../src/python/tree";
import { noneSources } from "./returns-none";

const expressionOf = (statement: Node) =>
  statement.type === "expression_statement" ? statement.children[0] : statement;

/** The statements after which the function has nothing more to do. */
function endsOf(block: Node | undefined): Node[] {
  const last = block?.children.at(-1);
  if (!last || !/^(if|with)_statement$/.test(last.type)) return last ? [last] : [];
  return [last, ...last.children]
    .flatMap(({ children }) => children.filter(({ type }) => type === "block"))
    .flatMap(endsOf);
}

function* returnsFor(source: Source, definition: Node): Generator<Candidate> {
  const body = field(definition, "body");
  const last = body?.children.at(-1);
  const [parameter] = parametersOf(definition);
  for (const bare of descendants(definition).filter(
    ({ type, text }) => type === "return_statement" && text === "return",
  )) {
    if (parameter) yield rewrite(bare, `return ${parameter.text}`, "A bare `return` gives None.");
  }
  if (!last || last.type === "return_statement") return;
  const name = nameOf(definition);
  const reason = `\`${name}\` can reach its end without a \`return\`, and then gives None.`;
  const own = descendants(definition).filter((one) => ancestor(one, "function_definition") === definition);
  const returning = (after: Node, value: string) => ({
    edits: [insertBelow(source, after, `return ${value}`)],
    title: `Added ${quoted(`return ${value}`)} to \`${name}\``,
    reason,
  });

  const dropped = endsOf(body).filter((end) => {
    const value = expressionOf(end);
    if (value?.type === "call")
      return !/^(print|append|extend|add|update|sort|write|close|show)$/.test(calledName(value));
    return /_operator$|_comprehension$|^(identifier|subscript|attribute)$/.test(value?.type ?? "");
  });
  if (dropped.length)
    yield {
      edits: dropped.map(({ start }) => insert(start, "return ")),
      title: `Returned the result of ${quoted(dropped[0] as Node)}`,
      reason,
    };

  const buried = own.findLast((one) => one.type === "return_statement" && one.end === last.end);
  const isAlone = buried?.parent?.children.length === 1;
  if (buried && !isAlone)
    yield {
      edits: [reindent(buried, last.column - buried.column)],
      title: `Moved ${quoted(buried)} out of its block`,
      reason,
    };

  const prints = endsOf(body).filter((end) => calledName(expressionOf(end) ?? end) === "print");
  const shown = prints.map((end) => argumentsOf(expressionOf(end) as Node).at(-1));
  if (prints.length && shown.every((value) => value && value.type !== "string")) {
    yield {
      ...returning(last, shown[0]?.text ?? ""),
      edits: prints.map((end, i) => insertBelow(source, end, `return ${shown[i]?.text}`)),
    };
  }
  // What the function worked on last: an inner function of a decorator, or a value that it assigned or filled.
  const made = own.flatMap((one) => {
    if (one.type === "function_definition") return field(one, "name") ?? [];
    if (/assignment$/.test(one.type)) return field(field(one, "left"), "value") ?? field(one, "left") ?? [];
    return one.type === "call" && /^(append|extend|add|update|sort)$/.test(calledName(one))
      ? (receiverOf(one) ?? [])
      : [];
  });
  const returned = own
    .filter(({ type }) => type === "return_statement")
    .flatMap(({ children }) => children.filter(({ type }) => type === "identifier"));
  for (const value of [...new Set([...made, ...returned].reverse().map(({ text }) => text))].slice(0, 2))
    yield returning(last, value);
}

export const missingReturn: ErrorRule = {
  name: "missing-return",
  summary: "Returns the value that a function works out and then only prints, or drops.",
  example: "def double(n):\n    result = n * 2\n\nprint(double(4) + 1)",
  *propose(scene) {
    const { source } = scene;
    const called = noneSources(scene).flatMap((call) => source.definitionOf(field(call, "function")) ?? []);
    const [, special] = scene.says("TypeError", /^(__\w+__) returned non-/) ?? [];
    const specials = source.all("function_definition").filter((one) => nameOf(one) === special);
    const decorators = scene.says("TypeError", /NoneType/)
      ? source
          .all("decorator")
          .flatMap(({ children }) => source.definitionOf(field(children[0], "function") ?? children[0]) ?? [])
      : [];
    const wrappers = source
      .all("function_definition")
      .filter(
        (one) =>
          ancestor(one, "function_definition") &&
          called.length > 0 &&
          ancestor(one, "function_definition")?.text.includes(`return ${nameOf(one)}`),
      );
    for (const definition of new Set([...called, ...specials, ...decorators, ...wrappers])) {
      if (definition.type === "function_definition") yield* returnsFor(source, definition);
    }
  },
};
