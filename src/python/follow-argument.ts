import { argumentsOf, calledName, callOf, keywordsOf, literalOf, stringOf } from "./nodes";
import { APPLIERS, ITEM_ROUTES, PARSERS, SAME_VALUE } from "./passes";
import { parametersOf, type Source } from "./source";
import { ownerPart } from "./table";
import { field, type Node } from "./tree";
import { EACH, type Finding, keyStep, PARSED, type Seed } from "./uses";

const TOOL_MODULES = ["itertools", "random", "copy", "collections", "typing", "contextlib", "tqdm"];

/** What a call does with one of its arguments. With `nested`, the value is an item of that argument. */
export function followArgument(node: Node, call: Node, source: Source, nested: boolean): Finding[] {
  const parameter = source.passed(call).find(([passed]) => passed === node)?.[1];
  if (parameter) return nested ? [] : [{ same: { target: parameter } }];
  const owner = source.known.receiverType(source, call);
  const callee = (!owner && source.qualified(field(call, "function"))) || `${owner ?? ""}.${calledName(call)}`;
  const siblings = argumentsOf(call);
  const position =
    node.parent?.type === "keyword_argument" ? (field(node.parent, "name")?.text ?? "") : siblings.indexOf(node);
  const found: Finding[] = [{ kind: "argument", node: call, callee, position, nested }];
  if (nested || typeof position === "string") return found;

  const format = position === 0 ? PARSERS.get(callee) : undefined;
  if (format) found.push({ kind: "parse", node: call, format }, { part: PARSED, seed: call });
  const name =
    ["getattr", "hasattr"].includes(callee) && position === 0 && siblings.length === 2
      ? stringOf(siblings[1])
      : undefined;
  if (name && /^[A-Za-z_]\w*$/.test(name)) {
    found.push({ kind: "attribute", node: call, name, store: false, called: Boolean(callOf(call)) });
    if (callee === "getattr") found.push({ part: `.${name}`, seed: call });
  }
  return !callee.includes(".") || TOOL_MODULES.includes(ownerPart(callee))
    ? [...found, ...throughTool(call, position, source)]
    : found;
}

/** Where a function such as `sorted`, `zip` or `map` takes the value and its items. */
function throughTool(call: Node, position: number, source: Source): Finding[] {
  const name = calledName(call);
  const siblings = argumentsOf(call);
  if (SAME_VALUE.get(name) === position) return [{ same: call }];
  const applied = APPLIERS.has(name) && position > 0;
  let route = position === 0 ? ITEM_ROUTES.get(name) : undefined;
  if (["zip", "izip", "zip_longest", "izip_longest"].includes(name)) route = [EACH, keyStep(position)];
  if (applied && name !== "map") route = [EACH];
  if ((!route && !applied) || (["max", "min"].includes(name) && siblings.length > 1)) return [];
  const handler = applied ? siblings[0] : keywordsOf(call).get("key");
  const seeds = [
    ...(route ? [{ via: call, steps: route }] : []),
    ...(handler ? [firstArgumentOf(handler, source)] : []),
  ];
  return [{ kind: "iterate", node: call }, ...seeds.map((seed) => ({ part: EACH, seed }))];
}

/** The value that a function is called with, where the function is only named. */
export function firstArgumentOf(handler: Node, source: Source): Seed {
  const definition = source.definitionOf(handler);
  const [parameter] = definition ? parametersOf(definition) : [];
  if (parameter) return { target: parameter };
  if (handler.type === "call" && calledName(handler) === "itemgetter") {
    const keys = argumentsOf(handler).slice(0, 1);
    return { use: { kind: "index", node: handler, keys, store: false }, step: keyStep(literalOf(keys[0]) ?? 0) };
  }
  return { use: { kind: "argument", node: handler, callee: source.qualified(handler), position: 0, nested: false } };
}
