import { insert, quoted } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { nameOf } from "../../src/fix/tests";
import { REMOVED_KEYWORDS } from "../../src/libraries/removed";
import { argumentsOf, calledName, keywordsOf, parameterName } from "../../src/python/nodes";
import { ancestor, descendants, field, type Node } from "../../src/python/tree";

/** Takes an item out of a list of arguments or parameters, with its comma. */
function without(item: Node) {
  const items = item.parent?.children ?? [];
  const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
  return { start: after || !before ? item.start : before.end, end: after?.start ?? item.end, text: "" };
}

function* tooFew({ source }: Scene, definition: Node, missing: string[]): Generator<Candidate> {
  const parameters = field(definition, "parameters")?.children ?? [];
  const unfilled = parameters.filter((one) => missing.includes(parameterName(one)?.text ?? ""));
  const names = quoted(missing.join(", "));
  const isUnused = (one: Node) => !source.scopes.variableOf(parameterName(one) ?? one)?.reads.length;
  const [only] = unfilled;
  if (only && unfilled.length === 1 && (isUnused(only) || source.scopes.global(only.text)?.bindings.length)) {
    const reason = isUnused(only) ? "The function never uses it." : "The function can use the global of that name.";
    yield { edits: [without(only)], title: `Took the parameter ${names} out of \`${nameOf(definition)}\``, reason };
  }
  // An inner function that lacks its argument is a decorator that was used wrongly.
  if (only && !ancestor(definition, "function_definition"))
    yield {
      edits: unfilled.map(({ end }) => insert(end, "=None")),
      title: `Made ${names} optional`,
      reason: `The call gives no ${names}, and \`${nameOf(definition)}\` can do without.`,
    };
}

/** A decorator's inner function has to take whatever the decorated one does. */
function* forwarding(wrapper: Node): Generator<Candidate> {
  const decorated = field(ancestor(wrapper, "function_definition"), "parameters")?.children[0]?.text;
  const parameters = field(wrapper, "parameters");
  const calls = descendants(wrapper).filter((one) => one.type === "call" && field(one, "function")?.text === decorated);
  if (!parameters || !calls.length || parameters.text.includes("*")) return;
  const lists = [parameters, ...calls.flatMap((call) => field(call, "arguments") ?? [])];
  const title = `Let \`${nameOf(wrapper)}\` pass on all its arguments`;
  const reason = "It takes the place of the decorated function, and so gets that one's arguments.";
  if (parameters.children.length)
    yield {
      edits: lists.map(({ start }) => insert(start + 1, "self, ")),
      title: `Gave \`${nameOf(wrapper)}\` a \`self\``,
      reason,
    };
  yield {
    edits: lists.map(({ end, children }) => insert(end - 1, `${children.length ? ", " : ""}*args, **kwargs`)),
    title,
    reason,
  };
}

export const argumentCount: ErrorRule = {
  name: "argument-count",
  summary: "Drops an argument that the function does not take, or a parameter that no call fills and nothing needs.",
  example: "def greet(name, unused):\n    print('Hello', name)\n\ngreet('Ada')",
  isGuess: true,
  *propose(scene) {
    const { node, source } = scene;
    const [, owner, called = "", problem = ""] =
      scene.says("TypeError", /(?:(\w+)\.)?(\w+)\(\) (takes|missing|got an unexpected)/) ?? [];
    const definition = source
      .all("function_definition")
      .findLast(
        (one) => nameOf(one) === called && (!owner || nameOf(ancestor(one, "class_definition") ?? one) === owner),
      );
    const [, missing] = scene.says("TypeError", /missing \d+ required positional arguments?: (.*)/) ?? [];
    if (definition && problem !== "missing") yield* forwarding(definition);
    if (definition && missing && !missing.includes("'self'"))
      yield* tooFew(scene, definition, missing.match(/(?<=')\w+(?=')/g) ?? []);
    if (node.type !== "call") return;

    const dropping = (item: Node) => ({
      edits: [without(item)],
      title: `Took ${quoted(item)} out of the call`,
      reason: `\`${calledName(node)}\` has no place for it.`,
    });
    const [, keyword] =
      scene.says("TypeError", /(?:unexpected keyword argument |^(?=.* is an invalid keyword))'(\w+)'/) ?? [];
    const unknown = keywordsOf(node).get(keyword ?? "")?.parent;
    // A keyword that has a successor, or that is all the call says, must not just be lost.
    const isAll =
      unknown?.parent?.children.length === 1 &&
      (source.qualified(field(node, "function")) !== "" || definition !== undefined);
    if (unknown && !isAll && !REMOVED_KEYWORDS.has(`${called} ${keyword}`)) yield dropping(unknown);
    const [only, more] = argumentsOf(node);
    if (
      only &&
      !more &&
      scene.says("TypeError", /takes (no arguments \(1|0 positional arguments but 1|1 positional argument but 2)/)
    )
      yield dropping(only);
  },
};
