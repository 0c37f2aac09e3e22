import { argumentsOf, calledName, isStore, lastName, operatorOf, receiverOf, stringOf, unwrap } from "../python/nodes";
import { type Binding, scopeOf } from "../python/scopes";
import type { Source } from "../python/source";
import { table, words } from "../python/table";
import { descendants, field, type Node } from "../python/tree";
import type { Effect } from "./effects";

/** Stands for a part of a path that the source does not show. */
export const UNKNOWN = "…";
/** The program's folder, where it is reached by its absolute name. */
const FOLDER = "<folder>";
const MAX_TEXTS = 12;
const MAX_LENGTH = 400;
const MAX_DEPTH = 150;

const CONSTANTS = table<string>([
  ["os.getcwd pathlib.Path.cwd Path.cwd", FOLDER],
  ["pathlib.Path.home Path.home $HOME $USERPROFILE $APPDATA", "~"],
  ["__file__", `${FOLDER}/main.py`],
  ["os.sep os.path.sep", "/"],
  ["os.pardir os.path.pardir", ".."],
  ["tempfile.gettempdir", "/tmp"],
]);
/** Their result starts as their first argument does, or their object. */
const KEEP_START = new Set(
  words(`str fspath list sorted set tuple reversed enumerate normpath expanduser expandvars splitext strip rstrip lower
    upper encode replace with_suffix as_posix values items get pop`),
);
const JOINERS = new Set(words("join joinpath Path PurePath PosixPath WindowsPath"));
const ABSOLUTE = new Set(words("abspath realpath resolve absolute"));
const LISTERS = new Set(words("walk scandir iterdir rglob glob iglob"));

const variable = (name: Node | undefined) => CONSTANTS.get(`$${stringOf(name)}`) ?? UNKNOWN;
const isAbsolute = (path: string) => /^(?:[/\\~]|[a-z]:[/\\]|\$HOME)/i.test(path);
const joined = (left: string, right: string) =>
  isAbsolute(right) || right.startsWith(FOLDER) || !left ? right : `${left.replace(/\/$/, "")}/${right}`;

function parentOf(path: string, top: string): string {
  if (path.endsWith(UNKNOWN) && !path.includes("/")) return UNKNOWN;
  if (path === FOLDER || path.endsWith("..")) return joined(path, "..");
  const slash = path.lastIndexOf("/");
  return slash < 0 ? top : path.slice(0, slash || 1);
}

/** Each way to take one text from each list, put together from the left. */
const combined = (lists: string[][], add: (left: string, right: string) => string): string[] =>
  (lists.length ? lists : [[""]]).reduce((all, list) =>
    all.flatMap((left) => list.map((right) => add(left, right))).slice(0, MAX_TEXTS),
  );
const concatenated = (lists: string[][], between = "") => combined(lists, (left, right) => left + between + right);

/** Works out, without running anything, the paths that an expression may hold. A container holds those of its items. */
export class Paths {
  private readonly known = new Map<Node, string[]>();
  private depth = 0;

  constructor(
    private readonly source: Source,
    /** The texts of an expression whose value comes from outside the snippet. */
    private readonly given: (node: Node) => string[] | undefined,
  ) {}

