import { rewrite } from "../../src/fix/candidates";
import { addImport, quoted, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { argumentsOf, calledName } from "../../src/python/nodes";
import { field } from "../../src/python/tree";
import { CONVERSIONS } from "./conversions";

export const convertValue: ErrorRule = {
  name: "convert-value",
  summary: "Converts a value to the type that is needed: a list to its length, a reply to its JSON, a date to text.",
  example: "guests = ['Ada', 'Grace']\nif guests > 1:\n    print('a party')",
  *propose(scene) {
    const { node, source, failure } = scene;
    const subject = scene.part("subscript", "value") ?? scene.part("attribute", "object");
    for (const { says, type, template, why, imports } of CONVERSIONS) {
      // A call that gives a tuple is more likely meant to be unpacked.
      const isResult = template === "($,)" && scene.operands[0]?.type === "call";
      if (!says.test(failure.message) || isResult) continue;
      for (const value of scene.mayBe(type, subject ? [subject] : scene.operands).slice(0, 2)) {
        const text = template.replace(/\$(\.?)/, (_, dot) => (dot ? `${tight(value)}.` : value.text));
        yield rewrite(value, text, `${quoted(value)} ${why}.`, imports ? addImport(source, imports) : []);
      }
    }
    const [, unwritable] = scene.says("TypeError", /^Object of type (\w+) is not JSON serializable/) ?? [];
    const last = field(node, "arguments")?.children.at(-1);
    if (last && unwritable && /^dumps?$/.test(calledName(node))) {
      const isOwn = scene.classesNamed(unwritable).length > 0;
      const isNumpy = /^(ndarray|(u?int|float)\d+|bool_?|Series)$/.test(unwritable);
      const isItems = /set$|^(range|map|filter|zip|generator|deque|dict_\w+)$/.test(unwritable);
      const writer = isOwn ? "vars" : isNumpy ? "lambda value: value.tolist()" : isItems ? "list" : "str";
      yield rewrite(
        last,
        `${last.text}, default=${writer}`,
        `JSON has no \`${unwritable}\`, so it has to be told how to write one.`,
      );
    }
    const [raised] = node.type === "raise_statement" ? node.children : [];
    if (
      raised &&
      scene.says("TypeError", /must derive from BaseException/) &&
      /string$|_operator$|^paren/.test(raised.type)
    )
      yield rewrite(raised, `Exception(${raised.text})`, "Only an exception can be raised, and this is text.");
    const caught = scene.says("TypeError", /^catching classes that do not inherit/) ? source.all("except_clause") : [];
    for (const call of caught
      .flatMap(({ children }) => children.slice(0, 1))
      .filter((one) => one.type === "call" && !argumentsOf(one).length))
      yield rewrite(call, call.text.replace(/\(\s*\)$/, ""), "`except` takes the class, and not an object of it.");
  },
};
