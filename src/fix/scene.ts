import type { Failure, Value } from "../engine/runner";
import { LITERAL_TYPES } from "../libraries/literal-types";
import { calledName, isBytes, unwrap } from "../python/nodes";
import type { Source } from "../python/source";
import { field, type Node, nodeAt, type Parse } from "../python/tree";
import { nameOf } from "./tests";

const CALL_TYPES = new Map(
  Object.entries({ input: "str", raw_input: "str", format: "str", str: "str", len: "int", int: "int", float: "float" }),
);

/** All that an error rule sees. */
export class Scene {
  /** The expression or statement that failed, in the snippet's innermost frame. */
  readonly node: Node;

  constructor(
    readonly source: Source,
    readonly failure: Failure,
    readonly parse: Parse,
  ) {
    this.node = this.frame ? nodeAt(source.tree, this.frame.span) : source.tree;
  }

  private get frame() {
    return this.failure.frames.findLast(({ file }) => file === "main.py");
  }

  /** The match of the message, when the failure is of the type. */
  says(type: string, pattern: RegExp): string[] | null {
    return this.failure.classes.includes(type) ? pattern.exec(this.failure.message) : null;
  }

  /** A child of the failing node, when that node is of the type. */
  part(type: string, name: string): Node | undefined {
    return this.node.type === type ? field(this.node, name) : undefined;
  }

  classesNamed(name: string | undefined): Node[] {
    return this.source.all("class_definition").filter((one) => nameOf(one) === name);
  }

  /** What the expression held when the code failed, where that could be read. */
  live(node: Node | undefined): Value | undefined {
    if (node?.field === "object" && node.parent === this.node && this.failure.obj) return this.failure.obj;
    return node && this.frame?.operands.find(({ text }) => text === node.text)?.value;
  }

  /** The bare name of the expression's type, from the run or else from its form. */
  typeOf(wrapped: Node | undefined): string | undefined {
    if (!wrapped) return undefined;
    const node = unwrap(wrapped);
    if (isBytes(node)) return "bytes";
    const written = node.type === "call" ? CALL_TYPES.get(calledName(node)) : LITERAL_TYPES.get(node.type);
    return this.live(node)?.type.split(".").at(-1) ?? written;
  }

  /** Those of the nodes that have the type, and then those whose type is unknown. */
  mayBe(type: string | undefined, nodes: (Node | undefined)[]): Node[] {
    const given = nodes.filter((node) => node !== undefined);
    const bare = type?.split(".").at(-1);
    return [...given.filter((node) => this.typeOf(node) === bare), ...given.filter((node) => !this.typeOf(node))];
  }

  /** The values that the failing operation worked on: its operands, its arguments, or what a loop goes over. */
  get operands(): Node[] {
    const { node } = this;
    if (node.type === "call") {
      const list = field(node, "arguments");
      const given = list?.type === "argument_list" ? list.children : [list];
      return given.flatMap((one) => (one?.type === "keyword_argument" ? field(one, "value") : one) ?? []);
    }
    if (/_operator$|^augmented_assignment$|^subscript$|^interpolation$/.test(node.type)) return node.children;
    if (/^(if|while|for)_statement$/.test(node.type)) return [field(node, "condition") ?? field(node, "right") ?? node];
    return [node];
  }

  /** The values in the failing operation whose type the error complains of. */
  get culprits(): Node[] {
    const { node, failure } = this;
    if (!/^(Type|Attribute)Error$/.test(failure.type)) return [];
    const subject =
      this.part("attribute", "object") ?? (/not callable/.test(failure.message) && field(node, "function"));
    const unpacked = /pattern/.test(node.type) ? field(node.parent, "right") : undefined;
    const words: string[] = failure.message.match(/\w+/g) ?? [];
    const parts = subject ? [subject] : unpacked ? [unpacked] : this.operands;
    return parts.map(unwrap).filter((one) => words.includes(this.typeOf(one) ?? ""));
  }

  /** The assignments that may have given a name, an attribute or an item its value, nearest first. */
  assignmentsTo(target: Node | undefined): Node[] {
    if (!target) return [];
    const { scopes } = this.source;
    const same = (left: Node | undefined) =>
      target.type === "identifier"
        ? left?.type === "identifier" && scopes.variableOf(left) === scopes.variableOf(target)
        : left?.text === target.text;
    const all = this.source.all("assignment").filter((one) => same(field(one, "left")) && field(one, "right"));
    return [...all.filter(({ end }) => end <= target.start).reverse(), ...all.filter(({ end }) => end > target.start)];
  }

  /** The expressions that the value may have come from, through assignments and arguments. The node itself is first. */
  origins(wrapped: Node, depth = 3): Node[] {
    const node = unwrap(wrapped);
    if (depth === 0) return [node];
    const assigned = this.assignmentsTo(node).flatMap((one) => field(one, "right") ?? []);
    const parameter = this.source.scopes.variableOf(node)?.bindings.find(({ kind }) => kind === "parameter")?.node;
    const pairs = parameter ? this.source.all("call").flatMap((call) => this.source.passed(call)) : [];
    const passed = pairs.filter(([, taker]) => taker === parameter).map(([argument]) => argument);
    return [...new Set([node, ...[...assigned, ...passed].slice(0, 8).flatMap((one) => this.origins(one, depth - 1))])];
  }
}
