import { isIdentifier } from "../../python/identifiers";
import { argumentsOf, keywordsOf, lastName } from "../../python/nodes";
import { field } from "../../python/tree";
import type { Usage } from "../../python/usage";
import { AWAITED, RESULT } from "../../python/uses";
import { code, type FunctionShape } from "../shape";
import type { Spot } from "../spot";

export function makeFunction(spot: Spot): FunctionShape {
  const { usage, choice } = spot;
  if (usage.has("decorate")) {
    return usage.has("call")
      ? { kind: "function", returns: code("args[0] if args and callable(args[0]) else lambda function: function") }
      : { kind: "function", parameters: ["function"], returns: code("function") };
  }
  const direct = usage.part(RESULT);
  const async = direct.has("await");
  const result = async ? direct.part(AWAITED) : direct;
  // A function that is only handed on is called by code that we cannot see, and that wants an answer.
  const handedOn = !usage.has("call");
  const needed = result.uses.length > 0 || handedOn || spot.chosen(RESULT);
  const name = spot.name.replace(/^_*(get|load|read|fetch|make|create|build|find|compute|calculate|to|as)_?(?=.)/i, "");
  const returns = needed ? spot.part(RESULT, result, { name, prefer: handedOn ? "int" : undefined }) : null;
  const parameters = spot.depth === 0 && !choice.variant ? parametersFor(usage) : undefined;
  return { kind: "function", returns, async, parameters, raises: choice.raises };
}

/** Names for the parameters, when every call is in sight and they all agree. */
function parametersFor(usage: Usage): string[] | undefined {
  const calls = usage.all("call").map((use) => use.node);
  const [first] = calls;
  if (!first || calls.length < usage.uses.length) return undefined;
  const form = (call: typeof first) => `${argumentsOf(call).length} ${[...keywordsOf(call).keys()].sort()}`;
  const spreads = calls.some((call) =>
    field(call, "arguments")?.children.some((child) => child.type.endsWith("_splat")),
  );
  if (spreads || calls.some((call) => form(call) !== form(first))) return undefined;
  const keywords = [...keywordsOf(first).keys()];
  const names: string[] = [];
  for (const [i, node] of argumentsOf(first).entries()) {
    const own = lastName(node);
    names.push(isIdentifier(own) && ![...names, ...keywords].includes(own) ? own : `arg${i + 1}`);
  }
  const all = [...names, ...keywords];
  // A parameter must not hide a name that the body may need.
  return new Set(all).size === all.length && !all.some((name) => /^(np|pd|plt|datetime|date|iter|range)$/.test(name))
    ? all
    : undefined;
}
