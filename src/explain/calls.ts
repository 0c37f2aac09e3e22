import { REMOVED_KEYWORDS } from "../libraries/removed";
import { ancestor, field } from "../python/tree";
import { account } from "./origin";
import { argumentsOf, assignmentTo, type Cause, cause, definitionOf, live, part, type Scene, withType } from "./scene";
import { code, count, kind, list } from "./words";

const BUILT_IN =
  /^(?:str|int|list|dict|set|sum|max|min|len|range|input|print|type|float|tuple|map|filter|open|round|abs|id|sorted|zip)$/;

/** "`area(w, h)`, on line 2,", or just the name of a function that the snippet does not define. */
function signature(scene: Scene, name: string): string {
  const definition = definitionOf(scene, name);
  const parameters = field(definition, "parameters");
  const shown = name.replace(/^.*<locals>\./, "");
  return parameters ? `${code(shown + parameters.text)}, defined on line ${parameters.line},` : code(`${shown}()`);
}

function notCallable(scene: Scene, type: string): string {
  const callee = part(scene, "call", "function");
  if (!callee) return `Something is called${scene.where} that is ${kind(type)}, not a function.`;
  const assignment = assignmentTo(scene, callee);
  if (assignment && (BUILT_IN.test(callee.text) || definitionOf(scene, callee.text))) {
    return `Line ${assignment.line} makes ${code(callee)} ${kind(type)}, which hides the function of that name, so it cannot be called${scene.where}. Rename one of them.`;
  }
  if (type === "module") {
    return `${code(callee)}${scene.where} is a module, which cannot be called. Call something inside it, perhaps ${code(`${callee.text}.${callee.text.split(".").at(-1)}(...)`)}.`;
  }
  const isEmpty = argumentsOf(scene).length === 0;
  let advice = "Only a function or a class can be called.";
  if (isEmpty && type !== "NoneType") advice = "It is not a function, so leave out the `()`.";
  else if (/list|dict|tuple|ndarray|DataFrame|Series/.test(type))
    advice = "To take an item from it, use square brackets.";
  else if (/int|float/.test(type)) advice = "To multiply, write `*` before the bracket.";
  return `${account(scene, callee, type)} ${advice}`;
}

