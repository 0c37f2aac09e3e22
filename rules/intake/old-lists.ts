import type { MeaningRule } from "../../src/post/rule";
import { insert } from "../../src/python/edits";
import { argumentsOf, calledName, lastName, receiverOf } from "../../src/python/nodes";
import type { Source } from "../../src/python/source";
import { words } from "../../src/python/table";
import { descendants, field, isA, type Node } from "../../src/python/tree";

const ITERATORS = ["map", "filter", "zip"];
const VIEWS = ["keys", "values", "items"];
const LIST_METHODS = ["sort", "append", "extend", "insert", "remove", "reverse", "pop", "index", "count"];
/** These take anything that can be looped over. */
const CONSUMERS = new Set(
  words(
    "list tuple set frozenset dict sorted sum min max any all enumerate zip map filter reduce join iter extend update Counter",
  ),
);

type Kind = "iterator" | "view" | "range";

export const oldLists: MeaningRule = {
  name: "old-lists",
  phase: "meaning",
  title: "Make the lists that Python 2 made",
  summary: "`map`, `filter`, `zip`, `range` and `d.keys()` gave lists. Where the code needs one, `list(...)` gives it.",
  example: "print map(str, [1, 2])\n",
  edit: (source) =>
    source.all("call").flatMap((call) => {
      const kind = kindOf(source, call);
      return kind && needsList(source, call, kind) ? [insert(call.start, "list("), insert(call.end, ")")] : [];
    }),
};

function kindOf(source: Source, call: Node): Kind | undefined {
  const callee = field(call, "function");
  if (callee?.type === "attribute") {
    return VIEWS.includes(lastName(callee)) && argumentsOf(call).length === 0 && !source.definitionOf(callee)
      ? "view"
      : undefined;
  }
  const name = source.qualified(callee);
  return ITERATORS.includes(name) ? "iterator" : name === "range" ? "range" : undefined;
}

function needsList(source: Source, value: Node, kind: Kind, depth = 0): boolean {
  const { parent } = value;
  switch (parent?.type) {
    case "for_statement":
      return kind === "view" && value.type === "call" && changesOwner(value, parent);
    case "for_in_clause":
    case "list_splat":
      return false;
    case "comparison_operator":
      return !parent.tokens.some(({ type }) => type === "in" || type === "not in");
    case "attribute":
      return LIST_METHODS.includes(lastName(parent));
    case "subscript":
      return kind !== "range" || isA(field(parent, "subscript"), "slice") || parent.field === "left";
    case "argument_list": {
      const name = calledName(parent.parent as Node);
      return !CONSUMERS.has(name) && (kind === "iterator" || (name !== "len" && name !== "reversed"));
    }
    case "assignment": {
      const target = field(parent, "left");
      if (target?.type !== "identifier") return !isA(target, "pattern_list", "tuple_pattern", "list_pattern");
      const reads = source.scopes.variableOf(target)?.reads ?? [];
      // An iterator is used up by its first loop.
      if (kind === "iterator" && reads.length !== 1) return true;
      return depth > 3 || reads.some((read) => needsList(source, read, kind, depth + 1));
    }
    default:
      return true;
  }
}

/** The loop takes items out of the dict whose keys it goes through. */
function changesOwner(view: Node, loop: Node): boolean {
  const owner = receiverOf(view)?.text;
  return descendants(loop).some(
    (node) =>
      (node.type === "subscript" &&
        field(node, "value")?.text === owner &&
        (node.field === "left" || isA(node.parent, "delete_statement"))) ||
      (node.type === "call" && calledName(node) === "pop" && receiverOf(node)?.text === owner),
  );
}
