import { LITERAL_TYPES } from "../libraries/literal-types";
import type { Context } from "../program/context";
import { type Fault, isKind } from "../python/fault";
import { calledName, isBytes, unwrap } from "../python/nodes";
import { type Depth, slice } from "../python/slice";
import type { Source } from "../python/source";
import { field, isA, type Node, type NodeType, nodeAt } from "../python/tree";
import { bareType, type Value } from "../python/value";
import { isWithin } from "../values/constraint";
import type { Site } from "../values/solve";
import { idOf, type Supply } from "../values/supply";
import { snippetFrames } from "./failure";
import { isMiscount, operandsOf } from "./operands";
import type { Failure, Frame, Variable } from "./runner";

/** A part of a supply that reaches the incident. */
export interface Suspect {
  supply: Supply;
  site: Site;
  /** The operand that it reaches. */
  operand: Node;
  /** The operand is this very value, and not something made from it. */
  exact: boolean;
}

/** What was made up for a run. */
export interface Supplied {
  context: Context;
  /** Invented class → site. */
  classes: Map<string, string>;
}

/** A point in a run: where it failed, or a node that it passed, with the globals as they were at its end. */
export type Point = { failure: Failure } | { node: Node; variables: Variable[] };

const NO_FAULT: Fault = { kind: "none" };
const CALL_TYPES = new Map(
  Object.entries({ input: "str", raw_input: "str", format: "str", str: "str", len: "int", int: "int", float: "float" }),
);

/** The one view of a point in a run: the fault, the node, what its operands held, and which supplies reach them. */
export class Incident {
  readonly fault: Fault;
  /** The snippet's own frames, outermost first. */
  readonly frames: Frame[];
  /** The expression or statement in the last of them. Without one, the whole module. */
  readonly node: Node;
  /** The snippet's own operation failed, and not something further down that it called. */
  readonly isInSnippet: boolean;
  /** The values that the operation worked on. Of a call: its arguments, then its receiver and its function. */
  readonly operands: Node[];
  /** How much of the operands could have caused this kind of fault. */
  readonly depth: Depth;
  private readonly failure: Failure | undefined;
  private readonly values = new Map<unknown, Value>();
  private readonly parts: { supply: Supply; site: Site }[];
  private readonly byNode = new Map<Node, { supply: Supply; site: Site }>();
  private readonly classes: Map<string, string>;

  constructor(
    readonly source: Source,
    point: Point,
    supplied?: Supplied,
  ) {
    this.failure = "failure" in point ? point.failure : undefined;
    this.fault = this.failure?.fault ?? NO_FAULT;
    this.frames = snippetFrames(this.failure);
    const frame = this.frames.at(-1);
    this.node = "node" in point ? point.node : frame ? nodeAt(source.tree, frame.span) : source.tree;
    this.isInSnippet = this.failure?.frames.at(-1) === frame;
    this.operands = operandsOf(this);
    this.depth = this.depthOfFault();

    for (const { span, value } of frame?.operands ?? []) this.values.set(this.keyOf(nodeAt(source.tree, span)), value);
    for (const { name, value } of "variables" in point ? point.variables : [])
      this.values.set(source.scopes.global(name), value);
    const object = this.part("attribute", "object");
    if (object && this.fault.kind === "attribute" && this.isInSnippet)
      this.values.set(this.keyOf(object), this.fault.owner);

    this.classes = supplied?.classes ?? new Map();
    const supplies = supplied?.context.supplies ?? [];
    this.parts = supplies.flatMap((supply) => supply.sites.map((site) => ({ supply, site })));
    for (const part of this.parts) for (const node of part.site.nodes) this.byNode.set(node, part);
  }

  /** Whether the incident has a place in the snippet. */
  get isPlaced(): boolean {
    return this.node !== this.source.tree;
  }

  /** Whether the exception is of one of the classes. */
  is(...classes: string[]): boolean {
    return classes.some((name) => this.failure?.classes.includes(name));
  }

  /** Whether the exception names the type or class, as libraries do in more ways than any table has. */
  complainsOf(type: string): boolean {
    return this.failure?.message.split(/\W+/).includes(bareType(type)) ?? false;
  }

  /** A child of the node, when the node is of the type. */
  part(type: NodeType, name: string): Node | undefined {
    return this.node.type === type ? field(this.node, name) : undefined;
  }

  /** What an expression held, where that could be read. */
  valueOf(node: Node | undefined): Value | undefined {
    return node && this.values.get(this.keyOf(node));
  }

  /** The bare name of an expression's type, from the run or else from its form. */
  typeOf(wrapped: Node | undefined): string | undefined {
    if (!wrapped) return undefined;
    const node = unwrap(wrapped);
    const live = this.valueOf(node);
    if (live) return bareType(live.type);
    if (isBytes(node)) return "bytes";
    const written = node.type === "call" ? CALL_TYPES.get(calledName(node)) : LITERAL_TYPES.get(node.type);
    const blamed = written ? undefined : this.typesInFault()[this.operands.map(unwrap).indexOf(node)];
    return blamed ? bareType(blamed) : written;
  }

  /** The operands' types, where the fault gives them in order. A call may complain of anything that it was given. */
  private typesInFault(): (string | undefined)[] {
    const { fault, operands, node } = this;
    if (!this.isInSnippet || node.type === "call") return [];
    if (fault.kind === "operands") return fault.types.length === operands.length ? fault.types : [];
    return fault.kind === "protocol" && isA(node, "subscript") && fault.protocol !== "hash" ? [fault.type] : [];
  }

