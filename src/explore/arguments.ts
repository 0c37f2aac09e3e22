import { LITERAL_TYPES } from "../libraries/literal-types";
import { argumentsOf, calledName, isBytes, keywordsOf, literalOf, parameterName, stringOf } from "../python/nodes";
import type { Source } from "../python/source";
import { lastPart, table } from "../python/table";
import { docstringOf } from "../python/tests";
import { ancestor, contains, descendants, field, isA, type Node, type Parse } from "../python/tree";
import { EACH, ITEM } from "../python/uses";
import { type Constraint, onWhole, type Requirement, types } from "../values/constraint";
import { REAL_KINDS } from "../values/kinds";

/** One argument of an added call. */
export interface Argument {
  parameter: Node;
  /** What stands before its name in the call: "*", "**", "key=" or nothing. */
  prefix: string;
  constraints: Constraint[];
}

const ANNOTATIONS = table<string>([
  ["List Sequence Iterable Collection MutableSequence", "list"],
  ["Dict Mapping MutableMapping", "dict"],
  ["Set FrozenSet frozenset AbstractSet", "set"],
  ["Tuple", "tuple"],
  ["Callable", "function"],
  ["Iterator Generator", "iterator"],
]);
const WRAPPERS = new Set(["Optional", "Union", "Annotated"]);
const STARS = new Map(
  Object.entries({ list_splat_pattern: "*", keyword_separator: "*", dictionary_splat_pattern: "**" }),
);

function annotated(source: Source, annotation: Node | undefined, parse: Parse): Constraint[] {
  const quoted = stringOf(annotation?.children[0]);
  const written = quoted === undefined ? annotation : parse(quoted);
  // In `Optional[typing.List[int]]` the names that count are `List` and `int`, in that order.
  const names = (written ? descendants(written) : [])
    .filter((node) => node.type === "identifier" && node.field !== "object" && !WRAPPERS.has(node.text))
    .map(({ text }) => text);
  return typed(source, names);
}

function typed(source: Source, [outer = "", ...inner]: string[]): Constraint[] {
  const own = source.scopes.global(outer)?.bindings.some(({ owner }) => owner.type === "class_definition");
  const type = own ? outer : (ANNOTATIONS.get(outer) ?? REAL_KINDS.find((kind) => lastPart(kind.type) === outer)?.type);
  if (!type) return [];
  const items = type === "list" || type === "set" ? typed(source, inner) : [];
  const inside = items.flatMap((item) => [ITEM, EACH].map((step) => ({ ...item, path: [step, ...item.path] })));
  return [...onWhole("use", ...types(type)), ...inside];
}

/** The first call of the function among the `>>>` lines of its docstring. */
function exampleOf(definition: Node, parse: Parse): Node | undefined {
  return (stringOf(docstringOf(definition)) ?? "")
    .split("\n")
    .flatMap((line) => line.split(">>> ").slice(1, 2))
    .flatMap((code) => descendants(parse(code)))
    .find((node) => node.type === "call" && calledName(node) === field(definition, "name")?.text);
}

function spelt(node: Node | undefined): Requirement | undefined {
  if (!node || descendants(node).some((part) => isA(part, "identifier", "ERROR"))) return undefined;
  const type = LITERAL_TYPES.get(node.type);
  const value = isBytes(node) ? undefined : literalOf(node);
  return value === undefined ? { kind: "code", code: node.text, type } : { kind: "value", value, type };
}

/** What to pass, going by the docstring's example or the snippet's own call, then the default, then the annotation. `skip` leaves out `self`. */
export function argumentsFor(source: Source, definition: Node, skip: number, parse: Parse): Argument[] {
  const example =
    exampleOf(definition, parse) ?? source.callers(definition).find((call) => !contains(definition, call));
  const all = field(definition, "parameters")?.children ?? [];
  const slash = all.findIndex(({ type }) => type === "positional_separator");
  const found: Argument[] = [];
  let byKeyword = false;
  for (const [i, node] of all.entries()) {
    const star = STARS.get(node.type) ?? STARS.get(node.children[0]?.type ?? "") ?? "";
    const parameter = parameterName(node);
    const reads = (parameter && source.scopes.variableOf(parameter)?.reads) ?? [];
    if (parameter && star && reads.length && (star === "**" || !byKeyword)) {
      found.push({ parameter, prefix: star, constraints: onWhole("use", ...types(star === "*" ? "tuple" : "dict")) });
    }
    byKeyword ||= star !== "";
    if (!parameter || star || i < skip) continue;
    const shown = spelt(
      example &&
        ((byKeyword ? undefined : argumentsOf(example)[found.length]) ?? keywordsOf(example).get(parameter.text)),
    );
    const preset = field(node, "value");
    // A default is spelt out only where another value could lead to other lines.
    const steers = reads.some((read) =>
      field(ancestor(read, "if_statement", "elif_clause", "while_statement"), "condition")?.text.includes(read.text),
    );
    const choice = shown ?? (steers ? spelt(preset) : undefined);
    if (preset && !choice) byKeyword = true;
    else {
      const constraints = choice ? onWhole("use", choice) : annotated(source, field(node, "type"), parse);
      found.push({ parameter, prefix: byKeyword && i > slash ? `${parameter.text}=` : "", constraints });
    }
  }
  return found;
}
