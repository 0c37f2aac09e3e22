import { REMOVED_MODULES, REMOVED_NAMES, removal } from "../libraries/removed";
import { ancestor, descendants, field, type Node } from "../python/tree";
import { ANY, type Cause, cause, type Scene } from "./scene";
import { code } from "./words";

const UNDEFINED = /^name '(.+)' is not defined/;
const FOREIGN = new Map(Object.entries({ true: "True", false: "False", null: "None", nil: "None", none: "None" }));

/** Where the snippet assigns or defines the name. */
function binding({ tree }: Scene, name: string): Node | undefined {
  return descendants(tree).find((node) => {
    if (node.type.endsWith("_definition")) return field(node, "name")?.text === name;
    return /^(?:assignment|augmented_assignment|for_statement)$/.test(node.type) && field(node, "left")?.text === name;
  });
}

function deleted({ tree, node, where }: Scene, name: string): string | undefined {
  const above = descendants(tree).filter(
    (each) => node && each.end <= node.start && each.type === "identifier" && each.text === name,
  );
  const last = above.at(-1);
  const caught = above.find(
    ({ parent }) => parent?.type === "as_pattern_target" && parent.parent?.parent?.type === "except_clause",
  );
  if (last?.parent?.type === "delete_statement")
    return `${code(name)} is used${where}, after line ${last.line} deletes it.`;
  return (
    caught &&
    `${code(name)} is used${where}, but it exists only while the \`except\` block of line ${caught.line} runs.`
  );
}

function definedElsewhere(scene: Scene, name: string): string | undefined {
  const found = binding(scene, name);
  if (!scene.node) return undefined;
  const used = `${code(name)} is used${scene.where}`;
  const around = ancestor(scene.node, "class_definition");
  if (field(around, "name")?.text === name) return `${used}, inside its own definition, which is not finished yet.`;
  if (around && !found && binding({ ...scene, tree: around }, `self.${name}`))
    return `${used}, but it is an attribute of the object. Write ${code(`self.${name}`)}.`;
  if (!found) return undefined;
  const scope = ancestor(found, "function_definition", "class_definition");
  const owner = code(field(scope, "name") ?? "");
  if (scope?.type === "class_definition" && scope !== ancestor(scene.node, "function_definition", "class_definition")) {
    return `${used}, but it belongs to the class ${owner}. Reach it through the class or an object, as in ${code(`self.${name}`)}.`;
  }
  if (scope && (scene.node.start < scope.start || scene.node.end > scope.end)) {
    return `${used}, but it exists only inside ${owner}, where line ${found.line} sets it.`;
  }
  if (found.line === scene.node.line) return `${used} to work out its own new value, but it has no value yet.`;
  if (found.line > scene.node.line) return `${used}, before line ${found.line} defines it.`;
  return `${used}, but line ${found.line}, which defines it, has not run.`;
}

export const nameCauses: Cause[] = [
  cause("UnboundLocalError", /variable '(.+?)'/, (scene, name) => {
    const scope = scene.node && ancestor(scene.node, "function_definition");
    const inner = scope && binding({ ...scene, tree: field(scope, "body") ?? scope }, name);
    if (!scope || !inner) return `${code(name)} is read${scene.where} before the function has given it a value.`;
    const isGlobal = scene.tree.children.some((statement) => field(statement.children[0], "left")?.text === name);
    const local = `Line ${inner.line} assigns to ${code(name)}, which makes it local to ${code(field(scope, "name") ?? "")}`;
    return `${local}, and it has no value yet${scene.where}.${isGlobal ? ` To use the outer one, declare ${code(`global ${name}`)}.` : ""}`;
  }),
  cause("NameError", UNDEFINED, deleted),
  cause("NameError", UNDEFINED, definedElsewhere),
  cause(
    "NameError",
    /^name 'self'/,
    ({ where }) => `\`self\` is used${where}, but it exists only in a method that has it as a parameter.`,
  ),
  cause("NameError", UNDEFINED, ({ where }, name) => {
    const [now, spelled] = [REMOVED_NAMES.get(name), FOREIGN.get(name)];
    if (now) return `${code(name)}${where} was built into Python 2. Python 3 uses ${now}.`;
    return spelled && `Python spells ${code(name)}${where} as ${code(spelled)}.`;
  }),
  cause("NameError", UNDEFINED, ({ failure: { suggestion }, where, tree }, name) => {
    // A short name is close to many others, so only a near name that the snippet itself uses is worth offering.
    const likely = suggestion && name.length > 3 && descendants(tree).some(({ text }) => text === suggestion);
    return `${code(name)} is used${where}, but nothing defines or imports it.${likely ? ` Is it meant to be ${code(suggestion)}?` : ""}`;
  }),
  cause("ModuleNotFoundError", /^No module named '(.+?)'/, ({ where }, name) => {
    const now = REMOVED_MODULES.get(name);
    if (now) return `The module ${code(name)}, imported${where}, is no longer a part of Python. Use ${now}.`;
    return `The module ${code(name)}, imported${where}, is not installed here and is not a file of the snippet.`;
  }),
  cause("ImportError", /^cannot import name '(.+?)' from '(.+?)'/, ({ where }, name, module) => {
    const gone = removal([module], name);
    return gone
      ? `${code(`${module}.${name}`)} ${gone}`
      : `The module ${code(module)} has no ${code(name)} to import${where}.`;
  }),
  cause(
    "ImportError",
    /relative import/,
    ({ where }) => `The import${where} starts with a dot, which only works in a file that is part of a package.`,
  ),
  cause(
    "SyntaxError",
    /^'(return|yield|await|async \w+)' outside/,
    ({ where }, word) =>
      `${code(word)}${where} only works inside ${/^a/.test(word) ? "an `async def`" : "a function"}, and here there is none around it.`,
  ),
  cause(
    "SyntaxError",
    /^'(break|continue)'/,
    ({ where }, word) => `${code(word)}${where} only works inside a loop, and here there is none around it.`,
  ),
  cause("SyntaxError", ANY, ({ where, failure }) => `Python cannot compile the code${where}: ${failure.message}.`),
];
