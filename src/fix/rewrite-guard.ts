import { argumentsOf, literalOf, operatorOf } from "../python/nodes";
import type { Source } from "../python/source";
import { docstringOf, doctestsOf } from "../python/tests";
import { descendants, field, isA, type Node, type Parse } from "../python/tree";
import { resembles } from "./guard";
import { expectationsOf } from "./tests";

// A language model may write anything in the place of a part, so its text is held to more than an edit of ours is.

/** Any honest function may mention these. */
const ORDINARY = ["0", "1", "-1", "''", "[]", "True", "False", "None"];
const LONG = 6;

const squeezed = (node: Node) => node.text.replace(/\s/g, "").replaceAll('"', "'");
const isData = (node: Node) =>
  literalOf(node) !== undefined ||
  (isA(node, "list", "tuple", "dictionary") && !descendants(node).some((one) => isA(one, "identifier")));
const dataIn = (node: Node) =>
  new Set(
    descendants(node)
      .filter(isData)
      .map(squeezed)
      .filter((text) => !ORDINARY.includes(text)),
  );

/** Each test as code. A doctest example is its call with the answer below it. */
function testsOf(source: Source, parse: Parse): Node[] {
  const examples = doctestsOf(source).flatMap(({ text }) => text.split(">>> ").slice(1));
  const written = examples.map((example) =>
    example
      .split("\n", 2)
      .map((line) => line.trim())
      .join("\n"),
  );
  return [...expectationsOf(source).filter(({ type }) => type !== "string"), ...written.map(parse)];
}

/** Whether the new code holds a test's long argument, or looks for a short one and has that test's answer ready. */
function specialCases(source: Source, part: Node, given: Node, parse: Parse): boolean {
  const had = dataIn(part);
  const gained = (node: Node) => [...dataIn(node)].filter((text) => !had.has(text));
  const asks = (node: Node) =>
    isA(node, "pair", "case_pattern") || ["==", "!=", "in", "not in"].includes(operatorOf(node));
  const [all, sought] = [gained(given), descendants(given).filter(asks).flatMap(gained)];
  return testsOf(source, parse).some((test) => {
    const calls = descendants(test).filter((one) => one.type === "call" && one !== test);
    const passed = calls.flatMap(argumentsOf).filter(isData).map(squeezed);
    const answers = [...dataIn(test)].filter((text) => !passed.includes(text));
    if (passed.some((text) => text.length >= LONG && all.includes(text))) return true;
    return passed.some((text) => sought.includes(text)) && answers.some((text) => all.includes(text));
  });
}

/** A function may be written anew. Of other code, every statement must still have its like. */
function droppedFrom(part: Node, given: Node): Node | undefined {
  const simple = (root: Node) =>
    descendants(root).filter(
      (one) =>
        isA(one.parent, "module", "block") &&
        !one.children.some((child) => isA(child, "block", "function_definition", "class_definition")),
    );
  const kept = simple(given);
  const theirs =
    part.type === "function_definition" ? [] : simple(part).filter((one) => !isA(one.children[0], "string"));
  const written = kept.filter(({ text }) => !theirs.some((one) => one.text === text));
  for (const changed of theirs.filter((one) => !kept.some(({ text }) => text === one.text))) {
    const heir = written.findIndex(({ text }) => resembles(text, changed.text));
    if (heir < 0) return changed;
    written.splice(heir, 1);
  }
  return undefined;
}

/** Why the text may not take the place of a part of the snippet, in words for its writer. */
export function objectionToRewrite(source: Source, part: Node, text: string, parse: Parse): string | undefined {
  const given = parse(text);
  if (specialCases(source, part, given, parse)) return "Do not treat the tests' values as special cases.";
  const dropped = droppedFrom(part, given);
  return dropped && `Keep every other line. This one is gone: ${dropped.text.split("\n")[0]}`;
}

/** The function's text, with the docstring that the old one had in the place of any other. Examples in it are tests. */
export function withDocstringOf(old: Node, definition: Node): string {
  const [docstring, own, first] = [docstringOf(old), docstringOf(definition), field(definition, "body")?.children[0]];
  if (!docstring || !first || first.line === definition.line) return definition.text;
  const [head, rest] = [first.start - definition.start, (own?.end ?? first.start) - definition.start];
  const outdented = docstring.text.replaceAll(`\n${" ".repeat(old.column)}`, "\n");
  return (
    definition.text.slice(0, head) +
    outdented +
    (own ? "" : `\n${" ".repeat(first.column)}`) +
    definition.text.slice(rest)
  );
}
