import { rewrite } from "../../src/fix/candidates";
import { insert, insertBelow, marginOf, quoted, removal } from "../../src/fix/edit";
import type { Candidate, ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { nameOf } from "../../src/fix/tests";
import { isMethod } from "../../src/python/source";
import { ancestor, descendants, field, type Node } from "../../src/python/tree";

/** What Python 2 called a special method, and the error that its absence gives now. */
const RENAMED: [old: string, now: string, says: RegExp][] = [
  ["next", "__next__", /non-iterator|is not an iterator/],
  ["__div__", "__truediv__", /operand type\(s\) for \/=?:/],
  ["__rdiv__", "__rtruediv__", /operand type\(s\) for \/=?:/],
];

/** A method, the error of a wrong result, and what makes a right one of it. */
const RESULTS: [method: RegExp, says: RegExp, wrapper: string][] = [
  [/^__(str|repr)__$/, /^__(str|repr)__ returned non-string \(type (?!None)/, "str"],
  [/^__iter__$/, /non-iterator of type '(list|tuple|dict\w*|str|set|range)'/, "iter"],
  [/^__bool__$/, /^__bool__ should return bool/, "bool"],
];

const returnsOf = (method: Node) =>
  descendants(method).filter(
    (one) => one.type === "return_statement" && ancestor(one, "function_definition") === method,
  );

function* mend({ source, failure: { message } }: Scene, method: Node): Generator<Candidate> {
  const [name, returns] = [nameOf(method), returnsOf(method)];
  const [parameters, last] = [field(method, "parameters"), field(method, "body")?.children.at(-1)];
  if (!parameters || !last) return;
  for (const [, now] of RENAMED.filter(([old, , says]) => old === name && says.test(message))) {
    const line = `${now} = ${name}`;
    const edits = [insert(method.end, `\n\n${marginOf(source, method)}${line}`)];
    yield {
      edits,
      title: `Added \`${line}\``,
      reason: `Python 3 looks for \`${now}\`, where Python 2 had \`${name}\`.`,
    };
  }
  for (const [, , wrapper] of RESULTS.filter(([named, says]) => named.test(name) && says.test(message))) {
    for (const value of returns.flatMap(({ children }) => children)) {
      const inside = value.type === "expression_list" ? `(${value.text})` : value.text;
      yield rewrite(value, `${wrapper}(${inside})`, `\`${name}\` has to return what \`${wrapper}\` gives.`);
    }
  }
  if (name === "__init__" && /^__init__\(\) should return None/.test(message)) {
    const reason = "`__init__` only sets the object up, and may return nothing.";
    for (const one of returns.filter(({ children }) => children.length)) {
      const isLast = one === last && one.parent?.children.length !== 1;
      if (isLast) yield { edits: [removal(source, one)], title: `Took out ${quoted(one)}`, reason };
      else yield rewrite(one, "return", reason);
    }
  }
  if (name === "__exit__" && /__exit__\(\) takes 1 /.test(message))
    yield rewrite(parameters, "(self, kind, error, traceback)", "`__exit__` is told of any error, in three arguments.");
  if (returns.length || !/^'NoneType' object has no attribute/.test(message)) return;
  // Without a result, `with … as` and a chain of calls both get None.
  const isChained = source.callers(method).some((call) => call.field === "object" && call.parent?.field === "function");
  if (name === "__enter__" || isChained) {
    const reason = `\`${name}\` returns None, and its result is used as the object.`;
    yield { edits: [insertBelow(source, last, "return self")], title: `Added \`return self\` to \`${name}\``, reason };
  }
}

export const specialMethod: ErrorRule = {
  name: "special-method",
  summary: "Gives a special method the name, the parameters or the result that Python expects of it.",
  example: "class Score:\n    def __str__(self):\n        return 42\n\nprint(Score())",
  *propose(scene) {
    for (const method of scene.source.all("function_definition").filter(isMethod)) yield* mend(scene, method);
  },
};
