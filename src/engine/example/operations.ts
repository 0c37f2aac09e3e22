import { type Edit, insert, replace } from "../../python/edits";
import {
  argumentsOf,
  calledName,
  isStore,
  keywordsOf,
  numberOf,
  operatorOf,
  receiverOf,
  statementOf,
} from "../../python/nodes";
import { slice } from "../../python/slice";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { ancestor, COMPREHENSIONS, field, fields, isA, type Node } from "../../python/tree";
import { shouldHold } from "../../values/from-uses";

/** Something that the snippet does to a supplied value. */
export interface Operation {
  node: Node;
  /** A function's, method's or keyword's name, or an operator. */
  name: string;
  /** The ways to leave it out. */
  omissions: Edit[];
  /** Its result is worth seeing, so it should not be empty, false or all NaN every time. */
  shouldGive: boolean;
  /** It drops repeats, so its result should be shorter than this input. */
  shouldShorten?: Node;
  /** Its result goes into what the snippet prints. */
  isShown: boolean;
}

/** Whatever they are given, code that is right can work the same without them. */
const NEUTRAL = words("print display copy deepcopy keys readlines iter close flush reset_index type isinstance open");
/** Conversions do something only to a value of another type, so only one that is applied to a supplied value can be helped. */
export const CONVERSIONS = words("list tuple str array asarray dict");
/** Keywords whose effect depends on the data. */
const KEYWORDS = words(
  "key reverse subset on suffixes ascending keep how axis flags default maxsplit skipna fill_value",
);
/** Their results have another type than their inputs, and so differ from them even when they drop nothing. */
const DEDUPLICATORS = words("set frozenset Counter unique fromkeys value_counts");
const MAX_OPERATIONS = 40;

/** The replacement keeps the node's lines, so that every other line stays where it is. */
function instead(node: Node, text: string): Edit {
  const missing = node.endLine - node.line - (text.split("\n").length - 1);
  return replace(node, `(${text}${"\n".repeat(Math.max(0, missing))})`);
}

/** Leaves one item out of a call's arguments, a tuple or a list. */
function without(item: Node): Edit {
  const siblings = item.parent?.children ?? [];
  const [previous, next] = [siblings[siblings.indexOf(item) - 1], siblings[siblings.indexOf(item) + 1]];
  const gap = (from: number, to: number) => "\n".repeat(to - from);
  if (next) return { start: item.start, end: next.start, text: gap(item.line, next.line) };
  return { start: previous?.end ?? item.start, end: item.end, text: gap(previous?.endLine ?? item.line, item.endLine) };
}

const REPEATERS = ["for_statement", "while_statement", "function_definition", "lambda", ...COMPREHENSIONS] as const;

/** A test that runs once and has an `else` shows one branch whichever way it comes out. */
function choosesOneBranch(test: Node): boolean {
  const statement = statementOf(test);
  return (
    statement.type === "if_statement" &&
    field(statement, "alternative") !== undefined &&
    !ancestor(statement, ...REPEATERS)
  );
}

type Found = Omit<Operation, "isShown">;
type Test = (node: Node) => boolean;

function ofCall(node: Node, isFed: Test, isSupplied: Test): Found[] {
  const name = calledName(node);
  const [first] = argumentsOf(node);
  if (NEUTRAL.includes(name)) return [];
  if (CONVERSIONS.includes(name) && !(first && isSupplied(first)))
    return [{ node, name, omissions: [], shouldGive: true }];
  const receiver = receiverOf(node);
  const inputs = receiver && isFed(receiver) ? [receiver] : argumentsOf(node).filter(isFed).slice(-2);
  const keywords = [...keywordsOf(node)].flatMap(([keyword, value]): Found[] =>
    KEYWORDS.includes(keyword)
      ? [{ node, name: keyword, omissions: [without(value.parent ?? value)], shouldGive: false }]
      : [],
  );
  // Of several columns to sort or group by, each should count.
  const listed =
    first?.type === "list" && first.children.length > 1 && receiver && isFed(receiver) ? first.children : [];
  const isDiscarded = node.parent?.type === "expression_statement";
  // A join shows what it does only if some rows find no match.
  const last = field(node, "arguments")?.children.at(-1);
  const outer = name === "merge" && last && !keywordsOf(node).has("how") ? [insert(last.end, ', how="outer"')] : [];
  // A pattern should match a part of the text, and not all of it.
  const replacement = name === "sub" ? argumentsOf(node).slice(-2, -1) : [];
  const omissions = [
    ...[...inputs, ...replacement].map((input) => instead(node, input.text)),
    ...listed.map(without),
    ...outer,
  ];
  const shouldShorten = DEDUPLICATORS.includes(name) && !isA(inputs[0], "generator_expression") ? inputs[0] : undefined;
  return [{ node, name, omissions, shouldGive: !isDiscarded, shouldShorten }, ...keywords];
}

