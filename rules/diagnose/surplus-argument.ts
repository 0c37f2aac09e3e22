import { definitionNamed, signatureOf } from "../../src/fix/definitions";
import { diagnosis, miscall } from "../../src/fix/diagnosis";
import { withoutItem } from "../../src/fix/edit";
import { changing, editing } from "../../src/fix/proposals";
import { counted, quoted, where } from "../../src/fix/words";
import { removedKeyword } from "../../src/libraries/removed";
import { argumentsOf, calledName, keywordsOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { field, type Node } from "../../src/python/tree";

export default diagnosis({
  name: "surplus-argument",
  summary:
    "Drops an argument that the function does not take, or passes it by name or by position as the function wants.",
  example: "print({}.get('size', default=0))",
  isGuess: true,
  recognise: (incident) => miscall(incident, "surplus", "unknown", "twice", "keywords"),
  explain(incident, { problem, callee, names: [name = ""], takes = 0, given }) {
    const [signature, call] = [signatureOf(incident.source, callee), `the call${where(incident)}`];
    if (problem === "unknown") return `${signature} has no parameter ${quoted(name)}, which ${call} passes.`;
    if (problem === "twice")
      return `${signature} gets ${quoted(name)} twice${where(incident)}: by name, and from another argument.`;
    if (problem === "keywords")
      return `${signature} takes its arguments by position only. Leave out the names and the \`=\`${where(incident)}.`;
    const object = given === argumentsOf(incident.node).length + 1 ? ", counting the object itself" : "";
    return `${signature} takes ${counted(takes, "positional argument")}, but ${call} gives it ${given ?? "more"}${object}.`;
  },
  *fixes({ source, node }, { problem, callee, names: [name = ""], takes = 0 }) {
    const [list, given, own] = [field(node, "arguments"), argumentsOf(node), definitionNamed(source, callee)];
    if (list?.type !== "argument_list") return;
    const keeping = (kept: (Node | undefined)[], reason: string) =>
      changing(list, `(${kept.map((one) => one?.text).join(", ")})`, reason);
    const dropping = (item: Node) =>
      editing(
        `Took ${quoted(item)} out of the call`,
        `\`${calledName(node)}\` has no place for it.`,
        withoutItem(item),
      );
    if (problem === "keywords")
      yield keeping(
        list.children.map((one) => field(one, "value") ?? one),
        `\`${calledName(node)}\` takes its arguments by position only.`,
      );
    // A keyword that has a successor, or that is all the call says, must not just be lost.
    const unknown = problem === "unknown" && keywordsOf(node).get(name)?.parent;
    const isAll = list.children.length === 1 && (own || source.qualified(field(node, "function")));
    if (unknown && !isAll && !removedKeyword(callee ?? "", name)) yield dropping(unknown);
    if (problem !== "surplus") return;
    yield ["X.sort(F, REST)", "X.sort(key=F, REST)", "`sort` takes its key only by name."];
    yield ["sorted(X, F)", "sorted(X, key=F)", "`sorted` takes its key only by name."];
    yield ["X.pop(0)", "X.popleft()", "A deque gives its first item with `popleft`."];
    yield ["X.random(A, B)", "X.uniform(A, B)", "`random` takes no bounds, and `uniform` does."];
    if (callee === "object.__new__")
      yield keeping(given.slice(0, 1), "`object.__new__` takes only the class. The other arguments go to `__init__`.");
    // A child passes its own extra values on to its parent.
    const taken = own && calledName(node) === "__init__" ? ["self", ...parametersOf(own).map(({ text }) => text)] : [];
    const wanted = given.filter(({ text }) => taken.includes(text));
    if (wanted.length && wanted.length >= taken.length - 1) yield keeping(wanted, "The parent takes only these.");
    if (given[0] && given.length === 1 && takes <= 1) yield dropping(given[0]);
  },
});
