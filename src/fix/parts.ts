import { nameOf } from "../python/nodes";
import type { Source } from "../python/source";
import { docstringOf } from "../python/tests";
import { descendants, field, type Node } from "../python/tree";
import { subjectsOf } from "./tests";

/** A function, a compound statement, or a run of simple statements. Lines refer to the snippet. */
export interface Part {
  label: string;
  /** The name of the function whose frame runs it. */
  owner: string;
  isFunction: boolean;
  line: number;
  endLine: number;
  /** The local variables that it reads, and those that it may change. */
  reads: string[];
  writes: string[];
  parts: Part[];
}

const MAX_NAMES = 6;

const definitionIn = (node: Node) => field(node, "definition") ?? node;
const blocksOf = (node: Node): Node[] =>
  node.children.flatMap((child) =>
    child.type === "block" ? [child] : child.type.endsWith("_clause") ? blocksOf(child) : [],
  );

/** The snippet as a tree of functions and their blocks, which is MGDebugger's decomposition done by the parser. */
export function partsOf(source: Source): Part[] {
  function part(nodes: [Node, ...Node[]], owner: string): Part {
    const [first] = nodes;
    const isFunction = first.type === "function_definition";
    const name = isFunction ? nameOf(first) : owner;
    const locals = nodes.flatMap(descendants).filter((node) => {
      const variable = node.type === "identifier" ? source.scopes.variableOf(node) : undefined;
      return variable?.scope.type === "function_definition" && variable.bindings[0]?.kind !== "definition";
    });
    const names = (wanted: (node: Node) => boolean) =>
      [...new Set(locals.filter(wanted).map(({ text }) => text))].slice(0, MAX_NAMES);
    const kind = (node: Node) => source.scopes.bindingAt(node)?.kind;
    const changedInPlace = (node: Node) =>
      node.parent?.field === "left" ||
      (node.field === "object" && node.parent?.parent?.parent?.type === "expression_statement");
    const head = first.text.split("\n")[0]?.trim() ?? "";
    return {
      label: nodes.length > 1 ? `${head} …` : head,
      owner: name,
      isFunction,
      line: first.line,
      endLine: nodes.at(-1)?.endLine ?? first.endLine,
      reads: names((node) => (isFunction ? kind(node) === "parameter" : !kind(node) || kind(node) === "augmented")),
      writes: isFunction ? [] : names((node) => kind(node) !== undefined || changedInPlace(node)),
      parts: blocksOf(first).flatMap((block) => split(block, name)),
    };
  }

  function split(block: Node, owner: string): Part[] {
    const docstring = block.parent?.type === "function_definition" ? docstringOf(block.parent) : undefined;
    const groups: [Node, ...Node[]][] = [];
    for (const statement of block.children.map(definitionIn)) {
      if (statement.start === docstring?.start) continue;
      const last = groups.at(-1);
      if (last && !blocksOf(last[0]).length && !blocksOf(statement).length) last.push(statement);
      else groups.push([statement]);
    }
    return groups.map((nodes) => part(nodes, owner));
  }

  return subjectsOf(source).map((definition) => part([definition], ""));
}

/** Every part, each after those inside it. */
export const leavesFirst = (parts: Part[]): Part[] => parts.flatMap((part) => [...leavesFirst(part.parts), part]);
