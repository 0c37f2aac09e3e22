import { diagnosis, miscall } from "../../src/fix/diagnosis";
import { editing } from "../../src/fix/proposals";
import { insert } from "../../src/python/edits";
import { argumentsOf, calledName } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { words } from "../../src/python/table";
import { field } from "../../src/python/tree";

const AS_TUPLE = words("append add put zeros ones resize");
/** These take their second argument for something else, and so fail in words of their own. */
const TAKE_ONE = words("zeros ones array concatenate concat groupby max min mean sum resize");

export default diagnosis({
  name: "loose-arguments",
  summary: "Groups arguments that a function takes as one value: a tuple, a list or one string.",
  example: "points = []\npoints.append(3, 4)\nprint(points)",
  recognise(incident) {
    const given = argumentsOf(incident.node);
    const isRefused = miscall(incident, "surplus") || TAKE_ONE.includes(calledName(incident.node));
    return (calledName(incident.node) === "execute" || (isRefused && given.length > 1)) && given;
  },
  *fixes(incident, given) {
    const { source, node } = incident;
    const [name, first, last] = [calledName(node), given[0], given.at(-1)];
    const own = source.definitionOf(field(node, "function"));
    const reason = `\`${name}\` takes these as one value, not as ${given.length}.`;
    if (name === "execute") {
      if (incident.is("TypeError")) yield ["C.execute(S, A, B, REST)", "C.execute(S, (A, B, REST))", reason];
      if (!incident.is("ProgrammingError")) return;
      yield ["C.execute(S, (X))", "C.execute(S, (X,))", "A tuple of one needs a comma."];
      return yield ["C.execute(S, SCALAR)", "SCALAR => (SCALAR,)", "The values of a query come as one tuple."];
    }
    const isAlike = given.every(({ type }) => type === first?.type && type !== "identifier");
    if (!first || !last || (own && !(isAlike && parametersOf(own).length === 1))) return;
    yield ["dict(A, B)", "dict(zip(A, B))", "`zip` pairs the keys with the values."];
    yield ["DICT.update(K, V)", "DICT[K] = V", "An entry is put into a dict by assigning to its key."];
    const joined = given.map((one) => (one.type === "string" ? one.text : `str(${one.text})`)).join(' + " " + ');
    const [open, close] = AS_TUPLE.includes(name) ? ["(", ")"] : ["[", "]"];
    const isText = name === "input" || name === "write";
    const edits = isText
      ? [{ start: first.start, end: last.end, text: joined }]
      : [insert(first.start, open), insert(last.end, close)];
    yield editing(`Grouped the arguments of \`${name}\``, reason, ...edits);
  },
});
