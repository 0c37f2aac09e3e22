import { calledName, decoratorsOf, lastName, nameOf } from "./nodes";
import { methodsOf, type Source } from "./source";
import { descendants, field, type Node } from "./tree";

export type TestRunner = "pytest" | "unittest" | "doctest";

export function docstringOf(definition: Node): Node | undefined {
  const first = (field(definition, "body") ?? definition).children[0];
  const string = first?.type === "expression_statement" ? first.children[0] : first;
  return string?.type === "string" ? string : undefined;
}

/** An example with a line of output below it, or one that compares. Without either it only shows a use. */
const CHECKED_EXAMPLE = />>> (.*==|.*\n(\s*\.\.\. .*\n)*[ \t]*(?!>>>|\.\.\. |"""|'''\s*$)\S)/;

/** Docstrings that hold examples which can fail. */
export function doctestsOf(source: Source): Node[] {
  const owners = [source.tree, ...source.all("function_definition", "class_definition")];
  return owners.flatMap((owner) => docstringOf(owner) ?? []).filter(({ text }) => CHECKED_EXAMPLE.test(text));
}

/** An `assert`, a call such as `assertEqual`, or `pytest.raises`. */
export const isExpectation = (node: Node): boolean =>
  node.type === "assert_statement" || calledName(node).startsWith("assert") || calledName(node) === "raises";

export const isFixture = (definition: Node): boolean =>
  decoratorsOf(definition).some(({ children: [given] }) => lastName(field(given, "function") ?? given) === "fixture");

const isTest = (definition: Node) =>
  nameOf(definition).startsWith("test") && descendants(definition).some(isExpectation);

function isTestCase(source: Source, definition: Node, depth = 0): boolean {
  return (field(definition, "superclasses")?.children ?? []).some((base) => {
    const own = source.definitionOf(base);
    return own ? depth < 5 && isTestCase(source, own, depth + 1) : lastName(base).endsWith("TestCase");
  });
}

/** The functions and classes at the top level that a runner would collect. One that the snippet calls is left to it. */
export function collectedTests(source: Source): { definition: Node; runner: TestRunner }[] {
  const definitions = source.tree.children.map((one) => field(one, "definition") ?? one);
  return definitions.flatMap((definition): { definition: Node; runner: TestRunner }[] => {
    if (definition.type === "function_definition")
      return isTest(definition) && !isFixture(definition) && !source.callers(definition).length
        ? [{ definition, runner: "pytest" }]
        : [];
    if (definition.type !== "class_definition" || !methodsOf(definition).some(isTest)) return [];
    if (isTestCase(source, definition)) return [{ definition, runner: "unittest" }];
    return nameOf(definition).startsWith("Test") && !source.callers(definition).length
      ? [{ definition, runner: "pytest" }]
      : [];
  });
}