  /** Those of the nodes that have the type, and then those whose type is unknown. */
  mayBe(type: string | undefined, nodes: (Node | undefined)[] = this.operands): Node[] {
    const given = nodes.filter((node) => node !== undefined);
    const bare = type && bareType(type);
    return [...given.filter((node) => this.typeOf(node) === bare), ...given.filter((node) => !this.typeOf(node))];
  }

  /** The operands whose type the exception complains of. */
  get culprits(): Node[] {
    if (!this.is("TypeError", "AttributeError")) return [];
    return this.operands.map(unwrap).filter((node) => this.complainsOf(this.typeOf(node) ?? "?"));
  }

  /** Every expression that the operands are computed from. */
  trail(operands = this.operands): Node[] {
    const nodes: Node[] = [];
    slice(this.source, operands, "value", ({ node }) => nodes.push(node) > 0);
    return nodes;
  }

  /** Every part of every supply, whether it reaches the incident or not. */
  all(): Suspect[] {
    return this.parts.map((part) => ({ ...part, operand: this.node, exact: false }));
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
    const part = this.parts.find(({ site }) => site.id === key);
    return part && operand && { ...part, operand, exact: true };
  }

  /** The supplied parts that reach the operands, nearest first. One whose type is fixed counts only by its value. */
  suspects(depth = this.depth, operands = this.operands): Suspect[] {
    const found = operands
      .flatMap((operand) => this.at(operand) ?? [])
      .filter(({ site }) => depth === "value" || !site.fixed);
    const within: Suspect[] = [];
    // A reader can choke on the very file or reply that it opens.
    const opened = depth === "value" && operands === this.operands ? this.at(this.node) : undefined;
    if (opened?.site.fixed) within.push({ ...opened, exact: false });
    slice(this.source, operands, depth, (visit) => {
      const part = this.byNode.get(visit.node);
      if (!part) return true;
      const { supply, site } = part;
      if (visit.depth === "value" || !site.fixed)
        found.push({ ...part, operand: visit.start, exact: visit.node === visit.start });
      const elementwise = this.valueOf(visit.node)?.shape !== undefined && !this.is("AttributeError");
      const inner =
        visit.depth !== "type" || elementwise
          ? supply.sites.filter(({ path }) => path.length > site.path.length && isWithin(path, site.path))
          : [];
      for (const other of inner)
        if (visit.depth === "value" || !other.fixed)
          within.push({ supply, site: other, operand: visit.start, exact: false });
      // The name may also hold what the snippet itself has assigned since.
      return (
        visit.depth === "value" || (visit.node.type === "identifier" && supply.role === "name" && !site.path.length)
      );
    });
    // Those come first that the run itself points at: a stand-in in the message, or the type of the live operand.
    const mentioned = this.complainsOfStandIn();
    const named = ({ site, operand, exact }: Suspect) =>
      2 * Number(site.type === "object" && mentioned) + Number(exact || this.valueOf(operand)?.type === site.type);
    const all = [...found, ...within].sort((a, b) => named(b) - named(a));
    return all.filter(({ site }, i) => all.findIndex((other) => other.site === site) === i);
  }

  /** The ids of all that was supplied and could have a part in the fault, imports included. */
  subjects(): Set<string> {
    const callee = field(this.node, "function");
    const names = this.trail([...this.operands, ...(callee ? [callee] : [])]).filter(
      (node) => node.type === "identifier" && !this.byNode.has(node),
    );
    return new Set([...this.suspects().map(({ supply }) => idOf(supply)), ...names.map(({ text }) => `name:${text}`)]);
  }

  /** The stand-ins whose classes the exception names. */
  namedStandIns(): Suspect[] {
    const keys = [...this.classes].filter(([name]) => this.complainsOf(name)).map(([, key]) => key);
    const [operand = this.node] = this.operands;
    const parts = this.parts.filter(({ site }) => keys.includes(site.id));
    return parts.map((part) => ({ ...part, operand, exact: false }));
  }

  /** The stand-in module of this dotted name. */
  module(name: string): Suspect | undefined {
    const part = this.parts.find(({ site }) => site.id === `module:${name}`);
    return part && { ...part, operand: this.node, exact: true };
  }

  get complainsOfNone(): boolean {
    return this.complainsOf("NoneType") || this.complainsOf("None");
  }

  complainsOfStandIn(): boolean {
    return ["SimpleNamespace", ...this.classes.keys()].some((name) => this.complainsOf(name));
  }

  /** Whether the value's class is one that we invented; with `inherited`, also a class of the snippet built on one. */
  isStandIn(value: Value | undefined, inherited = true): boolean {
    const classes = inherited ? value?.classes : value?.classes.slice(0, 1);
    return classes?.some((name) => name === "SimpleNamespace" || this.classes.has(name)) ?? false;
  }

  /** Every mention of a variable shares its value. Any other expression has its own. */
  private keyOf(node: Node): unknown {
    return (node.type === "identifier" && this.source.scopes.variableOf(node)) || node;
  }

  private depthOfFault(): Depth {
    if (!this.is("TypeError", "AttributeError") || this.complainsOf("NoneType")) return "value";
    const isUncallable = isKind(this.fault, "protocol") && this.fault.protocol === "call";
    return this.isInSnippet && (this.node.type !== "call" || isUncallable || isMiscount(this)) ? "type" : "types";
  }
}
