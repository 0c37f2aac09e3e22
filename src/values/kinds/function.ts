import { isIdentifier } from "../../python/identifiers";
import { argumentsOf, keywordsOf, lastName } from "../../python/nodes";
import { words } from "../../python/table";
import { field } from "../../python/tree";
import type { Usage } from "../../python/usage";
import { AWAITED, RESULT } from "../../python/uses";
import type { Kind } from "../kind";
import { needsOf } from "../needs";
import { code, type FunctionShape } from "../shape";
import type { Slot } from "../slot";

/** Names that a made-up body may use, which no parameter may hide. */
const NEEDED = words("np pd plt datetime date iter range");

export function makeFunction(slot: Slot): FunctionShape {
  const { usage } = slot;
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
  const needed = result.uses.length > 0 || handedOn || slot.isConstrained(RESULT);
  const name = slot.name.replace(/^_*(get|load|read|fetch|make|create|build|find|compute|calculate|to|as)_?(?=.)/i, "");
  const returns = needed ? slot.part(RESULT, result, { name, prefer: handedOn ? "int" : undefined }) : null;
  const parameters = slot.path.length ? undefined : parametersFor(usage);
  return { kind: "function", returns, async, parameters, raises: needsOf(slot).raises };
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

  return new Set(all).size === all.length && !all.some((name) => NEEDED.includes(name)) ? all : undefined;
}

export const functions: Kind[] = [
  { type: "function", prior: 0, traits: ["call", "hash"], make: makeFunction, others: { vary: [] } },
];
