import { type Context, idOf, type Supply } from "../program/context";
import { guardsOf } from "../python/guards";
import { calledName, operatorOf, receiverOf, statementOf, unwrap } from "../python/nodes";
import { type Depth, slice } from "../python/slice";
import type { Source } from "../python/source";
import { field, type Node, nodeAt } from "../python/tree";
import type { Site } from "../values/build";
import { sitesOf } from "../values/supply";
import type { Failure, Value } from "./runner";

/** A part of a supply that reaches the failure. */
export interface Suspect {
  supply: Supply;
  site: Site;
  /** The operand that it reaches. */
  operand: Node;
  /** The operand is this very value, and not something made from it. */
  exact: boolean;
}

/** Answers "which supplied things reach this expression?", from the live values and a backward slice. */
export class Blame {
  /** The expression or statement that failed. */
  readonly node: Node | undefined;
  /** The values that the failing operation worked on. */
  readonly operands: Node[];
  /** How much of the operands could have caused this kind of failure. */
  readonly depth: Depth;
  private readonly parts: { supply: Supply; site: Site }[];
  private readonly byNode = new Map<Node, { supply: Supply; site: Site }>();

  constructor(
    private readonly source: Source,
    context: Context,
    private readonly failure: Failure,
    /** Invented class → site. */
    private readonly classes: Map<string, string>,
  ) {
    const span = failure.frames.findLast((frame) => frame.file === "main.py")?.span;
    this.node = span && nodeAt(source.tree, span);
    this.operands = this.node ? operandsOf(this.node, failure, source) : [];
    const ofType = /^(TypeError|AttributeError)$/.test(failure.type) && !failure.message.includes("NoneType");
    const here = failure.frames.at(-1)?.file === "main.py";
    this.depth = !ofType
      ? "value"
      : here && (this.node?.type !== "call" || /not callable/.test(failure.message) || isMiscount(this.node, failure))
        ? "type"
        : "types";
    this.parts = context.supplies.flatMap((supply) => sitesOf(source, supply).map((site) => ({ supply, site })));
    for (const part of this.parts) for (const node of part.site.nodes) this.byNode.set(node, part);
  }

  /** What an expression held when the failure happened, where that is known. */
  valueOf(node: Node): Value | undefined {
    if (this.failure.obj && node.field === "object" && node.parent === this.node) return this.failure.obj;
    const frame = this.failure.frames.findLast(({ file }) => file === "main.py");
    return frame?.operands.find(({ text }) => text === node.text)?.value;
  }

  /** The part of a supply that an expression gives. */
  at(wrapped: Node): Suspect | undefined {
    const operand = unwrap(wrapped);
    const part = this.byNode.get(operand);
    return part ? { ...part, operand, exact: true } : this.holding(this.valueOf(operand), operand);
  }

  /** The part of a supply whose invented class a live value has, or inherits from. */
  holding(value: Value | undefined, operand = this.operands[0]): Suspect | undefined {
    const key = value?.classes.map((name) => this.classes.get(name)).find(Boolean);
    const part = this.parts.find(({ site }) => site.owner + site.path === key);
    return part && operand && { ...part, operand, exact: true };
  }

  /** Whether the value's own class is one that we invented. */
  isInvented(value: Value): boolean {
    return this.classes.has(value.classes[0] ?? "") || value.classes[0] === "SimpleNamespace";
  }

  /** Nearest first. Parts whose type is fixed count only where the value matters. */
  suspects(depth = this.depth, operands = this.operands): Suspect[] {
    const found = operands
      .flatMap((operand) => this.at(operand) ?? [])
      .filter(({ site }) => depth === "value" || !site.fixed);
    const within: Suspect[] = [];
    // A reader can choke on the very file or reply that it opens.
    const opened = depth === "value" && operands === this.operands && this.node ? this.at(this.node) : undefined;
    if (opened?.site.fixed) within.push({ ...opened, exact: false });
    slice(this.source, operands, depth, (visit) => {
      const part = this.byNode.get(visit.node);
      if (!part) return true;
      const { supply, site } = part;
      if (visit.depth === "value" || !site.fixed)
        found.push({ ...part, operand: visit.start, exact: visit.node === visit.start });
      const elementwise =
        /^(pandas|numpy)/.test(this.valueOf(visit.node)?.type ?? "") && this.failure.type !== "AttributeError";
      const inner =
        visit.depth !== "type" || elementwise
          ? sitesOf(this.source, supply).filter(({ path }) => path !== site.path && path.startsWith(site.path))
          : [];
      for (const other of inner)
        if (visit.depth === "value" || !other.fixed)
          within.push({ supply, site: other, operand: visit.start, exact: false });
      // The name may also hold what the snippet itself has assigned since.
      return visit.depth === "value" || (visit.node.type === "identifier" && supply.role === "name" && !site.path);
    });
    // Those come first that the run itself points at: a stand-in in the message, or the type of the live operand.
    const mentioned = this.mentionsStandIn();
    const named = ({ site, operand, exact }: Suspect) =>
      2 * Number(site.type === "object" && mentioned) + Number(exact || this.valueOf(operand)?.type === site.type);
    const all = [...found, ...within].sort((a, b) => named(b) - named(a));
    return all.filter(({ site }, i) => all.findIndex((other) => other.site === site) === i);
  }