  /** The first path of the effect that is beyond the program's folder, or that removes it. */
  outside({ action, path }: Pick<Effect, "action" | "path">): string | undefined {
    const list = this.source.resolve(path);
    const commands = () => (list.type === "list" ? concatenated(this.each(list.children), " ") : this.of(path));
    const paths = action === "shell" ? commands().flatMap((command) => words(command).slice(1)) : this.of(path);
    return paths
      .map((one) => one.replace(FOLDER, ".").replace(/^[<>"']+/, ""))
      .find((one) => leaves(one, action === "delete" || action === "move"));
  }

  private of(wrapped: Node | undefined): string[] {
    if (!wrapped || this.depth > MAX_DEPTH) return [UNKNOWN];
    const node = unwrap(wrapped);
    const known = this.known.get(node);
    if (known) return known;
    // A value that is made from itself adds nothing to its own start.
    this.known.set(node, [UNKNOWN]);
    this.depth++;
    const texts = [...new Set(this.given(node) ?? this.evaluate(node))].slice(0, MAX_TEXTS);
    this.depth--;
    this.known.set(node, texts.length ? texts.map((text) => text.slice(0, MAX_LENGTH)) : [UNKNOWN]);
    return this.known.get(node) ?? [];
  }

  private each(nodes: (Node | undefined)[]): string[][] {
    return nodes.map((node) => this.of(node));
  }

  private evaluate(node: Node): string[] {
    const { source } = this;
    const { children } = node;
    const constant = stringOf(node) ?? CONSTANTS.get(source.qualified(node));
    if (constant !== undefined) return [constant];
    switch (node.type) {
      case "string":
      case "concatenated_string":
        return concatenated(this.each(children.filter(({ type }) => type !== "string_start" && type !== "string_end")));
      case "string_content":
        return [node.text];
      case "interpolation":
      case "list_splat":
      case "await":
      case "list_comprehension":
      case "generator_expression":
        return this.of(children[0]);
      case "list":
      case "tuple":
      case "set":
      case "expression_list":
      case "boolean_operator":
        return this.each(children).flat();
      case "dictionary":
        return this.each(children.map((pair) => field(pair, "value"))).flat();
      case "conditional_expression":
        return this.each([children[0], children[2]]).flat();
      case "binary_operator":
        return this.operation(operatorOf(node), children[0], children[1]);
      case "subscript":
        return this.item(field(node, "value"), field(node, "subscript"));
      case "attribute":
        if (lastName(node) === "parent") return this.of(field(node, "object")).map((path) => parentOf(path, "."));
        return this.each(
          source
            .attributes(lastName(node))
            .filter(isStore)
            .map((target) => field(target.parent, "right")),
        ).flat();
      case "identifier":
        return source.scopes.reaching(node).flatMap((binding) => (binding ? this.bound(binding) : []));
      case "call":
        return this.result(node);
      default:
        return [];
    }
  }

  private operation(operator: string, left: Node | undefined, right: Node | undefined): string[] {
    if (operator === "/") return combined(this.each([left, right]), joined);
    if (operator === "%") return this.filled(left, /%[-\d.]*[sdr]/, right?.type === "tuple" ? right.children : [right]);
    return operator === "+" ? concatenated(this.each([left, right])) : [];
  }

  private filled(template: Node | undefined, gap: RegExp, values: (Node | undefined)[]): string[] {
    return this.of(template).flatMap((text) =>
      concatenated(text.split(gap).flatMap((part, i) => (i ? [this.of(values[i - 1]), [part]] : [[part]]))),
    );
  }

  private item(container: Node | undefined, key: Node | undefined): string[] {
    const { source } = this;
    if (source.qualified(container) === "os.environ") return [variable(key)];
    if (key?.type === "slice") return key.text.startsWith(":") ? this.of(container) : [];
    const pairs = container ? source.resolve(container).children.filter(({ type }) => type === "pair") : [];
    const pair = pairs.find((one) => stringOf(field(one, "key")) === (stringOf(key) ?? null));
    return this.of(pair ? field(pair, "value") : container);
  }

  private bound({ node, kind, owner }: Binding): string[] {
    if (kind === "assignment" || kind === "loop") return this.of(field(owner, "right") ?? field(owner, "value"));
    if (kind !== "parameter") return [];
    const passed = this.source.callers(owner).flatMap((call) => this.source.passed(call));
    const values = passed.filter(([, parameter]) => parameter === node).map(([value]) => value);
    return this.each([...values, field(node.parent, "value")]).flat();
  }

  private result(call: Node): string[] {
    const { source } = this;
    const callee = field(call, "function");
    const definition = source.definitionOf(callee);
    if (definition?.type === "lambda") return this.of(field(definition, "body"));
    if (definition) {
      const returns = descendants(definition).filter(({ type }) => type === "return_statement" || type === "yield");
      return returns.flatMap((node) => (scopeOf(node) === definition ? this.of(node.children[0]) : []));
    }
    const [name, qualified, values] = [calledName(call), source.qualified(callee), argumentsOf(call)];
    const constant = CONSTANTS.get(qualified);
    if (constant) return [constant];
    if (qualified === "os.getenv" || qualified === "os.environ.get")
      return [variable(values[0]), ...this.of(values[1])];
    const isOfModule = ["os", "glob", "pathlib", "posixpath"].includes(qualified.split(".")[0] ?? "");
    const receiver = isOfModule ? undefined : receiverOf(call);
    const subject = this.of(receiver ?? values[0]);
    if (name === "format") return this.filled(receiver, /\{[^{}]*\}/, values);
    if (name === "join" && receiver) {
      const items = values[0] && source.resolve(values[0]);
      const lists = items?.type === "list" || items?.type === "tuple" ? this.each(items.children) : this.each([items]);
      return subject.flatMap((between) => concatenated(lists, between));
    }
    if (JOINERS.has(name)) return combined(this.each(receiver ? [receiver, ...values] : values), joined);
    if (name === "dirname") return subject.map((path) => parentOf(path, ""));
    if (ABSOLUTE.has(name)) return subject.map((path) => joined(FOLDER, path));
    if (LISTERS.has(name)) return subject.map((path) => joined(path, UNKNOWN));
    return KEEP_START.has(name) ? subject : [];
  }
}

function leaves(path: string, removes: boolean): boolean {
  if (isAbsolute(path)) return !["/dev/null", "/dev/stdout", "/dev/stderr"].includes(path);
  let depth = 0;
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") depth--;
    else if (part && part !== ".") depth++;
    if (depth < 0) return true;
  }
  return removes && depth === 0 && path !== "";
}
