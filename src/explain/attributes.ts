import { removal } from "../libraries/removed";
import { ancestor, descendants, field, type Node } from "../python/tree";
import { account } from "./origin";
import { type Cause, cause, definitionOf, type Scene } from "./scene";
import { code, kind } from "./words";

const MISSING = /^'(.+?)' object has no attribute '(.+?)'/;
/** What is meant when one type is given the method of another. */
const INSTEAD = new Map(
  Object.entries({
    "list add": "A list grows with `.append()`.",
    "list push": "A list grows with `.append()`.",
    "list length": "Use `len()`.",
    "list len": "Use `len()`.",
    "list join": "It is a method of the separator: `', '.join(items)`.",
    "list find": "Use `.index()`.",
    "list shape": "Make an array of it first, with `np.array()`.",
    "set append": "A set grows with `.add()`.",
    "dict append": "Add to a dictionary with `d[key] = value`.",
    "dict add": "Add to a dictionary with `d[key] = value`.",
    "dict sort": "Use `sorted()`.",
    "tuple append": "A tuple cannot change, so use a list.",
    "tuple sort": "Use `sorted()`.",
    "str append": "A string cannot change, so build a new one with `+`.",
    "str length": "Use `len()`.",
    "str contains": "Use `in`.",
    "str read": "It needs an open file, not a file's name or its text.",
    "str strftime": "Turn the text into a date first, with `datetime.strptime()`.",
    "ndarray append": "Use `np.append(array, values)`.",
  }),
);

/** The expression whose attribute is missing. */
function owner({ node }: Scene, name: string): Node | undefined {
  const attribute =
    node && descendants(node).find((each) => each.type === "attribute" && field(each, "attribute")?.text === name);
  return field(attribute, "object");
}

function notSetYet(scene: Scene, type: string, name: string): string | undefined {
  const definition = definitionOf(scene, type);
  if (definition?.type !== "class_definition") return undefined;
  const lacks = `The ${code(type)} object has no ${code(name)}${scene.where}`;
  const inside = descendants(definition);
  const hidden = name.replace(/^_[A-Za-z]\w*?(?=__)/, "");
  const setter = inside.find((node) => node.type === "assignment" && field(node, "left")?.text === `self.${hidden}`);
  if (setter && hidden.startsWith("__"))
    return `${lacks}: two leading underscores make a name private to the class that sets it.`;
  const method = setter && field(ancestor(setter, "function_definition"), "name")?.text;
  if (method && method !== "__init__" && /^_*in+i?t_*$/i.test(method)) {
    return `${lacks}: it is set in ${code(method)}, which Python never calls. The name must be \`__init__\`.`;
  }
  if (setter)
    return `${lacks}: line ${setter.line}, in ${code(method ?? type)}, sets it, but has not run for this object.`;
  const skipsParent =
    field(definition, "superclasses") && /def __init__/.test(definition.text) && !/\.__init__\(/.test(definition.text);
  const setElsewhere = new RegExp(`self\\.${name.replace(/\W/g, "")} *=`).test(scene.tree.text);
  if (skipsParent && setElsewhere) return `${lacks}: its \`__init__\` never calls \`super().__init__()\`.`;
  return `${lacks}: the class on line ${definition.line} never sets or defines it.${nearName(scene)}`;
}

function nearName({ failure }: Scene): string {
  return failure.suggestion ? ` Is it meant to be ${code(failure.suggestion)}?` : "";
}

export const attributeCauses: Cause[] = [
  cause(
    "AttributeError",
    /^(?:module '(.+?)' has no attribute '(.+?)'|`np\.(\w+)` was removed)/,
    (scene, module, attribute, old) => {
      const [from, name] = old ? ["numpy", old] : [module, attribute];
      const gone = removal([from], name);
      if (gone) return `${code(`${from}.${name}`)}${scene.where} ${gone}`;
      if (from === "datetime" && /^(?:now|today|strptime|utcnow|fromtimestamp|combine)$/.test(name)) {
        return `\`datetime\`${scene.where} is the module, and ${code(name)} belongs to the class inside it. Write ${code(`datetime.datetime.${name}`)}.`;
      }
      return `The module ${code(from)} has no ${code(name)}${scene.where}.${nearName(scene)}`;
    },
  ),
  cause("AttributeError", /^type object '(.+?)' has no attribute '(.+?)'/, (scene, type, name) => {
    const lacks = `${code(type)}${scene.where} is the class itself, which has no ${code(name)}.`;
    if (type.endsWith("datetime") && /^(?:datetime|timedelta|timezone)$/.test(name)) {
      return `${lacks} After \`from datetime import datetime\`, the name no longer means the module.`;
    }
    const onObjects = definitionOf(scene, type)?.text.includes(`self.${name}`);
    return onObjects ? `${lacks} Only its objects do: make one with ${code(`${type}(...)`)}.` : lacks + nearName(scene);
  }),
  cause("AttributeError", MISSING, (scene, type, name) => {
    const gone = removal([type, ...(scene.failure.obj?.classes ?? [])], name);
    if (gone) return `${code(`${type}.${name}`)}${scene.where} ${gone}`;
    const isIterator = name === "next" && !definitionOf(scene, type);
    return isIterator && /iterator|generator|reader|Wrapper|zip|map|cycle|count/i.test(type)
      ? `\`.next()\`${scene.where} was removed in Python 3. Use \`next(iterator)\`.`
      : undefined;
  }),
  cause("AttributeError", MISSING, notSetYet),
  cause("AttributeError", MISSING, (scene, type, name) => {
    const bare = type.split(".").at(-1);
    const forItems = bare === "list" && /^(?:split|strip|lower|upper|replace|startswith|keys|items|get)$/.test(name);
    const advice = forItems ? "Call it on each item." : INSTEAD.get(`${bare} ${name}`);
    const subject = kind(type).replace(/^a/, "A");
    return `${account(scene, owner(scene, name), type)} ${subject} has no ${code(name)}.${advice ? ` ${advice}` : nearName(scene)}`;
  }),
  cause(
    "AttributeError",
    /^property '(.+?)' of '(.+?)' object has no setter/,
    ({ where }, name, type) =>
      `${code(name)} is a read-only property of ${code(type)}, so it cannot be assigned${where}. It needs a ${code(`@${name}.setter`)}.`,
  ),
  cause(
    "AttributeError",
    /^'(.+?)' object attribute '(.+?)' is read-only/,
    ({ where }, type, name) =>
      `${code(name)} of ${kind(type)} cannot be assigned${where}. If it is a method, call it with brackets.`,
  ),
  cause(
    "AttributeError",
    /^Can only use \.(\w+) accessor with (.+?) values/,
    ({ where }, accessor, wanted) =>
      `${code(`.${accessor}`)}${where} needs ${wanted} values, and this column holds something else. Convert it first, with ${accessor === "dt" ? "`pd.to_datetime()`" : "`.astype()`"}.`,
  ),
];