  /** Every expression that the operands are computed from. */
  trail(operands = this.operands): Node[] {
    const nodes: Node[] = [];
    slice(this.source, operands, "value", ({ node }) => nodes.push(node) > 0);
    return nodes;
  }

  /** The ids of all that was supplied and could have a part in the failure, imports included. */
  subjects(): Set<string> {
    const names = this.trail([
      ...this.operands,
      ...(field(this.node, "function") ? [field(this.node, "function") as Node] : []),
    ]).filter(({ type }) => type === "identifier");
    return new Set([
      ...this.suspects().map(({ supply }) => idOf(supply)),
      ...names.filter((node) => !this.byNode.has(node)).map(({ text }) => `name:${text}`),
    ]);
  }

  /** The stand-ins whose classes the error message names. */
  named(): Suspect[] {
    const keys = this.failure.message.split(/\W+/).map((word) => this.classes.get(word));
    const [operand = this.node] = this.operands;
    const parts = this.parts.filter(({ site }) => keys.includes(site.owner + site.path));
    return operand ? parts.map((part) => ({ ...part, operand, exact: false })) : [];
  }

  /** The stand-in module of this dotted name. */
  module(name: string): Suspect | undefined {
    const part = this.parts.find(({ site }) => site.owner + site.path === `module:${name}`);
    return part && this.node && { ...part, operand: this.node, exact: true };
  }

  mentionsStandIn(): boolean {
    const words = this.failure.message.split(/\W+/);
    return words.includes("SimpleNamespace") || words.some((word) => this.classes.has(word));
  }

  isStandIn(value: Value | undefined): boolean {
    return value?.classes.some((name) => name === "SimpleNamespace" || this.classes.has(name)) ?? false;
  }
}

const COUNTS = /^(len|int|float|ord|round|randint)$/;
const MISCOUNT =
  /positional argument|keyword argument|takes (no|exactly|at (most|least)) |expected (at \w+ )?\d+ argument/;

/** How many arguments a call has does not depend on what they are. */
function isMiscount(call: Node, { message, frames }: Failure): boolean {
  return MISCOUNT.test(message) && !/\(\*|, \*/.test(call.text) && frames.at(-1)?.file === "main.py";
}

function operandsOf(node: Node, failure: Failure, source: Source): Node[] {
  const some = (...nodes: (Node | undefined)[]) => nodes.filter((part) => part !== undefined);
  const statement = statementOf(node);
  if (
    statement.type === "raise_statement" &&
    !/^(Name|Attribute)Error$/.test(failure.type) &&
    (node === statement || !failure.message.includes("argument"))
  ) {
    return [
      ...guardsOf(statement).map(({ condition }) => condition),
      ...(/must derive/.test(failure.message) ? statement.children : []),
    ];
  }
  if (statement.type === "assert_statement" && failure.type === "AssertionError") return some(statement.children[0]);
  if (failure.type === "ZeroDivisionError" && /^(\/\/?|%)=?$/.test(operatorOf(node))) return some(field(node, "right"));
  switch (node.type) {
    case "attribute":
      return some(field(node, "object"));
    case "subscript":
      // No sequence has an item at its own length.
      if (failure.type === "IndexError" && field(node, "subscript")?.text === `len(${field(node, "value")?.text})`)
        return [];
      return /not subscriptable|item (assignment|deletion)/.test(failure.message)
        ? some(field(node, "value"))
        : node.children;
    case "call": {
      const callee = field(node, "function");
      // In `for i in len(items)` it is the loop that fails, at the span of the call.
      if (node.field === "right" && COUNTS.test(calledName(node)) && /object is not iterable/.test(failure.message))
        return [node];
      if (
        /object is not callable/.test(failure.message) &&
        failure.frames.at(-1)?.file === "main.py" &&
        !source.qualified(callee).match(/^(sorted|max|min|list)$/)
      )
        return some(callee);
      if (isMiscount(node, failure)) return source.definitionOf(callee) ? [] : some(receiverOf(node), callee);
      const given = field(node, "arguments");
      const values =
        given?.type === "argument_list"
          ? given.children.map((child) => (/keyword_argument|_splat$/.test(child.type) ? child.children.at(-1) : child))
          : [given];
      return some(...values, receiverOf(node), callee);
    }
    case "pattern_list":
    case "tuple_pattern":
    case "list_pattern": {
      let owner = node;
      while (owner.parent && owner.field !== "left") owner = owner.parent;
      return some(field(owner.parent, "right"));
    }
    case "class_definition":
      return field(node, "superclasses")?.children ?? [];
    case "for_statement":
    case "while_statement":
    case "if_statement":
      return some(field(node, "right"), field(node, "condition"));
    case "identifier":
    case "module":
      return node.parent ? [node] : [];
    default:
      return node.children;
  }
}
