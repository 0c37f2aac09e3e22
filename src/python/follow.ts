import { followArgument } from "./follow-argument";
import { callOf, isStore, lastName, literalOf, operatorOf, stringOf } from "./nodes";
import { scopeOf } from "./scopes";
import type { Source } from "./source";
import { field, fields, type Node, type NodeType } from "./tree";
import { AWAITED, EACH, ENTERED, type Finding, ITEM, keyStep, OUTCOME, type PlainUse, RESULT } from "./uses";

const isAsync = (node: Node | null | undefined) => node?.tokens[0]?.type === "async";

/** Parents that do one plain thing with a child. */
const PLAIN: Partial<Record<NodeType, PlainUse>> = {
  except_clause: "catch",
  raise_statement: "raise",
  decorator: "decorate",
  type: "annotation",
  generic_type: "annotation",
  list_splat: "iterate",
  dictionary_splat: "spread-keys",
};

/** What the code around an expression does with its value. */
export function follow(node: Node, source: Source): Finding[] {
  const { parent } = node;
  if (!parent) return [];
  const use = (kind: PlainUse): Finding => ({ kind, node: parent });
  if (node.field === "condition") return [use("test")];
  switch (parent.type) {
    case "parenthesized_expression":
      return [{ same: parent }];
    case "boolean_operator":
      return node.field === "left" ? [use("test"), { same: parent }] : [{ same: parent }];
    case "conditional_expression":
      return [parent.children[1] === node ? use("test") : { same: parent }];
    case "assert_statement":
    case "not_operator":
    case "if_clause":
      return parent.children[0] === node ? [use("test")] : [];
    case "assignment":
    case "named_expression":
    case "default_parameter":
      if (node.field === "left") return [];
      return [{ same: { target: field(parent, "left") ?? field(parent, "name") ?? parent } }, { same: parent }];
    case "attribute": {
      const [name, store] = [lastName(parent), isStore(parent)];
      const asked: Finding = { kind: "attribute", node: parent, name, store, called: Boolean(callOf(parent)) };
      return store ? [asked] : [asked, { part: `.${name}`, seed: parent }];
    }
    case "call":
      if (node.field !== "function") return followArgument(node, parent, source, false);
      return [
        { kind: "call", node: parent },
        { part: RESULT, seed: parent },
      ];
    case "subscript":
      if (node.field === "value") return followSubscript(parent, source);
      return [{ kind: "key", node: parent, other: field(parent, "value") ?? parent }];
    case "slice":
      return [{ kind: "argument", node: parent, callee: "range", position: 0, nested: false }];
    case "for_statement":
    case "for_in_clause":
      if (node.field !== "right") return [];
      return [
        use(isAsync(parent) ? "async-iterate" : "iterate"),
        { part: EACH, seed: { target: field(parent, "left") ?? parent } },
      ];
    case "unary_operator":
    case "binary_operator":
    case "augmented_assignment":
    case "comparison_operator":
      return followOperator(node, parent);
    case "with_item":
      return [use(isAsync(parent.parent?.parent) ? "async-enter" : "enter")];
    case "as_pattern":
      return [
        ...follow(parent, source),
        { part: ENTERED, seed: { target: field(parent, "alias")?.children[0] ?? parent } },
      ];
    case "await":
      return [use("await"), { part: AWAITED, seed: parent }];
    case "yield":
      return [use(operatorOf(parent).includes("from") ? "iterate" : "keep")];
    case "interpolation":
      return [{ kind: "format", node: parent, spec: field(parent, "format_specifier")?.text ?? "" }];
    case "return_statement":
      return [use("keep"), ...source.callers(scopeOf(parent)).map((call) => ({ same: call }))];
    case "keyword_argument":
    case "argument_list": {
      const owner = (parent.type === "argument_list" ? parent : parent.parent)?.parent;
      if (owner?.type === "call") return followArgument(node, owner, source, false);
      return owner && parent.type === "argument_list" ? [{ kind: "base", node: owner }] : [];
    }
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
    case "list_comprehension":
    case "generator_expression":
      return followItem(node, parent, source);
    case "pair":
      if (node.field === "key") return [use("hash")];
      return [
        use("keep"),
        { same: { via: parent.parent ?? parent, steps: [keyStep(literalOf(field(parent, "key")))] } },
      ];
    case "expression_statement":
      return [];
    default:
      return [use(PLAIN[parent.type] ?? "keep")];
  }
}

function followSubscript(node: Node, source: Source): Finding[] {
  const keys = fields(node, "subscript");
  const indexed: Finding = { kind: "index", node, keys, store: isStore(node) };
  if (isStore(node)) return [indexed];
  if (keys.length === 1 && keys[0]?.type === "slice") return [indexed, { same: node }];
  const key = keys.length === 1 ? source.constant(keys[0]) : undefined;
  return [indexed, { part: key === undefined ? ITEM : keyStep(key), seed: node }];
}

function followOperator(node: Node, parent: Node): Finding[] {
  const at = parent.children.indexOf(node);
  const other = parent.children[at === 0 ? 1 : at - 1];
  const written = parent.tokens[Math.max(0, at - 1)]?.type ?? "";
  const inPlace = parent.type === "augmented_assignment";
  const op = inPlace ? written.slice(0, -1) : written;
  if (op.endsWith("in") && other) return [{ kind: at === 0 ? "within" : "contains", node: parent, other }];
  if (op === "%" && at === 1 && other && stringOf(other) !== undefined) return [formatted(other, 0)];
  const operated: Finding = { kind: "operator", node: parent, op, other, left: at === 0 };
  return inPlace ? [operated] : [operated, { part: OUTCOME, seed: parent }];
}

function formatted(template: Node, position: number): Finding {
  const specs =
    stringOf(template)
      ?.replaceAll("%%", "")
      .match(/%[^a-zA-Z]*[a-zA-Z]/g) ?? [];
  return { kind: "format", node: template, spec: specs[position] ?? "" };
}

/** The value is put into a list, tuple or set. */
function followItem(node: Node, container: Node, source: Source): Finding[] {
  const position = container.children.indexOf(node);
  const around = container.parent;
  if (around?.type === "except_clause" || around?.parent?.type === "except_clause")
    return [{ kind: "catch", node: around }];
  if (around?.type === "binary_operator" && container.type === "tuple" && operatorOf(around) === "%") {
    return [formatted(around.children[0] ?? around, position)];
  }
  const call = around?.type === "argument_list" ? around.parent : around;
  return [
    { kind: container.type === "set" ? "hash" : "keep", node: container },
    ...(call?.type === "call" ? followArgument(container, call, source, true) : []),
    ...[EACH, ITEM, keyStep(position)].map((step) => ({ same: { via: container, steps: [step] } })),
  ];
}
