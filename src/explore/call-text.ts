import { isBuiltin } from "../libraries/imports";
import { wordsOf } from "../libraries/names";
import { isIdentifier } from "../python/identifiers";
import { decoratorsOf, lastName, nameOf } from "../python/nodes";
import { scopeOf } from "../python/scopes";
import { isMethod, methodsOf, type Source } from "../python/source";
import { table } from "../python/table";
import { contains, descendants, field, type Node, type Parse } from "../python/tree";
import { type Argument, argumentsFor } from "./arguments";

/** Special methods that Python calls for us. `$` is the object, and `#` its arguments. */
const SPECIAL = table<string>([
  ["__getattr__ __getattribute__", "$.anything"],
  ["__missing__ __getitem__", "$[#]"],
  ["__call__", "$(#)"],
  ["__len__", "len($)"],
  ["__str__", "str($)"],
  ["__repr__", "repr($)"],
  ["__contains__", "# in $"],
  ["__eq__", "$ == #"],
]);
/** A generator may never end. */
const ITEMS_SHOWN = 10;

/** The definition, or the outermost class around it: what a call has to come after. */
export function holderOf(definition: Node): Node {
  const scope = scopeOf(definition);
  return scope.type === "class_definition" ? holderOf(scope) : definition;
}

export function pathOf(definition: Node): string {
  const scope = scopeOf(definition);
  return scope.type === "class_definition" ? `${pathOf(scope)}.${nameOf(definition)}` : nameOf(definition);
}

/** Whether a decorator of the definition has one of these last names. */
const isDecorated = (definition: Node, ...names: string[]) =>
  decoratorsOf(definition).some(({ children: [given] }) => names.includes(lastName(field(given, "function") ?? given)));

const GETTERS = ["property", "cached_property", "getter"];
const MAKERS = ["__init__", "__new__"];

/** Whether it is a plain method, which can also be called on a stand-in for `self`. */
export const takesAnySelf = (definition: Node): boolean =>
  isMethod(definition) &&
  !isDecorated(definition, "staticmethod", "classmethod", "setter", "deleter", ...GETTERS) &&
  !definition.text.includes("super(");

/** Writes the lines that call definitions, giving each argument a name that nothing else has. */
export class CallText {
  readonly lines: string[] = [];
  readonly imports: Record<string, string> = {};
  /** `index` is that of the line that passes it. */
  readonly needs: (Argument & { name: string; index: number })[] = [];
  private readonly instances = new Map<Node, string>();
  private readonly taken: Set<string>;

  constructor(
    private readonly source: Source,
    private readonly parse: Parse,
    /** The block that the lines go into. */
    block: Node,
    private readonly mayAwait: boolean,
  ) {
    const visible = source.scopes
      .all()
      .filter(({ scope }) => scope === source.tree || (block !== source.tree && contains(scope, block)));
    this.taken = new Set(visible.map(({ name }) => name));
  }

  /** With `loose`, a method gets a stand-in for `self`, whose attributes we can choose. */
  add(definition: Node, loose = false): void {
    const isStatic = !isMethod(definition) || isDecorated(definition, "staticmethod") || loose;
    if (isStatic || isDecorated(definition, "classmethod"))
      this.show(definition, `${pathOf(definition)}(${this.pass(definition, isStatic ? 0 : 1)})`);
    else this.addMethod(definition, scopeOf(definition));
  }

  private addMethod(definition: Node, owner: Node): void {
    const name = nameOf(definition);
    const instance = this.instanceOf(owner);
    const isPrivate = name.startsWith("__") && !name.endsWith("__");
    const member = `${instance}.${isPrivate ? `_${nameOf(owner)}` : ""}${name}`;
    const form = SPECIAL.get(name)?.replace("$", instance) ?? `${member}(#)`;
    const given = () => this.pass(definition, 1);
    if (MAKERS.includes(name) || name === "__post_init__") this.lines.push(`print(${instance})`);
    else if (isDecorated(definition, "setter")) this.lines.push(`${member} = ${given()}`);
    else if (isDecorated(definition, "deleter")) this.lines.push(`del ${member}`);
    else this.show(definition, isDecorated(definition, ...GETTERS) ? member : form.replace("#", given));
  }

  private instanceOf(owner: Node): string {
    const known = this.instances.get(owner);
    if (known) return known;
    const instance = this.fresh(wordsOf(nameOf(owner)).reverse().join("_") || "instance");
    this.instances.set(owner, instance);
    this.lines.push(`${instance} = ${pathOf(owner)}(${this.construct(owner)})`);
    return instance;
  }

  private construct(owner: Node, depth = 0): string {
    const maker = methodsOf(owner).find((method) => MAKERS.includes(nameOf(method)));
    if (maker) return this.pass(maker, 1);
    const bases = field(owner, "superclasses");
    if (isDecorated(owner, "dataclass") || lastName(bases?.children[0]) === "NamedTuple") {
      const declared = field(owner, "body")?.children.flatMap(({ children }) => children.slice(0, 1)) ?? [];
      const required = declared.filter((node) => node.type === "assignment" && !field(node, "right"));
      return required
        .map((node) => this.need({ parameter: field(node, "left") ?? node, prefix: "", constraints: [] }))
        .join(", ");
    }
    const base = this.source.definitionOf(bases?.children[0]);
    return base?.type === "class_definition" && depth < 5 ? this.construct(base, depth + 1) : "";
  }

  private pass(definition: Node, skip: number): string {
    return argumentsFor(this.source, definition, skip, this.parse)
      .map((argument) => this.need(argument))
      .join(", ");
  }

  private need(argument: Argument): string {
    const name = this.fresh(argument.parameter.text);
    this.needs.push({ ...argument, name, index: this.lines.length });
    return argument.prefix + name;
  }

  private fresh(wanted: string): string {
    const free = (name: string) => !this.taken.has(name) && !isBuiltin(name) && isIdentifier(name);
    let name = [wanted, `some_${wanted}`, `other_${wanted}`].find(free) ?? wanted;
    for (let n = 2; !free(name); n++) name = `${wanted}_${n}`;
    this.taken.add(name);
    return name;
  }

  /** Prints what the call gives, once it has been made to run. */
  private show(definition: Node, call: string): void {
    const own = descendants(definition).filter((node) => scopeOf(node) === definition);
    const yields = own.some(({ type }) => type === "yield");
    const returns = yields || own.some(({ type, children }) => type === "return_statement" && children.length);
    const prints = own.some(({ type, text }) => type === "call" && text.startsWith("print("));
    let value = call;
    if (isDecorated(definition, "contextmanager")) {
      const entered = this.fresh("entered");
      this.lines.push(`with ${call} as ${entered}: print(${entered})`);
      return;
    }
    if (definition.tokens[0]?.type === "async") {
      if (!this.mayAwait) this.imports.asyncio = "import asyncio";
      const step = yields ? `anext(${call}, None)` : call;
      value = this.mayAwait ? `await ${step}` : `asyncio.run(${yields ? `asyncio.wait_for(${step}, None)` : step})`;
    } else if (yields) {
      this.imports.islice = "from itertools import islice";
      value = `[*islice(${call}, ${ITEMS_SHOWN})]`;
    }
    this.lines.push(returns || !prints ? `print(${value})` : value);
  }
}
