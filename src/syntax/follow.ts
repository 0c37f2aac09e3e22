import {
  argumentsOf,
  calledName,
  callOf,
  isStore,
  keywordsOf,
  lastName,
  literalOf,
  operatorOf,
  stringOf,
} from "./nodes";
import { APPLIERS, ITEM_ROUTES, PARSERS, SAME_VALUE } from "./passes";
import { scopeOf } from "./scopes";
import { parametersOf, type Source } from "./source";
import { field, fields, type Node } from "./tree";
import { AWAITED, EACH, ENTERED, ITEM, keyStep, OUTCOME, PARSED, RESULT, type Seed, type Use } from "./uses";

export interface Sink {
  source: Source;
  use(use: Use): void;
  /** The value is also seen here. */
  same(seed: Seed): void;
  part(step: string, seed: Seed): void;
}

const isAsync = (node: Node | null | undefined) => node?.tokens[0]?.type === "async";

/** Reports what the code around an expression does with its value. */
export function follow(node: Node, sink: Sink): void {
  const { parent } = node;
  if (!parent) return;
  const use = (
    kind: "test" | "hash" | "iterate" | "spread-keys" | "raise" | "catch" | "decorate" | "annotation" | "keep",
  ) => sink.use({ kind, node: parent });
  if (node.field === "condition") return use("test");
  switch (parent.type) {
    case "parenthesized_expression":
      return sink.same(parent);
    case "boolean_operator":
      if (node.field === "left") use("test");
      return sink.same(parent);
    case "conditional_expression":
      return parent.children[1] === node ? use("test") : sink.same(parent);
    case "assert_statement":
    case "not_operator":
    case "if_clause":
      return parent.children[0] === node ? use("test") : undefined;
    case "assignment":
    case "named_expression":
    case "default_parameter":
      if (node.field === "left") return;
      sink.same({ target: field(parent, "left") ?? field(parent, "name") ?? parent });
      return sink.same(parent);
    case "attribute": {
      const name = lastName(parent);
      sink.use({ kind: "attribute", node: parent, name, store: isStore(parent), called: Boolean(callOf(parent)) });
      return isStore(parent) ? undefined : sink.part(`.${name}`, parent);
    }
    case "call":
      if (node.field !== "function") return followArgument(node, parent, sink, false);
      sink.use({ kind: "call", node: parent });
      return sink.part(RESULT, parent);
    case "subscript":
      return node.field === "value"
        ? followSubscript(parent, sink)
        : sink.use({ kind: "key", node: parent, other: field(parent, "value") ?? parent });
    case "slice":
      return sink.use({ kind: "argument", node: parent, callee: "range", position: 0, nested: false });
    case "for_statement":
    case "for_in_clause":
      if (node.field !== "right") return;
      sink.use({ kind: isAsync(parent) ? "async-iterate" : "iterate", node: parent });
      return sink.part(EACH, { target: field(parent, "left") ?? parent });
    case "unary_operator":
    case "binary_operator":
    case "augmented_assignment":
    case "comparison_operator":
      return followOperator(node, parent, sink);
    case "with_item":
      return sink.use({ kind: isAsync(parent.parent?.parent) ? "async-enter" : "enter", node: parent });
    case "as_pattern":
      if (parent.parent?.type === "with_item") {
        sink.part(ENTERED, { target: field(parent, "alias")?.children[0] ?? parent });
      }
      return follow(parent, sink);
    case "await":
      sink.use({ kind: "await", node: parent });
      return sink.part(AWAITED, parent);
    case "except_clause":
      return use("catch");
    case "raise_statement":
      return use("raise");
    case "decorator":
      return use("decorate");
    case "type":
    case "generic_type":
      return use("annotation");
    case "list_splat":
      return use("iterate");
    case "dictionary_splat":
      return use("spread-keys");
    case "yield":
      return use(operatorOf(parent).includes("from") ? "iterate" : "keep");
    case "interpolation":
      return sink.use({ kind: "format", node: parent, spec: field(parent, "format_specifier")?.text ?? "" });
    case "return_statement":
      for (const call of sink.source.callers(scopeOf(parent))) sink.same(call);
      return use("keep");
    case "keyword_argument":
    case "argument_list": {
      const owner = (parent.type === "argument_list" ? parent : parent.parent)?.parent;
      if (owner?.type === "call") return followArgument(node, owner, sink, false);
      return owner && parent.type === "argument_list" ? sink.use({ kind: "base", node: owner }) : undefined;
    }
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
      return followItem(node, parent, sink);
    case "pair":
      if (node.field === "key") return use("hash");
      sink.same({ via: parent.parent ?? parent, steps: [keyStep(literalOf(field(parent, "key")))] });
      return use("keep");
    case "list_comprehension":
    case "generator_expression":
      return followItem(node, parent, sink);
    case "expression_statement":
      return;
    default:
      return use("keep");
  }
}