export const callCauses: Cause[] = [
  cause("TypeError", /^'(.+?)' object is not callable/, notCallable),
  cause("TypeError", /^(\S+)\(\) missing \d+ required [\w-]+ arguments?: (.+)/, (scene, name, quoted) => {
    const missing = list([...quoted.matchAll(/'(.+?)'/g)].map((match) => code(match[1] ?? "")));
    const receiver = field(part(scene, "call", "function"), "object");
    const isClass = receiver && (live(scene, receiver)?.type === "type" || name.startsWith(`${receiver.text}.`));
    if (receiver && isClass && !name.endsWith("__init__")) {
      return `${code(name)} is called on the class${scene.where}, so it gets no object for \`self\` and is left without ${missing}. Make an object first, with ${code(`${receiver.text}()`)}.`;
    }
    return `${signature(scene, name)} needs ${missing}, which the call${scene.where} does not give.`;
  }),
  cause(
    "TypeError",
    /^(\S+)\(\) takes (?:from \d+ to )?(\d+) positional arguments? but (\d+)/,
    (scene, name, most, given) => {
      const definition = definitionOf(scene, name);
      const first = field(definition, "parameters")?.children[0]?.text ?? "";
      const isMethod =
        definition && ancestor(definition, "class_definition", "function_definition")?.type === "class_definition";
      if (isMethod && !/^(?:self|cls)\b/.test(first) && Number(given) === Number(most) + 1) {
        return `${signature(scene, name)} has no \`self\` parameter, but the call${scene.where} passes the object as a first argument. Add \`self\`.`;
      }
      const counted = isMethod || Number(given) === argumentsOf(scene).length + 1 ? ", counting the object itself" : "";
      return `${signature(scene, name)} takes ${count(most, "positional argument")}, but the call${scene.where} gives it ${given}${counted}.`;
    },
  ),
  cause(
    "TypeError",
    /^(\S+)\(\) got an unexpected keyword argument '(.+?)'(?:\. Did you mean '(.+?)')?/,
    (scene, name, keyword, near) => {
      const now = REMOVED_KEYWORDS.get(`${name.split(".").at(-1)} ${keyword}`);
      if (now) return `${code(`${name}()`)}${scene.where} no longer takes ${code(`${keyword}=`)}. Use ${now}.`;
      return `${signature(scene, name)} has no parameter ${code(keyword)}, which the call${scene.where} passes.${near ? ` Is it meant to be ${code(near)}?` : ""}`;
    },
  ),
  cause(
    "TypeError",
    /^(\S+)\(\) got multiple values for (?:keyword )?argument '(.+?)'/,
    (scene, name, parameter) =>
      `${signature(scene, name)} gets ${code(parameter)} twice${scene.where}: by name, and from another argument.`,
  ),
  cause("TypeError", /^(\w+)\(\) takes no arguments$/, (scene, name) => {
    const typo = definitionOf(scene, name)?.text.match(/def (_*in+i?t+_*)\(/i)?.[1];
    const why =
      typo && typo !== "__init__"
        ? `${code(typo)} must be spelled \`__init__\``
        : "the class has no `__init__` to take them";
    return `${code(name)} is given arguments${scene.where}, but ${why}.`;
  }),
  cause(
    "TypeError",
    /^(\S+)\(\) takes no keyword arguments/,
    ({ where }, name) =>
      `${code(`${name}()`)}${where} takes its arguments by position only. Leave out the names and the \`=\`.`,
  ),
  cause(
    "TypeError",
    /^(\S+?)(?:\(\))? (?:takes|expected) (.+? arguments?)(?: \(|, got )(\d+)/,
    ({ where }, name, wanted, given) =>
      `${code(`${name}()`)} takes ${wanted}, but the call${where} gives it ${count(given, "argument")}.`,
  ),
  cause(
    "TypeError",
    /^Can't instantiate abstract class (\w+) .*methods? (.+)/,
    ({ where }, name, methods) =>
      `No ${code(name)} can be made${where} until the class defines ${methods.replaceAll("'", "`")}.`,
  ),
  cause("TypeError", /^object of type '(.+?)' has no len/, (scene, type) => {
    const advice = /map|filter|zip|generator/.test(type) ? "Make a list of it first." : "It has no length.";
    return `${account(scene, withType(scene, type), type)} ${advice}`;
  }),
  cause("TypeError", /^'(.+?)' object cannot be interpreted as an integer/, (scene, type) => {
    const advice = {
      float: " Divide with `//`, or use `int()`.",
      str: " Convert it with `int()`.",
      list: " For its length, use `len()`.",
    }[type];
    return `${account(scene, withType(scene, type), type)} A whole number is needed here.${advice ?? ""}`;
  }),
  cause(
    "TypeError",
    /^(int|float)\(\) argument must be .*not '(.+?)'/,
    (scene, name, type) =>
      `${account(scene, withType(scene, type), type)} ${code(`${name}()`)} converts one string or number${/list|tuple/.test(type) ? ", so convert each item" : ""}.`,
  ),
  cause(
    "TypeError",
    /^sequence item (\d+): expected str instance, (\S+) found/,
    ({ where }, index, type) =>
      `\`join\`${where} takes only strings, but item ${index} is ${kind(type)}. Convert the items first, with \`map(str, items)\`.`,
  ),
  cause(
    "TypeError",
    /^Object of type (\S+) is not JSON serializable/,
    ({ where }, type) =>
      `The data written as JSON${where} holds ${kind(type)}. JSON has only dictionaries, lists, strings, numbers, booleans and None, so convert it or pass \`default=\`.`,
  ),
  cause(
    "TypeError",
    /bytes-like object is required, not 'str'|must be encoded before hashing|bytes pattern on a string/,
    ({ where }) =>
      `Text is used${where} where bytes are needed. Turn it into bytes with \`.encode()\`, or work with text throughout.`,
  ),
  cause(
    "TypeError",
    /must be str, not bytes|string pattern on a bytes-like/,
    ({ where }) => `Bytes are used${where} where text is needed. Turn them into text with \`.decode()\`.`,
  ),
  cause("TypeError", /(?:must be|expected|required) ?(.*?),? (?:not|got) '?([\w.]+)'?$/, (scene, wanted, type) => {
    const callee = part(scene, "call", "function");
    const culprit = withType(scene, type === "None" ? "NoneType" : type);
    if (!callee || !culprit || !wanted) return undefined;
    return `${account(scene, culprit, type === "None" ? "NoneType" : type)} ${code(`${callee.text}()`)} needs ${wanted}.`;
  }),
];
