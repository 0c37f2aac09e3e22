import { parameterName, statementOf } from "./nodes";
import { COMPREHENSIONS, contains, field, isA, type Node } from "./tree";

export type BindingKind =
  "assignment" | "augmented" | "loop" | "with" | "parameter" | "definition" | "import" | "other";

export interface Binding {
  /** The identifier. */
  node: Node;
  kind: BindingKind;
  /** The assignment, loop, definition or other construct that binds it. */
  owner: Node;
  /** The offset from which it holds. */
  from: number;
}

export interface Variable {
  name: string;
  scope: Node;
  bindings: Binding[];
  reads: Node[];
}

const DEFERRED = ["function_definition", "lambda"] as const;
const PATTERNS = ["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"] as const;

/** The function, class, comprehension or module whose names the node sees first. */
export function scopeOf(node: Node): Node {
  let inner = node;
  let iterable = false;
  for (; inner.parent; inner = inner.parent) {
    const { parent } = inner;
    if (inner.field === "body" && isA(parent, ...DEFERRED, "class_definition")) return parent;
    // The first iterable of a comprehension is evaluated outside it.
    if (isA(parent, ...COMPREHENSIONS) && !(iterable && parent.children[1] === inner)) return parent;
    iterable = inner.field === "right";
  }
  return inner;
}

function bindingOf(node: Node): Binding | undefined {
  let target = node;
  const grouped = (parent: Node) =>
    isA(parent, ...PATTERNS, "dictionary_splat_pattern", "as_pattern_target") ||
    (isA(parent, "tuple", "list") && isA(parent.parent, "as_pattern_target"));
  while (target.parent && grouped(target.parent)) target = target.parent;
  const owner = target.parent;
  if (!owner) return undefined;
  const bound = (kind: BindingKind, from = owner.end, by = owner): Binding => ({ node, kind, owner: by, from });
  if (target.field === "left") {
    if (owner.type === "assignment") return field(owner, "right") ? bound("assignment") : undefined;
    if (owner.type === "augmented_assignment") return bound("augmented");
    if (owner.type === "for_statement") return bound("loop", field(owner, "body")?.start);
    if (owner.type === "for_in_clause") return bound("loop", owner.parent?.start);
  }
  if (target.field === "name" && owner.type === "named_expression") return bound("assignment");
  if (target.field === "name" && owner.type.endsWith("_definition")) return bound("definition");
  if (target.type === "as_pattern_target") return bound(owner.parent?.type === "with_item" ? "with" : "other");
  if (isA(owner, "splat_pattern") || (isA(owner, "as_pattern") && isA(owner.parent, "case_pattern")))
    return bound("other");
  if (owner.type === "aliased_import") return bound("import", owner.end, statementOf(owner));
  if (owner.type === "dotted_name" && owner.children[0] === node) {
    if (isA(owner.parent, "case_pattern", "keyword_pattern", "union_pattern") && owner.children.length === 1)
      return bound("other");
    if (owner.field === "name" && owner.parent?.type.startsWith("import"))
      return bound("import", owner.end, owner.parent);
  }
  const parameter = owner.type.endsWith("parameters") ? target : owner;
  const definition = parameter.parent?.type.endsWith("parameters") ? parameter.parent.parent : null;
  return definition && parameterName(parameter) === node ? bound("parameter", definition.start, definition) : undefined;
}

function isRead(node: Node): boolean {
  const { parent, field: role } = node;
  if (role === "attribute" || (role === "name" && isA(parent, "keyword_argument"))) return false;
  if (isA(parent, "dotted_name"))
    return parent.children[0] === node && isA(parent.parent, "class_pattern", "case_pattern");
  if (isA(parent, "global_statement", "nonlocal_statement", "keyword_pattern")) return false;
  return !(isA(parent, "assignment") && role === "left");
}

/** A parameter belongs to its function, and `:=` binds outside any comprehension. */
function homeOf({ node, kind, owner }: Binding): Node {
  let scope = kind === "parameter" ? owner : scopeOf(node);
  while (isA(owner, "named_expression") && isA(scope, ...COMPREHENSIONS)) scope = scopeOf(scope);
  return scope;
}

/** Which variable each identifier is, and which bindings reach which reads. */
export class Scopes {
  private readonly variables = new Map<Node, Map<string, Variable>>();
  private readonly byNode = new Map<Node, Variable>();
  private readonly bindings = new Map<Node, Binding>();
  private readonly reached = new Map<Variable, Map<Binding | null, Node[]>>();
  /** Scope → names that `global` or `nonlocal` send elsewhere. */
  private readonly declared = new Map<Node, Map<string, string>>();

