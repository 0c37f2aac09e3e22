import { argumentsOf, callOf, keywordsOf, lastName, literalOf, parameterName, unwrap } from "./nodes";
import { Scopes, scopeOf } from "./scopes";
import { descendants, field, fields, type Node, type NodeType } from "./tree";

export interface Import {
  /** The identifier that it binds; none for a star import. */
  node: Node | null;
  /** As written, with any leading dots. */
  module: string;
  /** What `from` takes out of the module. */
  member: string | null;
  /** What the bound name stands for: "os" after `import os.path`. */
  target: string;
}

/** What is known of the modules that a snippet may use. */
export interface KnownModules {
  /** Alias → module, for the aliases that are understood with no import, such as `np`. */
  aliases: ReadonlyMap<string, string>;
  exportsOf(module: string): ReadonlySet<string> | undefined;
  /** The class whose method is called, where the code shows it. */
  receiverType(source: Source, call: Node): string | undefined;
}

export const NO_MODULES: KnownModules = {
  aliases: new Map(),
  exportsOf: () => undefined,
  receiverType: () => undefined,
};

/** A parsed snippet, indexed for the questions that rules ask. */
export class Source {
  readonly scopes: Scopes;
  readonly imports: Import[];
  /** Where the code is several files: those that are imported, and not run. */
  modules: { name: string; lines: number[] }[] = [];
  private readonly byType = new Map<string, Node[]>();
  private readonly byAttribute = new Map<string, Node[]>();
  private readonly importAt: Map<Node | null, Import>;

  constructor(
    readonly code: string,
    readonly tree: Node,
    readonly known: KnownModules,
  ) {
    const file = (index: Map<string, Node[]>, key: string, node: Node) =>
      index.get(key)?.push(node) ?? index.set(key, [node]);
    for (const node of descendants(tree)) {
      file(this.byType, node.type, node);
      if (node.type === "attribute") file(this.byAttribute, lastName(node), node);
    }
    this.scopes = new Scopes(tree, this.all("identifier"));
    this.imports = this.all("import_statement", "import_from_statement").flatMap(importsOf);
    this.importAt = new Map(this.imports.map((entry) => [entry.node, entry]));
  }

  /** The nodes of these types, type by type. */
  all(...types: NodeType[]): Node[] {
    const lists = types.map((type) => this.byType.get(type) ?? []);
    return lists.length === 1 ? (lists[0] as Node[]) : lists.flat();
  }

  /** The module that holds the node, unless that is the program itself. */
  moduleOf({ line }: Node): string | undefined {
    return this.modules.find(({ lines }) => lines.includes(line))?.name;
  }

  /** Every `something.name`. */
  attributes(name: string): Node[] {
    return this.byAttribute.get(name) ?? [];
  }

  /** Reads of a global that may find nothing there. */
  freeReads(name: string): Node[] {
    const variable = this.scopes.global(name);
    return variable ? this.scopes.readsOf(variable, null) : [];
  }

  /** The dotted name of an import, a builtin or a free name, seen through aliases. Empty for the snippet's own values. */
  qualified(node: Node | undefined): string {
    if (node?.type === "attribute") {
      const owner = this.qualified(field(node, "object"));
      return owner && `${owner}.${lastName(node)}`;
    }
    if (node?.type !== "identifier") return "";
    const [binding] = this.scopes.reaching(node);
    if (binding) return this.importAt.get(binding.node)?.target ?? "";
    const starred = this.imports.findLast((entry) => !entry.node && this.known.exportsOf(entry.module)?.has(node.text));
    if (starred) return `${starred.module}.${node.text}`;
    return this.known.aliases.get(node.text) ?? node.text;
  }

  /** Calls whose function has a qualified name that matches. */
  calls(name: RegExp): Node[] {
    return this.all("call").filter((call) => name.test(this.qualified(field(call, "function"))));
  }

