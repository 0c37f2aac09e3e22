import { ancestor, descendants, field, type Node } from "../python/tree";
import { words } from "./words";

/** One pass over a snippet, shared by all the names asked about. */
export interface Outline {
  /** The identifiers that read each variable. */
  reads: Map<string, Node[]>;
  /** The `name = value` statements, in order, and each name's first value. */
  assignments: { name: string; value: Node }[];
  values: Map<string, Node>;
  functions: Map<string, Node>;
  classes: string[];
  /** Each name that an import binds, with the name behind it: `np` is "numpy". */
  imported: Map<string, string>;
  packages: string[];
  attributes: string[];
  callees: string[];
  stringWords: string[];
}

const IMPORTS = ["import_statement", "import_from_statement"];
/** Pasted code often leaves these imports out. */
export const USUAL_ALIASES = new Map([
  ["np", "numpy"],
  ["pd", "pandas"],
  ["plt", "matplotlib"],
]);
const NOT_READ = /^(attribute|name|alias)$/;
const BINDERS = /^(assignment|for_statement|for_in_clause)$/;

function isRead(node: Node): boolean {
  const parent = node.parent?.type ?? "";
  if (NOT_READ.test(node.field ?? "") || /parameters$|^dotted_name$|^pattern_list$|^as_pattern_target$/.test(parent)) {
    return false;
  }
  return !(node.field === "left" && BINDERS.test(parent));
}

export function outline(root: Node): Outline {
  const found: Outline = {
    reads: new Map(),
    assignments: [],
    values: new Map(),
    functions: new Map(),
    classes: [],
    imported: new Map(),
    packages: [],
    attributes: [],
    callees: [],
    stringWords: [],
  };
  for (const node of descendants(root)) {
    if (node.type === "identifier" && isRead(node)) {
      const reads = found.reads.get(node.text) ?? [];
      reads.push(node);
      found.reads.set(node.text, reads);
    } else if (node.field === "attribute") found.attributes.push(node.text);
    else if (node.type === "string_content") found.stringWords.push(...words(node.text));
    else if (node.type === "function_definition") found.functions.set(field(node, "name")?.text ?? "", node);
    else if (node.type === "class_definition") found.classes.push(field(node, "name")?.text ?? "");
    else if (node.type === "assignment") addAssignment(found, node);
    else if (IMPORTS.includes(node.type)) addImport(found, node);
    if (node.field === "function" && node.type === "identifier") found.callees.push(node.text);
  }
  for (const [alias, library] of USUAL_ALIASES) if (found.reads.has(alias)) found.packages.push(library);
  for (const list of ["packages", "attributes", "callees", "stringWords"] as const) {
    found[list] = [...new Set(found[list])];
  }
  return found;
}

function addAssignment(found: Outline, node: Node): void {
  const [target, value] = [field(node, "left"), field(node, "right")];
  if (target?.type !== "identifier" || !value) return;
  found.assignments.push({ name: target.text, value });
  if (!found.values.has(target.text)) found.values.set(target.text, value);
}

function addImport(found: Outline, node: Node): void {
  for (const child of node.children) {
    const head = (field(child, "name") ?? child).text.split(".")[0] ?? "";
    if (child.field === "module_name" || node.type === "import_statement") found.packages.push(head);
    if (child.field === "name") found.imported.set(field(child, "alias")?.text ?? head, head);
  }
}

/** The statement that holds a node, which for a condition is the whole `if`. */
export function statementOf(node: Node): Node {
  const block = ancestor(node, "block", "module");
  let statement = node;
  while (statement.parent && statement.parent !== block) statement = statement.parent;
  return statement;
}