  constructor(
    private readonly root: Node,
    identifiers: Node[],
  ) {
    for (const node of identifiers) {
      if (!isA(node.parent, "global_statement", "nonlocal_statement")) continue;
      const scope = scopeOf(node);
      this.declared.set(scope, (this.declared.get(scope) ?? new Map()).set(node.text, node.parent.type));
    }
    const late: Node[] = [];
    for (const node of identifiers) {
      const binding = bindingOf(node);
      if (binding) this.bindings.set(node, binding);
      const scope = binding ? homeOf(binding) : scopeOf(node);
      if (binding && !this.declared.get(scope)?.has(node.text)) this.enter(node, this.declare(scope, node.text));
      else if (binding || isRead(node)) late.push(node);
    }
    for (const node of late) this.enter(node, this.resolve(node));
    for (const variable of this.all()) variable.bindings.sort((a, b) => a.from - b.from);
  }

  all(): Variable[] {
    return [...this.variables.values()].flatMap((scope) => [...scope.values()]);
  }

  global(name: string): Variable | undefined {
    return this.variables.get(this.root)?.get(name);
  }

  variableOf(node: Node): Variable | undefined {
    return this.byNode.get(node);
  }

  bindingAt(node: Node): Binding | undefined {
    return this.bindings.get(node);
  }

  /** The bindings whose value a read may see. Null stands for a value from outside the snippet. */
  reaching(read: Node): (Binding | null)[] {
    const variable = this.byNode.get(read);
    if (!variable) return [];
    const { bindings } = variable;
    let deferred = false;
    for (let scope = scopeOf(read); scope !== variable.scope && scope.parent; scope = scopeOf(scope)) {
      deferred ||= isA(scope, ...DEFERRED);
    }
    if (deferred) return [...bindings.filter((binding) => binding.kind !== "augmented"), null];
    const found: (Binding | null)[] = [];
    for (let i = countUpTo(bindings, read.start) - 1; i >= 0; i--) {
      const binding = bindings[i] as Binding;
      if (binding.kind === "augmented") continue;
      found.push(binding);
      const always = ["parameter", "loop"].includes(binding.kind)
        ? binding.owner.type === "for_in_clause"
          ? binding.owner.parent
          : binding.owner
        : statementOf(binding.owner).parent;
      if (always && contains(always, read)) return found;
    }
    return [...found, null];
  }

  /** The reads that may see the binding's value; for null, a value from outside. */
  readsOf(variable: Variable, binding: Binding | null): Node[] {
    let reads = this.reached.get(variable);
    if (!reads) {
      reads = new Map();
      for (const read of variable.reads) {
        for (const source of this.reaching(read)) {
          const known = reads.get(source);
          if (known) known.push(read);
          else reads.set(source, [read]);
        }
      }
      this.reached.set(variable, reads);
    }
    return reads.get(binding) ?? [];
  }

  private declare(scope: Node, name: string): Variable {
    const names = this.variables.get(scope) ?? new Map<string, Variable>();
    const variable = names.get(name) ?? { name, scope, bindings: [], reads: [] };
    this.variables.set(scope, names.set(name, variable));
    return variable;
  }

  private enter(node: Node, variable: Variable): void {
    const binding = this.bindings.get(node);
    this.byNode.set(node, variable);
    if (binding) variable.bindings.push(binding);
    if (!binding || binding.kind === "augmented") variable.reads.push(node);
  }

  private resolve(node: Node): Variable {
    const own = scopeOf(node);
    for (let scope = own; scope.parent; scope = scopeOf(scope)) {
      const isSeen = scope === own || scope.type !== "class_definition";
      if (isSeen && this.declared.get(scope)?.get(node.text) === "global_statement") break;
      const variable = this.variables.get(scope)?.get(node.text);
      if (!variable) continue;
      if (scope.type !== "class_definition") return variable;
      // A class body falls back on the module for a name that it has not bound yet.
      if (scope === own && variable.bindings.some((binding) => binding.from <= node.start)) return variable;
    }
    return this.declare(this.root, node.text);
  }
}

function countUpTo(bindings: Binding[], offset: number): number {
  let [low, high] = [0, bindings.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((bindings[middle] as Binding).from <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