  /** The expression that a name was last assigned, as far as that can be followed. */
  resolve(wrapped: Node, depth = 0): Node {
    const node = unwrap(wrapped);
    const [binding] = node.type === "identifier" && depth < 8 ? this.scopes.reaching(node) : [];
    const value =
      binding?.kind === "assignment" && binding.node.parent === binding.owner
        ? field(binding.owner, "right")
        : undefined;
    return value ? this.resolve(value, depth + 1) : node;
  }

  constant(node: Node | undefined): ReturnType<typeof literalOf> {
    return literalOf(node && this.resolve(node));
  }

  /** The snippet's own function or class that an expression names. Methods are matched by name alone. */
  definitionOf(node: Node | undefined): Node | undefined {
    if (node?.type === "attribute") {
      if (this.qualified(node) && field(node, "object")?.text !== "self") return undefined;
      return this.all("function_definition").find(
        (method) => field(method, "name")?.text === lastName(node) && isMethod(method),
      );
    }
    const target = node && this.resolve(node);
    if (target?.type !== "identifier") return target?.type === "lambda" ? target : undefined;
    return this.scopes.reaching(target).find((binding) => binding?.kind === "definition")?.owner;
  }

  /** The calls of one of the snippet's functions; of `__init__`, those of its class. */
  callers(definition: Node): Node[] {
    const name = field(definition, "name") ?? field(definition.parent, "left");
    if (!name) return [];
    if (name.text === "__init__") return this.callers(scopeOf(definition));
    const mentions = isMethod(definition) ? this.attributes(name.text) : (this.scopes.variableOf(name)?.reads ?? []);
    return mentions.flatMap((node) => callOf(node) ?? []);
  }

  /** Pairs each argument of a call to the snippet's own code with the parameter that takes it. */
  passed(call: Node): [argument: Node, parameter: Node][] {
    const callee = this.definitionOf(field(call, "function"));
    const parameters = callee ? parametersOf(callee) : [];
    const named = [...keywordsOf(call)].map(([name, value]) => [value, parameters.find((p) => p.text === name)]);
    const pairs = [...argumentsOf(call).map((value, i) => [value, parameters[i]]), ...named];
    return pairs.filter((pair): pair is [Node, Node] => pair[1] !== undefined);
  }
}

export const isMethod = (definition: Node): boolean =>
  definition.type === "function_definition" && scopeOf(definition).type === "class_definition";

export function methodsOf(classDefinition: Node): Node[] {
  const statements = field(classDefinition, "body")?.children ?? [];
  return statements
    .map((node) => field(node, "definition") ?? node)
    .filter((node) => node.type === "function_definition");
}

/** Every `self.something` in a class or method. */
export const onSelf = (definition: Node): Node[] =>
  descendants(definition).filter((one) => one.type === "attribute" && field(one, "object")?.text === "self");

/** The identifiers of the parameters that a caller fills, up to any `*`; for a class, those of `__init__`. */
export function parametersOf(definition: Node): Node[] {
  if (definition.type === "class_definition") {
    const initializer = methodsOf(definition).find((method) => field(method, "name")?.text === "__init__");
    return initializer ? parametersOf(initializer) : [];
  }
  const all = field(definition, "parameters")?.children ?? [];
  const star = all.findIndex((parameter) => parameter.text.startsWith("*"));
  const names = (star < 0 ? all : all.slice(0, star)).flatMap((parameter) => parameterName(parameter) ?? []);
  const isStatic =
    definition.parent?.type === "decorated_definition" && definition.parent.text.startsWith("@staticmethod");
  return isMethod(definition) && !isStatic ? names.slice(1) : names;
}

function importsOf(statement: Node): Import[] {
  const from = field(statement, "module_name")?.text.replace(/\s/g, "");
  const names = fields(statement, "name");
  if (from && !names.length) return [{ node: null, module: from, member: null, target: from }];
  return names.map((entry) => {
    const alias = field(entry, "alias");
    const dotted = field(entry, "name") ?? entry;
    const node = alias ?? dotted.children[0] ?? null;
    if (from) return { node, module: from, member: dotted.text, target: `${from}.${dotted.text}` };
    return { node, module: dotted.text, member: null, target: alias ? dotted.text : (node?.text ?? "") };
  });
}
