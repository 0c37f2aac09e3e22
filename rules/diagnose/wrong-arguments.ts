import { rewrite } from "../../src/fix/candidates";
import { insert, putFirst, quoted } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { nameOf } from "../../src/fix/tests";
import { argumentsOf, calledName, operatorOf } from "../../src/python/nodes";
import { methodsOf, parametersOf } from "../../src/python/source";
import { contains, descendants, field, type Node } from "../../src/python/tree";

export const wrongArguments: ErrorRule = {
  name: "wrong-arguments",
  summary:
    "Groups arguments that belong together, passes on a value of the missing parameter's name, or mends a `%` format.",
  example: "points = []\npoints.append(3, 4)\nprint(points)",
  *propose(scene) {
    const { node, source, operands } = scene;
    const [template, values] = operands;
    if (template && values && operatorOf(node) === "%" && scene.typeOf(template) === "str") {
      const items =
        values.type === "tuple" || values.type === "parenthesized_expression" ? values.text : `(${values.text})`;
      if (source.resolve(template).text.includes("{") && scene.says("TypeError", /not all arguments converted/)) {
        yield rewrite(node, `${template.text}.format${items}`, "Braces are filled by `format`, and not by `%`.");
      }
      const after = node.parent?.children
        .filter((one) => one.start > node.start && one.type !== "keyword_argument")
        .at(-1);
      if (after && scene.says("TypeError", /not enough arguments for format/)) {
        const edits = [insert(values.start, "("), insert(after.end, ")")];
        yield { edits, title: "Put the values in brackets", reason: "`%` takes its values as one tuple." };
      }
      if (scene.says("TypeError", /%d format: a real number is required, not str/)) {
        yield rewrite(template, template.text.replaceAll("%d", "%s"), "`%d` takes only a number, and `%s` anything.");
      }
    }
    if (values && operatorOf(node) === "%" && scene.says("TypeError", /format string|string formatting/)) {
      if (scene.typeOf(values) === "list")
        yield rewrite(values, `tuple(${values.text})`, "`%` takes its values as a tuple.");
      const sum = node.parent;
      if (sum && operatorOf(sum) === "+" && node.field === "right" && template?.type === "string") {
        const edits = [insert(sum.start, "("), insert(template.end, ")")];
        yield {
          edits,
          title: "Put the format in brackets",
          reason: "`%` binds tighter than `+`, so it saw only the last part.",
        };
      }
    }
    const list = scene.part("call", "arguments");
    if (list?.type !== "argument_list") return;
    const [name, given] = [calledName(node), argumentsOf(node)];
    const [first, last] = [given[0], given.at(-1)];
    const isOwn = source.definitionOf(field(node, "function"));
    if (
      first &&
      last &&
      first !== last &&
      !isOwn &&
      scene.says(
        "TypeError",
        /takes (exactly one|at most|from|\d)|expected at most|must be a? ?'?(int|data type)|Cannot interpret|Field elements must be/,
      )
    ) {
      const reason = `\`${name}\` takes these as one value, not as ${given.length}.`;
      const around = (open: string, close: string) => ({
        edits: [insert(first.start, open), insert(last.end, close)],
        title: `Grouped the arguments of \`${name}\``,
        reason,
      });
      if (/^(input|write)$/.test(name))
        yield rewrite(
          list,
          `(${given.map((one) => (scene.typeOf(one) === "str" && one.type === "string" ? one.text : `str(${one.text})`)).join(' + " " + ')})`,
          reason,
        );
      else yield /^(append|add|zeros|ones|put)$/.test(name) ? around("(", ")") : around("[", "]");
    }
    if (first && last && scene.says("TypeError", /^object.__new__\(\) takes exactly one/)) {
      yield rewrite(
        list,
        `(${first.text})`,
        "`object.__new__` takes only the class. The other arguments go to `__init__`.",
      );
    }
    const callee = field(field(node, "function"), "attribute");
    if (callee && name === "subplot" && field(node.parent, "left")?.type === "pattern_list") {
      yield rewrite(callee, "subplots", "`subplots` gives a figure and its axes, and `subplot` only one set of axes.");
    }
    if (scene.says("TypeError", /takes no keyword arguments|positional-only arguments passed as keyword/)) {
      const plain = list.children.map((one) => (one.type === "keyword_argument" ? field(one, "value") : one)?.text);
      yield rewrite(list, `(${plain.join(", ")})`, `\`${name}\` takes its arguments by position only.`);
    }
    const parameters = field(
      isOwn?.type === "class_definition" ? methodsOf(isOwn).find((one) => nameOf(one) === "__init__") : isOwn,
      "parameters",
    );
    const surplus = isOwn ? given.slice(parametersOf(isOwn).length) : [];
    const isRead = ({ type, text }: Node) =>
      type === "identifier" &&
      descendants(parameters?.parent ?? node).some((one) => one.text === text && one.field !== "attribute");
    if (parameters && surplus.length && surplus.every(isRead) && scene.says("TypeError", /takes \d+ positional/)) {
      const text = surplus.map((one) => one.text).join(", ");
      const edits = [insert(parameters.end - 1, parameters.children.length ? `, ${text}` : text)];
      yield {
        edits,
        title: `Made ${quoted(text)} parameters of \`${name}\``,
        reason: "They are passed to it and used in it, but it does not take them.",
      };
    }
    const [, missing] = scene.says("TypeError", /missing \d+ required positional arguments?: (.*)/) ?? [];
    const wanted: string[] = missing?.match(/(?<=')\w+(?=')/g) ?? [];
    const isVisible = (one: string) =>
      source.scopes.all().some(({ name, scope, bindings }) => name === one && bindings.length && contains(scope, node));
    if (wanted.length && !wanted.includes("self") && wanted.every(isVisible)) {
      const text = wanted.join(", ");
      const edit = last ? insert(last.end, `, ${text}`) : putFirst(list, text);
      yield {
        edits: [edit],
        title: `Passed ${quoted(text)} to \`${name}\``,
        reason: "The function asks for it, and a value of that name is at hand.",
      };
    }
    if (
      wanted.length &&
      last &&
      scene.live(last)?.length === wanted.length + 1 &&
      /^(list|tuple)$/.test(scene.typeOf(last) ?? "")
    ) {
      yield rewrite(last, `*${last.text}`, `${quoted(last)} holds all the arguments, and \`*\` spreads them out.`);
    }
  },
};
