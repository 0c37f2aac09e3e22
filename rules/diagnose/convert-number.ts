import { rewrite, rewriteAll } from "../../src/fix/candidates";
import { quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { calledName, operatorOf } from "../../src/python/nodes";
import { descendants, type Node } from "../../src/python/tree";

/** What Python says when it is given text for a number. */
export const WANTS_NUMBER =
  /operand type.*'(numpy\.)?str_?'|not supported between .*'(numpy\.)?str_?'|concatenate str \(not "(int|float)|multiply sequence by non-int|not all arguments converted|'str' object cannot be interpreted as an integer|(real number|integers or slices|integer is required).*\b(numpy\.)?str|type str doesn't define __round__|slice indices must be integers/;

const WANTS_WHOLE =
  /float\d*' object cannot be interpreted as an integer|indices must be integers.*(float|__index__)|only integers, slices|sequence by non-int of type '(numpy\.)?float|integer argument expected|index must be integer, not 'float/;

export const convertNumber: ErrorRule = {
  name: "convert-number",
  summary: "Converts text that is used as a number, or a fraction that is used as an index or a count.",
  example: "items = [1, 2, 3, 4]\nmiddle = len(items) / 2\nprint(items[middle])",
  *propose(scene) {
    const { node, operands } = scene;
    if (scene.says("TypeError", WANTS_WHOLE) || scene.says("IndexError", WANTS_WHOLE)) {
      const parts = operands.flatMap((one) =>
        /^(slice|tuple)$/.test(one.type) ? one.children : one.field === "value" && node.type === "subscript" ? [] : one,
      );
      const fractions = parts.filter((one) => /^float|^$/.test(scene.typeOf(one) ?? ""));
      const sources = fractions
        .flatMap(descendants)
        .flatMap((one) => scene.origins(one))
        .flatMap(descendants);
      const slashes = [...new Set(sources)].filter((one) => one.type === "binary_operator" && operatorOf(one) === "/");
      if (slashes.length) {
        const edits = slashes.flatMap(({ tokens }) => tokens.map(({ start, end }) => ({ start, end, text: "//" })));
        yield {
          edits,
          title: "Divided with `//`",
          reason: "`/` always gives a fraction, and a whole number is needed here.",
        };
      }
      yield* rewriteAll(fractions, "int($)", "This is a float, and a whole number is needed here.");
    }
    const isFormat =
      node.type === "binary_operator" &&
      /^(concatenated_)?string$/.test(operands[0]?.type ?? "") &&
      operatorOf(node) === "%";
    if ((scene.says("TypeError", WANTS_NUMBER) && !isFormat) || scene.says("ValueError", /format code .* type 'str'/)) {
      const isTarget = (one: Node) =>
        one.field === (node.type === "subscript" ? "value" : node.type === "augmented_assignment" && "left");
      const values = operands
        .flatMap((one) => (one.type === "slice" ? one.children : one))
        .filter((one) => !isTarget(one) && one.type !== "format_specifier");
      const texts = values.filter((one) => /^str_?$/.test(scene.typeOf(one) ?? ""));
      const suspects = texts.length
        ? texts.filter((one) => one.type !== "string" || /\d/.test(one.text))
        : values.filter((one) => !scene.typeOf(one));
      const reason = "This is text, and it is used as a number.";
      for (const type of ["int", "float"]) {
        if (node.type === "call" && /^(sum|max|min)$/.test(calledName(node)))
          yield* rewriteAll(values, `map(${type}, $)`, reason);
        else yield* rewriteAll(suspects, `${type}($)`, reason);
      }
    }
    const [given] = operands;
    if (!given || node.type !== "call") return;
    if (scene.says("ValueError", /^invalid literal for int\(\) with base 10: '\s*-?\d*\.\d+/)) {
      yield rewrite(node, `float(${given.text})`, `${quoted(given)} has a decimal point, which \`int\` does not read.`);
    }
    if (scene.says("ValueError", /^(invalid literal for int|could not convert string to float).*: '[\d.]+(,\d{3})+/)) {
      yield rewrite(given, `${given.text}.replace(",", "")`, "Python does not read commas in a number.");
    }
    if (scene.says("TypeError", /^(int|float)\(\) argument must be .* not '(list|tuple)'/)) {
      yield rewrite(
        node,
        `[${calledName(node)}(item) for item in ${given.text}]`,
        `${quoted(given)} has several values, and each needs converting.`,
      );
    }
  },
};
