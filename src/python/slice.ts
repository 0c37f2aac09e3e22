import { argumentsOf, calledName, callOf, decoratorsOf, isDisplay, isStore, lastName, receiverOf } from "./nodes";
import { type Binding, scopeOf } from "./scopes";
import type { Source } from "./source";
import { words } from "./table";
import { ancestor, COMPREHENSIONS, contains, descendants, field, isA, type Node } from "./tree";

/** How much of a value matters: its own type, the types within it too, or all of it. */
export type Depth = "type" | "types" | "value";

export interface Visit {
  node: Node;
  depth: Depth;
  /** The expression that the slice started from. */
  start: Node;
}

const MAX_VISITS = 2000;
/** The types in their results do not depend on their arguments. */
const SETTLED =
  words(`str repr len int float bool input raw_input range ord chr open bytes format join print isinstance type hash
  id strftime strptime dumps listdir connect cursor socket urlopen reader writer DictReader DictWriter Path compile
  randint encode`);
/** Their results have one type, whatever is in them. */
const WRAPPING =
  words(`list tuple set dict sorted map filter zip enumerate reversed array asarray DataFrame Series deque Counter
  defaultdict OrderedDict BeautifulSoup findall datetime date timedelta`);

/** Walks back from expressions to all that they are computed from, nearest first. `visit` returns false to stop a path. */
export function slice(source: Source, starts: Node[], depth: Depth, visit: (at: Visit) => boolean): void {
  const queue: Visit[] = starts.map((node) => ({ node, depth, start: node }));
  const seen = { type: new Set<Node>(), types: new Set<Node>(), value: new Set<Node>() };
  for (const at of queue) {
    if (seen[at.depth].has(at.node)) continue;
    seen[at.depth].add(at.node);
    if (!visit(at) || queue.length > MAX_VISITS) continue;
    const inner = at.depth === "value" ? "value" : "types";
    for (const [node, same] of sourcesOf(source, at))
      if (node) queue.push({ node, depth: same ? at.depth : inner, start: at.start });
  }
}

/** An expression that feeds another, and whether the value passes on whole. */
type Feed = [node: Node | undefined, same: boolean];

const parts = (nodes: (Node | undefined)[]): Feed[] => nodes.map((node) => [node, false]);
const wholes = (nodes: (Node | undefined)[]): Feed[] => nodes.map((node) => [node, true]);

/** `"text" + x` and `"%s" % x` give a string or fail by themselves. */
function startsWithText(node: Node): boolean {
  const [left] = node.type === "binary_operator" ? node.children : [];
  return left !== undefined && (left.type === "string" || startsWithText(left));
}

function sourcesOf(source: Source, { node, depth }: Visit): Feed[] {
  if (depth !== "value" && isA(node, "string", "concatenated_string", "not_operator")) return [];
  if (depth !== "value" && startsWithText(node)) return [];
  if (node.type === "call" && calledName(node) === "print") return [];
  if (depth === "type" && (isDisplay(node) || isA(node, "dictionary", "lambda", ...COMPREHENSIONS))) return [];
  switch (node.type) {
    case "identifier":
      return variableSources(source, node, depth);
    case "attribute": {
      const stored = source
        .attributes(lastName(node))
        .filter(isStore)
        .map((target) => field(target.parent, "right"));
      // Which method is called depends on its object's type alone.
      const object = depth === "type" && callOf(node) ? wholes : parts;
      return [...wholes(stored), ...object([field(node, "object")])];
    }
    case "subscript":
      return parts(depth === "value" ? node.children : [field(node, "value")]);
    case "call":
      return callSources(source, node, depth);
    case "keyword_argument":
      return wholes([field(node, "value")]);
    default:
      return wholes(node.children);
  }
}

function callSources(source: Source, call: Node, depth: Depth): Feed[] {
  const callee = field(call, "function");
  const definition = source.definitionOf(callee);
  if (calledName(call) === "super")
    return wholes(field(ancestor(call, "class_definition"), "superclasses")?.children ?? []);
  if (definition?.type === "class_definition") return depth === "type" ? [] : parts([field(call, "arguments")]);
  if (definition) {
    const results = descendants(definition).filter(
      (node) => isA(node, "return_statement", "yield") && scopeOf(node) === definition,
    );
    const returned =
      definition.type === "lambda" ? [field(definition, "body")] : results.map((node) => node.children[0]);
    return [...wholes(returned), ...parts(depth === "value" ? [field(call, "arguments")] : [])];
  }
  const name = calledName(call);
  // `df.join(other)` is no `str.join`.
  const isSettled = SETTLED.includes(name) && !source.known.receiverType(source, call)?.startsWith("pandas.");
  const settled = depth !== "value" && (isSettled || (depth === "type" && WRAPPING.includes(name)));
  // The function is followed even so, as it may be one that we supplied.
  if (settled) return callee?.type === "identifier" ? wholes([callee]) : [];
  return parts([callee, field(call, "arguments")]);
}

function variableSources(source: Source, read: Node, depth: Depth): Feed[] {
  const variable = source.scopes.variableOf(read);
  if (!variable) return [];
  const loop = ancestor(read, "for_statement", "while_statement");
  const carried = variable.bindings.filter(
    (binding) => (binding.kind === "augmented" && binding.from <= read.start) || (loop && contains(loop, binding.node)),
  );
  const bindings = [...source.scopes.reaching(read), ...carried.slice(-20)].filter((binding) => binding !== null);
  const changes = depth === "type" ? [] : variable.reads.slice(0, 200).flatMap(changeThrough);
  return [...bindings.flatMap((binding) => boundFrom(source, binding)), ...parts(changes)];
}

/** What `x.append(y)` or `x[k] = y` puts into `x`. */
function changeThrough(read: Node): (Node | undefined)[] {
  const { parent } = read;
  if (parent?.type === "subscript" && parent.field === "left")
    return [field(parent.parent, "right"), field(parent, "subscript")];
  const call = parent?.parent;
  return call?.type === "call" && receiverOf(call) === read && call.parent?.type === "expression_statement"
    ? argumentsOf(call)
    : [];
}

function boundFrom(source: Source, { node, kind, owner }: Binding): Feed[] {
  switch (kind) {
    case "assignment":
    case "augmented":
      return [[field(owner, "right") ?? field(owner, "value"), node.parent === owner]];
    case "loop":
      return parts([field(owner, "right")]);
    case "with":
      return wholes([owner.children[0]]);
    case "definition":
      return parts(decoratorsOf(owner));
    case "parameter": {
      const calls = source.callers(owner);
      const passed = calls.flatMap((call) => source.passed(call)).filter(([, parameter]) => parameter === node);
      if (passed.length) return wholes([...passed.map(([argument]) => argument), field(node.parent, "value")]);
      // Other code calls it, with something from the call that it was handed to.
      const mentions =
        owner.type === "lambda" ? [owner] : (source.scopes.variableOf(field(owner, "name") ?? owner)?.reads ?? []);
      const outer = [...calls, ...mentions.map((mention) => ancestor(mention, "call"))];
      return parts(outer.flatMap((call) => (call ? [receiverOf(call), field(call, "arguments")] : [])));
    }
    default:
      return [];
  }
}
