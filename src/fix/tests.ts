import { nameOf } from "../python/nodes";
import type { Source } from "../python/source";
import { collectedTests, doctestsOf, isExpectation, isFixture } from "../python/tests";
import { ancestor, contains, type Node } from "../python/tree";

const TEST_NAME = /^_*(test|check|verify|main$)|_test$/;

/** Everything that states an expectation, and that a fix must therefore leave alone. */
export function expectationsOf(source: Source): Node[] {
  const tables = source.all("decorator").filter(({ text }) => text.includes("parametrize"));
  return [...source.all("assert_statement", "call").filter(isExpectation), ...tables, ...doctestsOf(source)];
}

/** A function that exists to hold asserts. Others may have asserts too, as conditions of their own. */
function isTester(source: Source, definition: Node): boolean {
  if (!source.all("assert_statement").some((one) => contains(definition, one))) return false;
  const returns = source.all("return_statement").some((one) => one.children.length && contains(definition, one));
  return TEST_NAME.test(nameOf(definition)) || (!returns && !ancestor(definition, "class_definition"));
}

const collectedIn = (source: Source) => collectedTests(source).map(({ definition }) => definition);

/** The outermost functions under test. Code outside them may be a test's data, so it is never mutated. */
export function subjectsOf(source: Source): Node[] {
  const collected = collectedIn(source);
  return source
    .all("function_definition")
    .filter((one) => !ancestor(one, "function_definition") && !isTester(source, one) && !isFixture(one))
    .filter((one) => !collected.some((test) => contains(test, one)));
}

/** The asserts that test the subjects from outside, with no runner. */
export function assertsOf(source: Source): Node[] {
  const others = [...subjectsOf(source), ...collectedIn(source)];
  return source.all("assert_statement").filter((one) => !others.some((other) => contains(other, one)));
}

export const hasTests = (source: Source): boolean =>
  subjectsOf(source).length > 0 &&
  assertsOf(source).length + doctestsOf(source).length + collectedIn(source).length > 0;