function followSubscript(node: Node, sink: Sink): void {
  const keys = fields(node, "subscript");
  sink.use({ kind: "index", node, keys, store: isStore(node) });
  if (isStore(node)) return;
  if (keys.length === 1 && keys[0]?.type === "slice") return sink.same(node);
  const key = keys.length === 1 ? sink.source.constant(keys[0]) : undefined;
  sink.part(key === undefined ? ITEM : keyStep(key), node);
}

function followOperator(node: Node, parent: Node, sink: Sink): void {
  const at = parent.children.indexOf(node);
  const other = parent.children[at === 0 ? 1 : at - 1];
  const written = parent.tokens[Math.max(0, at - 1)]?.type ?? "";
  const op = parent.type === "augmented_assignment" ? written.slice(0, -1) : written;
  if (op.endsWith("in") && other) return sink.use({ kind: at === 0 ? "within" : "contains", node: parent, other });
  if (op === "%" && at === 1 && other && stringOf(other) !== undefined) return followPercent(other, 0, sink);
  sink.use({ kind: "operator", node: parent, op, other, left: at === 0 });
  if (parent.type !== "augmented_assignment") sink.part(OUTCOME, parent);
}

function followPercent(template: Node, position: number, sink: Sink): void {
  const specs =
    stringOf(template)
      ?.replaceAll("%%", "")
      .match(/%[^a-zA-Z]*[a-zA-Z]/g) ?? [];
  sink.use({ kind: "format", node: template, spec: specs[position] ?? "" });
}

/** The value is put into a list, tuple or set. */
function followItem(node: Node, container: Node, sink: Sink): void {
  const position = container.children.indexOf(node);
  const around = container.parent;
  sink.use({ kind: container.type === "set" ? "hash" : "keep", node: container });
  if (around?.type === "except_clause" || around?.parent?.type === "except_clause")
    return sink.use({ kind: "catch", node: around });
  if (around?.type === "binary_operator" && container.type === "tuple" && operatorOf(around) === "%") {
    return followPercent(around.children[0] ?? around, position, sink);
  }
  const call = around?.type === "argument_list" ? around.parent : around;
  if (call?.type === "call") followArgument(container, call, sink, true);
  for (const step of [EACH, ITEM, keyStep(position)]) sink.same({ via: container, steps: [step] });
}

function followArgument(node: Node, call: Node, sink: Sink, nested: boolean): void {
  const { source } = sink;
  const parameter = source.passed(call).find(([passed]) => passed === node)?.[1];
  if (parameter) return nested ? undefined : sink.same({ target: parameter });
  const name = calledName(call);
  const callee = source.qualified(field(call, "function")) || `.${name}`;
  const siblings = argumentsOf(call);
  const position =
    node.parent?.type === "keyword_argument" ? (field(node.parent, "name")?.text ?? "") : siblings.indexOf(node);
  sink.use({ kind: "argument", node: call, callee, position, nested });
  if (nested || typeof position === "string") return;

  const format = PARSERS.get(callee);
  if (format && position === 0) {
    sink.use({ kind: "parse", node: call, format });
    sink.part(PARSED, call);
  }
  if (/^(getattr|hasattr)$/.test(callee) && position === 0 && siblings.length === 2) {
    const attribute = stringOf(siblings[1]);
    if (attribute)
      sink.use({ kind: "attribute", node: call, name: attribute, store: false, called: Boolean(callOf(call)) });
    if (attribute && callee === "getattr") sink.part(`.${attribute}`, call);
  }
  if (!/^(\w+|(itertools|random|copy|collections|typing|contextlib|tqdm)\.\w+)$/.test(callee)) return;
  if (SAME_VALUE.get(name) === position) sink.same(call);
  const applied = APPLIERS.has(name) && position > 0;
  const route = name.startsWith("zip")
    ? [EACH, keyStep(position)]
    : applied && name !== "map"
      ? [EACH]
      : position === 0
        ? ITEM_ROUTES.get(name)
        : undefined;
  if ((!route && !applied) || (/^(max|min)$/.test(name) && siblings.length > 1)) return;
  sink.use({ kind: "iterate", node: call });
  if (route) sink.part(EACH, { via: call, steps: route });
  const handler = applied ? siblings[0] : keywordsOf(call).get("key");
  if (handler) sink.part(EACH, firstArgumentOf(handler, source));
}

/** The value that a function is called with, where the function is only named. */
export function firstArgumentOf(handler: Node, source: Source): Seed {
  const definition = source.definitionOf(handler);
  const [parameter] = definition ? parametersOf(definition) : [];
  if (parameter) return { target: parameter };
  if (handler.type === "call" && calledName(handler) === "itemgetter") {
    const keys = argumentsOf(handler).slice(0, 1);
    return {
      use: { kind: "index", node: handler, keys, store: false },
      step: keyStep(literalOf(keys[0]) ?? 0),
      seeds: [],
    };
  }
  return { use: { kind: "argument", node: handler, callee: source.qualified(handler), position: 0, nested: false } };
}
