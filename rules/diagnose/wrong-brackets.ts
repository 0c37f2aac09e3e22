import { rewrite } from "../../src/fix/candidates";
import { insert, quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { isBuiltin } from "../../src/libraries/imports";
import { argumentsOf } from "../../src/python/nodes";
import { field, fields } from "../../src/python/tree";

const CONTAINER = /(list|dict|tuple|str|range|Counter|ndarray|matrix|DataFrame|Series|Index(er)?)$/i;

export const wrongBrackets: ErrorRule = {
  name: "wrong-brackets",
  summary: "Swaps round brackets for square ones or the reverse, and adds a comma or `*` that is missing before them.",
  example: "prices = [3, 5]\nprint(prices(0))",
  *propose(scene) {
    const { node, source } = scene;
    const [callee, given] = [scene.part("call", "function"), scene.part("call", "arguments")];
    const [, uncallable] = scene.says("TypeError", /^'([\w.]+)' object is not callable/) ?? [];
    // The complaint may be about a value that the call was given, as in `list(map(items, str))`.
    const isCallee =
      [undefined, uncallable?.split(".").at(-1)].includes(scene.typeOf(callee)) && !isBuiltin(source.qualified(callee));
    if (callee && given && uncallable && isCallee && !/^(module|NoneType)$/.test(uncallable)) {
      const reason = `${quoted(callee)} is a \`${uncallable}\`, not a function.`;
      const inside = given.text.slice(1, -1);
      const between = (text: string) => ({
        edits: [insert(callee.end, text)],
        title: `Added ${quoted(text)} after ${quoted(callee)}`,
        reason,
      });
      const setter = uncallable === "Text" ? field(callee, "attribute") : undefined;
      if (setter) yield rewrite(setter, `set_${setter.text}`, `${reason} It is changed with \`set_${setter.text}\`.`);
      else if (!given.children.length) yield rewrite(node, callee.text, reason);
      else if (/int|float/.test(uncallable) && scene.typeOf(given.children[0]) !== "str")
        yield between(/\.e$/.test(callee.text) ? " ** " : " * ");
      else if (/^(list|tuple)$/.test(callee.type)) {
        const rows = source
          .all("call")
          .flatMap((call) => field(call, "function") ?? [])
          .filter((one) => one.start === callee.start);
        yield { ...between(","), edits: rows.map(({ end }) => insert(end, ",")) };
      } else if (callee.type === "string")
        yield between(/%[sdf.\d]/.test(callee.text) ? " % " : callee.text.includes("{") ? ".format" : ", ");
      else if (CONTAINER.test(uncallable))
        yield rewrite(node, `${callee.text}[${inside}]`, `${reason} Its items are reached with square brackets.`);
    }
    if (callee && given?.children.length === 1 && /ndarray|Series/.test(uncallable ?? "")) {
      yield rewrite(node, `${callee.text} * ${given.text}`, "Python never multiplies without a `*`.");
    }
    const [left, right] =
      given?.children.length === 1 && /_operator$/.test(given.children[0]?.type ?? "")
        ? (given.children[0]?.children ?? [])
        : [];
    if (callee?.text === "len" && left && right && scene.says("TypeError", /has no len/)) {
      yield rewrite(
        node,
        `len(${left.text})${source.code.slice(left.end, right.end)}`,
        "The closing bracket of `len` comes too late.",
      );
    }
    const before = node.parent?.children[node.parent.children.indexOf(node) - 1];
    if (before && scene.says("TypeError", /bad operand type for unary \+: 'str'/)) {
      const edits = [{ start: before.end, end: node.start, text: " " }];
      yield { edits, title: "Took out the comma before `+`", reason: "After a comma, `+` has nothing on its left." };
    }
    const value = scene.part("subscript", "value");
    if (!value) return;
    const indices = fields(node, "subscript");
    const inside = node.text.slice(value.text.length).trim().slice(1, -1);
    if (
      scene.says(
        "TypeError",
        /^('(function|method|builtin_function_or_method|type|numpy.ufunc)' object|type '\w+') is not subscriptable/,
      )
    ) {
      const reason = `${quoted(value)} is a function, which is called with round brackets.`;
      if (indices.length > 1) yield rewrite(node, `${value.text}([${inside}])`, reason);
      yield rewrite(node, `${value.text}(${inside})`, reason);
    }
    if (scene.says("TypeError", /indices must be integers.* not '?tuple/)) {
      if (value.type === "list") {
        const rows = source
          .all("subscript")
          .flatMap((one) =>
            field(one, "value")?.type === "list" && fields(one, "subscript").length > 1
              ? (field(one, "value") ?? [])
              : [],
          );
        yield {
          edits: rows.map(({ end }) => insert(end, ",")),
          title: "Added the missing comma",
          reason: "Without a comma between them, the second list is read as an index into the first.",
        };
      }
      const reason = "A list or string takes one index at a time.";
      if (scene.typeOf(value) === "str" && indices.length === 2)
        yield rewrite(
          node,
          `${value.text}[${indices.map(({ text }) => text).join(":")}]`,
          "A slice is written with a colon.",
        );
      else if (indices[0]?.text === ":" && indices[1])
        yield rewrite(node, `[row[${indices[1].text}] for row in ${value.text}]`, reason);
      else yield rewrite(node, value.text + indices.map(({ text }) => `[${text}]`).join(""), reason);
    }
    const [first] = value.type === "call" ? argumentsOf(value) : [];
    if (
      first &&
      value.type === "call" &&
      scene.says("TypeError", /^'(int|float)' object is not subscriptable/) &&
      argumentsOf(value).length === 1
    ) {
      yield rewrite(
        node,
        `${field(value, "function")?.text}(${first.text}[${inside}])`,
        "The index belongs inside the call, whose result is a number.",
      );
    }
  },
};
