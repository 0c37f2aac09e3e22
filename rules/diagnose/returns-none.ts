import { rewrite } from "../../src/fix/candidates";
import { insertAbove, insertBelow, marginOf, quoted, replace } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { argumentsOf, calledName, receiverOf, statementOf } from "../../src/python/nodes";
import { descendants, field, type Node } from "../../src/python/tree";

/** Methods that change their object and return None, with an expression that gives the changed value where there is one. */
const IN_PLACE = new Map<string, ((object: string, given: string) => string) | null>([
  ["sort", (object, given) => `sorted(${[object, given].filter(Boolean).join(", ")})`],
  ["reverse", (object) => `${object}[::-1]`],
  ["append", (object, given) => `${object} + [${given}]`],
  ["extend", (object, given) => `${object} + list(${given})`],
  ...["remove", "insert", "update", "add", "clear", "discard", "pack", "grid", "place"].map((name): [string, null] => [
    name,
    null,
  ]),
]);

/** The calls whose None may have reached the failure, nearest first. */
export function noneSources(scene: Scene): Node[] {
  if (!/NoneType|, not None\b/.test(scene.failure.message)) return [];
  const { node, source, operands } = scene;
  const statement = statementOf(node);
  const parts = [
    field(node, "object"),
    field(node, "function"),
    ...operands,
    /pattern/.test(node.type) ? descendants(statement).find((one) => one.field === "right") : undefined,
  ];
  const origins = scene.mayBe("NoneType", parts).flatMap((one) => scene.origins(one));
  const calls = origins.filter(({ type }) => type === "call");
  const returned = calls
    .flatMap((call) => source.definitionOf(field(call, "function")) ?? [])
    .flatMap((definition) => descendants(definition).filter(({ type }) => type === "return_statement"))
    .flatMap(({ children }) => children.flatMap((one) => scene.origins(one)));
  return [...new Set([...calls, ...returned.filter(({ type }) => type === "call")])];
}

function* inPlace({ source }: Scene, call: Node): Generator<Candidate> {
  const name = calledName(call);
  const object = name === "shuffle" ? argumentsOf(call)[0] : receiverOf(call);
  const flag = field(call, "arguments")?.children.find(({ text }) => /^inplace\s*=\s*True$/.test(text));
  if (!object || !(IN_PLACE.has(name) || name === "shuffle" || flag)) return;
  const reason = `${quoted(call)} changes ${quoted(object)} in place, and returns None.`;
  const statement = statementOf(call);
  const target = call.parent?.type === "assignment" ? field(call.parent, "left") : undefined;
  if (target?.text === object.text) {
    const all = source
      .all("assignment")
      .filter(
        (one) =>
          field(one, "left")?.text === object.text && field(one, "right")?.text.startsWith(`${object.text}.${name}(`),
      );
    const others = all.filter((one) => one !== call.parent).map((one) => replace(one, field(one, "right")?.text ?? ""));
    yield rewrite(statement, call.text, reason, others);
    return;
  }
  const value = IN_PLACE.get(name)?.(object.text, field(call, "arguments")?.text.slice(1, -1) ?? "");
  if (value) yield rewrite(call, call.field === "object" && value.includes(" + ") ? `(${value})` : value, reason);
  const title = `Made ${quoted(call)} a statement of its own`;
  if (/^(identifier|attribute|subscript)$/.test(object.type)) {
    yield { edits: [insertAbove(source, call, call.text), replace(call, object.text)], title, reason };
  } else if (target) {
    yield {
      edits: [
        replace(call, object.text),
        insertBelow(
          source,
          call,
          call.text.replace(object.text, () => target.text),
        ),
      ],
      title,
      reason,
    };
  }
}

export const returnsNone: ErrorRule = {
  name: "returns-none",
  summary: "Stops using the result of a call that returns None, such as `names.sort()` or `print(...)`.",
  example: "names = ['Linus', 'Ada']\nnames = names.sort()\nprint(names[0])",
  *propose(scene) {
    for (const call of noneSources(scene)) {
      yield* inPlace(scene, call);
      const callee = field(field(call, "function"), "attribute");
      if (callee?.text === "match") {
        yield rewrite(
          callee,
          "search",
          "`match` looks only at the start of the text, and returns None if it is not there.",
        );
      }
      const [shown, ...more] = argumentsOf(call);
      if (calledName(call) !== "print" || !shown || more.length) continue;
      const reason = "`print` shows a value, and returns None.";
      const next = call.parent;
      if (next?.type === "binary_operator")
        yield rewrite(next, `print(${shown.text}${next.text.slice(call.text.length)})`, reason);
      else if (next?.type === "attribute" && next.parent)
        yield rewrite(next.parent, `print(${shown.text}${next.parent.text.slice(call.text.length)})`, reason);
      else if (shown.type === "string" && next?.type === "assignment")
        yield rewrite(call, `input(${shown.text})`, `${reason} \`input\` asks for one.`);
      else if (next?.type === "return_statement")
        yield rewrite(next, `${call.text}\n${marginOf(scene.source, call)}return ${shown.text}`, reason);
      else yield rewrite(call, shown.text, reason);
    }
  },
};