function ofNode(node: Node, isFed: Test, isSupplied: Test): Found[] {
  const name = operatorOf(node);
  const keeping = (parts: Node[]) => parts.map((part) => instead(node, part.text));
  switch (node.type) {
    case "call":
      return ofCall(node, isFed, isSupplied);
    case "binary_operator":
    case "boolean_operator":
    case "unary_operator":
      return [{ node, name, omissions: keeping(node.children), shouldGive: node.type !== "boolean_operator" }];
    case "comparison_operator":
      return [{ node, name, omissions: [], shouldGive: shouldHold(node) && !choosesOneBranch(node) }];
    case "subscript": {
      const isTarget =
        isStore(node) ||
        isA(node.parent, "delete_statement") ||
        (node.field === "left" && isA(node.parent, "augmented_assignment"));
      const fromEnd = fields(node, "subscript").filter((key) => (numberOf(key) ?? 0) < 0);
      const omissions = [...keeping(fields(node, "value")), ...fromEnd.map((key) => replace(key, key.text.slice(1)))];
      return isTarget ? [] : [{ node, name: "[]", omissions, shouldGive: true }];
    }
    case "tuple":
      // Each part of a sort key should break a tie.
      return isA(node.parent, "lambda")
        ? [{ node, name: "tuple", omissions: node.children.map(without), shouldGive: false }]
        : [];
    default:
      return [{ node, name: "for", omissions: [], shouldGive: true }];
  }
}

/** A test that runs many times should come out both ways. */
function ofTest(owner: Node): Found[] {
  const node = field(owner, "condition") ?? owner.children[owner.type === "conditional_expression" ? 1 : 0];
  const repeats = ancestor(owner, ...REPEATERS);
  if (!node || !repeats || !shouldHold(node)) return [];
  const name = node.type === "call" ? calledName(node) : operatorOf(node) || "bool";
  return [{ node, name, omissions: [instead(node, "True"), instead(node, "False")], shouldGive: false }];
}

/** The operations that supplied values go through, on the lines that ran. */
export function operationsOf(source: Source, supplied: Set<Node>, reached: (node: Node) => boolean): Operation[] {
  const isFed = (start: Node) => {
    let found = false;
    slice(source, [start], "value", ({ node }) => {
      found ||= supplied.has(node);
      return !found;
    });
    return found;
  };
  const shown = new Set<Node>();
  const printed = source.calls(/^print$/).flatMap(argumentsOf);
  slice(source, printed, "value", ({ node }) => shown.add(node).size > 0);
  const runs = (node: Node) =>
    reached(node) && !ancestor(node, "type", "decorator", "assert_statement", "raise_statement");
  const nodes = source
    .all(
      "call",
      "binary_operator",
      "boolean_operator",
      "unary_operator",
      "comparison_operator",
      "subscript",
      "tuple",
      ...COMPREHENSIONS,
    )
    .filter((node) => runs(node) && node.field !== "arguments")
    .slice(0, 10 * MAX_OPERATIONS);
  const tests = source.all("if_statement", "elif_clause", "if_clause", "conditional_expression").flatMap(ofTest);
  const found = [
    ...nodes.filter(isFed).flatMap((node) => ofNode(node, isFed, (one) => supplied.has(one))),
    ...tests.slice(0, MAX_OPERATIONS).filter(({ node }) => runs(node) && isFed(node)),
  ];
  return found.slice(0, MAX_OPERATIONS).map((one) => ({ ...one, isShown: shown.has(one.node) }));
}
