import { usualAlias } from "../libraries/imports";
import { isIdentifier } from "../python/identifiers";
import { bracket, indent, quote } from "../python/literals";
import type { FunctionShape, Member, ObjectShape, Shape } from "../values/shape";
import { isRecord } from "../values/shape";
import { writeScalar } from "./literals";

/** Modules that people import whole. */
const WHOLE = ["re", "os", "io", "logging", "argparse", "subprocess", "time", "sys"];

/** Turns shapes into the Python of one file, gathering the imports and classes that they need. */
export class Writer {
  readonly imports = new Set<string>();
  /** Class and function definitions, each after those that it uses. */
  readonly definitions: string[] = [];
  /** Class name → site. */
  readonly classes = new Map<string, string>();
  private readonly invented = new Map<string, string>();
  private readonly used = new Set<string>();

  /** `isTaken` says whether a name means anything else in the file than what the import statement would make it. */
  constructor(private readonly isTaken: (name: string, statement?: string) => boolean) {}

  /** A name that nothing else in the file has. */
  fresh(wanted: string): string {
    const stem = isIdentifier(wanted) && !isMangled(wanted) ? wanted : `made_up_${wanted.replace(/\W/g, "_")}`;
    let name = stem;
    for (let n = 2; this.isTaken(name) || this.used.has(name); n++) name = `${stem}${n}`;
    this.used.add(name);
    return name;
  }

  /** Imports "module:name", and says how to write it. */
  reference(target: string): string {
    const [module = "", path] = target.split(":");
    if (path === undefined) return target;
    const [first = "", ...rest] = path.split(".");
    const alias = usualAlias(module) ?? (WHOLE.includes(module) ? module : undefined);
    const plain = alias ? `import ${module}` : `from ${module} import ${first}`;
    const statementFor = (name: string) => (name === (alias ? module : first) ? plain : `${plain} as ${name}`);
    let name = alias ?? first;
    while (this.isTaken(name, statementFor(name))) name = `_${name}`;
    this.imports.add(statementFor(name));
    return [name, ...(alias ? [first] : []), ...rest].join(".");
  }

  /** A statement that binds the name. */
  define(name: string, shape: Shape, method = false): string {
    if (!isIdentifier(name) || (method && isMangled(name))) {
      const plain = this.fresh(name);
      return `${this.define(plain, shape, method)}\nlocals()[${quote(name)}] = ${plain}`;
    }
    if (shape.kind === "function") return this.writeFunction(name, shape, method);
    if (shape.kind === "class" && !method) return this.writeClass(name, shape);
    return `${name} = ${this.expression(shape, name)}`;
  }

  expression(shape: Shape, hint = "value"): string {
    const all = (shapes: Shape[]) => shapes.map((item) => this.expression(item, hint));
    const named = (members: Member[]) =>
      members.map(([name, value]) => {
        const written = this.expression(value, name);
        return isIdentifier(name) ? `${name}=${written}` : `**{${quote(name)}: ${written}}`;
      });
    switch (shape.kind) {
      case "scalar":
        return writeScalar(shape);
      case "code":
        return shape.code;
      case "itself":
        return "self";
      case "collection": {
        const items = all(shape.items);
        if (shape.type === "set") return items.length ? bracket("{", [...new Set(items)], "}") : "set()";
        if (shape.type === "list") return bracket("[", items, "]");
        return items.length === 1 ? `(${items[0]},)` : bracket("(", items, ")");
      }
      case "dict":
        return bracket(
          "{",
          shape.entries.map((entry) => all(entry).join(": ")),
          "}",
        );
      case "call": {
        const items = [...all(shape.args), ...named(shape.keywords ?? [])];
        return bracket(`${this.reference(shape.callee)}(`, items, ")") + (shape.suffix ?? "");
      }
      case "function":
        if (shape.async || shape.raises) return this.hoist(hint, (name) => this.writeFunction(name, shape, false));
        return `lambda ${parametersOf(shape).join(", ")}: ${shape.returns ? this.expression(shape.returns, hint) : "None"}`;
      case "object":
        if (isRecord(shape)) return bracket(`${this.reference("types:SimpleNamespace")}(`, named(shape.members), ")");
        return `${this.className(shape)}()`;
      case "class":
        return this.className(shape);
      case "module":
      case "encoded":
        throw new Error(`A ${shape.kind} is a file, not an expression`);
    }
  }

  className(shape: ObjectShape): string {
    const known = this.invented.get(shape.site);
    if (known) return known;
    const wanted = this.isTaken(shape.name) ? `${shape.name}StandIn` : shape.name;
    const name = this.hoist(wanted, (fresh) => this.writeClass(fresh, shape));
    this.invented.set(shape.site, name);
    return name;
  }

  private hoist(wanted: string, write: (name: string) => string): string {
    const name = this.fresh(wanted);
    const text = write(name);
    this.definitions.push(text);
    return name;
  }

  private writeClass(name: string, shape: ObjectShape): string {
    this.classes.set(name, shape.site);
    const write = (members: Member[]) => members.map(([member, value]) => this.define(member, value, true));
    const data = write(shape.members.filter(([, value]) => value.kind !== "function")).join("\n");
    const methods = write(shape.members.filter(([, value]) => value.kind === "function"));
    const body = [data, ...methods].filter(Boolean).join("\n\n") || "pass";
    return `class ${name}${shape.base ? `(${shape.base})` : ""}:\n${indent(body)}`;
  }

  private writeFunction(name: string, shape: FunctionShape, method: boolean): string {
    const parameters = [...(method && !shape.static ? ["self"] : []), ...parametersOf(shape)];
    const result = shape.returns ? `return ${this.expression(shape.returns, name)}` : "pass";
    const head = `${method && shape.static ? "@staticmethod\n" : ""}${shape.async ? "async " : ""}def ${name}`;
    return `${head}(${parameters.join(", ")}):\n${indent(shape.raises ? `raise ${shape.raises}` : result)}`;
  }
}

/** In a class, Python renames what starts with two underscores and does not end with them. */
const isMangled = (name: string): boolean => name.startsWith("__") && !name.endsWith("__");

const parametersOf = (shape: FunctionShape): string[] => shape.parameters ?? ["*args", "**kwargs"];

/** Joins statements as a person would: blank lines around definitions, none between assignments. */
export function joinStatements(statements: string[]): string {
  const isBlock = (text = "") => /^(class|def|async def) /m.test(text) || text.startsWith("#");
  return statements
    .map((text, i) => (i === 0 ? text : `${isBlock(text) || isBlock(statements[i - 1]) ? "\n\n" : "\n"}${text}`))
    .join("");
}
