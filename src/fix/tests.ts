import { calledName } from "../python/nodes";
import type { Source } from "../python/source";
import { ancestor, contains, type Node } from "../python/tree";
import { docstringOf, nameOf } from "./definitions";

const TEST_NAME = /^_*(test|check|verify|main$)|_test$/;

/** Docstrings that hold examples. */
export function doctestsOf(source: Source): Node[] {
  const owners = [source.tree, ...source.all("function_definition"), ...source.all("class_definition")];
  return owners.flatMap((owner) => docstringOf(owner) ?? []).filter(({ text }) => /^\s*>>> /m.test(text));
}

/** Everything that states an expectation, and that a fix must therefore leave alone. */
export function expectationsOf(source: Source): Node[] {
  const calls = source.all("call").filter((call) => calledName(call).startsWith("assert"));
  return [...source.all("assert_statement"), ...calls, ...doctestsOf(source)];
}

/** A function that exists to hold asserts. Others may have asserts too, as conditions of their own. */
function isTester(source: Source, definition: Node): boolean {
  if (!source.all("assert_statement").some((one) => contains(definition, one))) return false;
  const returns = source.all("return_statement").some((one) => one.children.length && contains(definition, one));
  return TEST_NAME.test(nameOf(definition)) || (!returns && !ancestor(definition, "class_definition"));
}

/** The outermost functions under test. Code outside them may be a test's data, so it is never mutated. */
export function subjectsOf(source: Source): Node[] {
  return source
    .all("function_definition")
    .filter((one) => !ancestor(one, "function_definition") && !isTester(source, one));
}

/** The asserts that test the subjects from outside. */
export function assertsOf(source: Source): Node[] {
  const subjects = subjectsOf(source);
  return source.all("assert_statement").filter((one) => !subjects.some((subject) => contains(subject, one)));
}
