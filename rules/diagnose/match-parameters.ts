import { rewrite } from "../../src/fix/candidates";
import { insert, quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { argumentsOf, calledName, isStore, lastName, receiverOf } from "../../src/python/nodes";
import { isMethod, methodsOf, parametersOf } from "../../src/python/source";
import { contains, field, type Node } from "../../src/python/tree";

const append = (list: Node, text: string) =>
  insert(list.children.at(-1)?.end ?? list.start + 1, list.children.length ? `, ${text}` : text);

export const matchParameters: ErrorRule = {
  name: "match-parameters",
  summary:
    "Makes a call and the snippet's own function agree: a list for loose values, a keyword, the object's own attributes.",
  example: "def total(prices):\n    return sum(prices)\n\nprint(total(3, 5, 8))",
  *propose(scene) {
    const { node, source } = scene;
    const [, owner, name, problem] = scene.says("TypeError", /(?:(\w+)\.)?(\w+)\(\) (takes|missing)/) ?? [];
    const list = scene.part("call", "arguments");
    const [holder] = scene.classesNamed(owner);
    const definition = (holder ? methodsOf(holder) : source.all("function_definition")).findLast(
      (one) => nameOf(one) === name,
    );
    const declared = field(definition, "parameters");
    if (!list || !definition || !declared) return;
    const [parameters, given] = [parametersOf(definition), argumentsOf(node)];
    const [first, last] = [given[0], given.at(-1)];

    if (problem === "missing") {
      const lacking = parameters.slice(given.length).map(({ text }) => text);
      const object = receiverOf(node);
      const kept = new Set(source.all("attribute").filter(isStore).map(lastName));
      if (
        object &&
        isMethod(definition) &&
        name !== "__init__" &&
        lacking.length &&
        lacking.every((one) => kept.has(one))
      ) {
        const text = lacking.map((one) => `${object.text}.${one}`).join(", ");
        yield {
          edits: [append(list, text)],
          title: `Passed ${quoted(text)}`,
          reason: "The method asks for values that the object holds.",
        };
      }
      if (last && /^(tuple|list)$/.test(last.type) && last.children.length === lacking.length + 1)
        yield rewrite(last, `*${last.text}`, `${quoted(last)} holds all the arguments, and \`*\` spreads them out.`);
      return;
    }
    const surplus = given.slice(parameters.length);
    const star = declared.children.findIndex(({ text }) => text === "*");
    const keyword = star < 0 ? undefined : declared.children[star + 1]?.text.match(/^\w+/)?.[0];
    if (keyword && last && surplus.length === 1)
      yield rewrite(last, `${keyword}=${last.text}`, "After `*`, a parameter is filled only by name.");
    if (
      first &&
      last &&
      parameters.length === 1 &&
      given.length > 1 &&
      given.every(({ type }) => type === first.type) &&
      first.type !== "identifier"
    ) {
      const edits = [insert(first.start, "["), insert(last.end, "]")];
      yield { edits, title: "Put the values in a list", reason: `\`${name}\` takes them as one value.` };
    }
    const free = source.scopes
      .all()
      .filter(
        ({ name, bindings, reads }) =>
          !bindings.length &&
          source.freeReads(name).length &&
          reads.every((read) => contains(definition, read) && read.field !== "function" && read.field !== "object"),
      );
    if (surplus.length && free.length === surplus.length) {
      const text = free.map((one) => one.name).join(", ");
      yield {
        edits: [append(declared, text)],
        title: `Gave \`${name}\` the parameter ${quoted(text)}`,
        reason: "It is given more than it takes, and uses a name that nothing defines.",
      };
    }
    // A child passes its own extra values on to its parent.
    const taken = new Set(["self", ...parameters.map(({ text }) => text)]);
    const wanted = given.filter(({ text }) => taken.has(text));
    if (
      name === "__init__" &&
      surplus.length &&
      wanted.length < given.length &&
      wanted.filter(({ text }) => text !== "self").length === parameters.length &&
      given.every(({ type }) => type === "identifier") &&
      calledName(node) === name
    )
      yield rewrite(list, `(${wanted.map(({ text }) => text).join(", ")})`, `\`${owner}\` takes only these.`);
  },
};
