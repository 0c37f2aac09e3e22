import { rewrite } from "../../src/fix/candidates";
import { quoted, replace, tight } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import { argumentsOf, calledName, statementOf } from "../../src/python/nodes";
import { ancestor, descendants, field, type Node } from "../../src/python/tree";

/** What else the loop may have been meant to go over, when its item has the wrong type. */
function* otherItems(items: Node, type: string | undefined): Generator<Candidate> {
  const [, counted] = /^range\((?:0, *)?len\((.+)\)\)$/.exec(items.text) ?? [];
  const method = field(field(items, "function"), "attribute");
  if (counted) yield rewrite(items, counted, "`range` gives the positions, and the code wants the items.");
  else if (method && /^(items|keys)$/.test(method.text))
    yield rewrite(method, "values", `\`${method.text}\` does not give the values alone.`);
  else if ((type === "str" || type === "int") && /^(identifier|attribute|subscript|dictionary)$/.test(items.type))
    yield rewrite(items, `${tight(items)}.values()`, "A loop over a dict gives its keys, not its values.");
}

export const wrongLoop: ErrorRule = {
  name: "wrong-loop",
  summary:
    "Mends a loop that mixes up a count, the items and their positions, with `range`, `len`, `enumerate` or `.items()`.",
  example: "names = ['Ada', 'Grace']\nfor i in len(names):\n    print(names[i])",
  *propose(scene) {
    const { node, source, operands } = scene;
    const loops = [...source.all("for_statement"), ...source.all("for_in_clause")];
    const looped = loops
      .flatMap((loop) => field(loop, "right") ?? [])
      .filter((one) => one === node || (one.line <= node.endLine && statementOf(one) === statementOf(node)));
    if (
      scene.says(
        "TypeError",
        /^'(numpy\.)?(int|float)\d*' object is not iterable|can only (concatenate list \(not "|join an iterable|assign an iterable)/,
      )
    ) {
      const [target, added] = node.children;
      if (node.type === "augmented_assignment" && added)
        yield rewrite(
          node,
          `${target?.text}.append(${added.text})`,
          "`+=` adds all the items of another list. One item is added with `append`.",
        );
      else if (node.type === "binary_operator" && added)
        yield rewrite(added, `[${added.text}]`, "A list is joined only to another list.");
      for (const count of scene.mayBe("int", looped).filter((one) => !/^(zip|range|enumerate)$/.test(calledName(one))))
        yield rewrite(
          count,
          `range(${count.text})`,
          `${quoted(count)} is a number. \`range\` gives something to loop over.`,
        );
      const [only, ...more] = node.type === "call" ? argumentsOf(node) : [];
      const name = calledName(node);
      if (only && name === "extend")
        yield rewrite(
          field(field(node, "function"), "attribute") as Node,
          "append",
          "`extend` adds many items, and `append` one.",
        );
      else if (only && /^(list|set|tuple|sum|writerow|deque|Counter)$/.test(name)) {
        const all = [only, ...more].map(({ text }) => text).join(", ");
        if (more.length || name !== "sum")
          yield rewrite(
            node,
            `${field(node, "function")?.text}([${all}])`,
            `\`${name}\` takes a collection, and ${quoted(only)} is one number.`,
          );
      }
    }
    if (
      calledName(node) === "range" &&
      scene.says(
        "TypeError",
        /^'(list|str|tuple|dict)' object cannot be interpreted as an integer|only integer scalar arrays/,
      )
    ) {
      for (const items of operands.filter((one) => !/^(int|float)$/.test(scene.typeOf(one) ?? "")))
        yield rewrite(items, `len(${items.text})`, `\`range\` takes a number, and ${quoted(items)} is a collection.`);
    }
    if (
      scene.says("TypeError", /^object of type 'int' has no len/) &&
      operands[0] &&
      calledName(node.parent?.parent ?? node) === "range"
    ) {
      yield rewrite(node, operands[0].text, `${quoted(operands[0])} is a number already.`);
    }
    if (/(values|non-iterable \w+ object)( to unpack|$)/.test(scene.failure.message) && node.field === "left") {
      for (const items of looped) {
        const reason = `The loop takes two values at a time, and ${quoted(items)} gives one.`;
        if (items.type === "expression_list") yield rewrite(items, `zip(${items.text})`, reason);
        yield rewrite(items, `${tight(items)}.items()`, reason);
        yield rewrite(items, `enumerate(${items.text})`, reason);
      }
    }

    for (const loop of /\blist\b/.test(scene.failure.message) ? loops : []) {
      const [item, items] = [field(loop, "left"), field(loop, "right")];
      const [only, ...others] = items?.type === "list" ? items.children : [];
      if (items && only && !others.length && operands.some(({ text }) => text === item?.text)) {
        yield rewrite(items, only.text, "The brackets make a new list, whose only item is the whole.");
      }
    }

    for (const item of new Set([
      ...scene.culprits,
      ...(/^string indices/.test(scene.failure.message) ? operands.slice(0, 1) : []),
    ])) {
      const items = field(source.scopes.reaching(item).find((binding) => binding?.kind === "loop")?.owner, "right");
      if (items) yield* otherItems(items, scene.typeOf(item));
    }

    // `for item in items: items[item]` takes an item for a position.
    const lookup = node.type === "subscript" ? node : ancestor(node, "subscript");
    const [value, index] = [field(lookup, "value"), field(lookup, "subscript")];
    if (
      !value ||
      !index ||
      !/indices must be|concatenate str|index out of range|out of bounds|only integers/.test(scene.failure.message)
    )
      return;
    const loop = loops.findLast(
      (one) =>
        descendants(index).some(({ text }) => text === field(one, "left")?.text) &&
        one.start < (ancestor(node, "list_comprehension")?.end ?? node.start),
    );
    const items = field(loop, "right");
    if (!loop || items?.text !== value.text) return;
    const reason = `\`${field(loop, "left")?.text}\` is an item of ${quoted(value)}, not a position in it.`;
    const uses = descendants(statementOf(loop)).filter(({ text }) => text === node.text);
    if (lookup === node && index.type === "identifier" && !uses.some((use) => use.field === "left"))
      yield rewrite(
        node,
        index.text,
        reason,
        uses.map((use) => replace(use, index.text)),
      );
    yield rewrite(items, `range(len(${items.text}))`, reason);
  },
};
