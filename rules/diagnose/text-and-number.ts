import type { Incident } from "../../src/engine/incident";
import { diagnosis, faultOf, givenFor, lacking, operandTypes } from "../../src/fix/diagnosis";
import { calling, changing, changingAll, type Proposal } from "../../src/fix/proposals";
import { FILE, FUNCTION, isAmong, NUMBER } from "../../src/fix/types";
import { kindOf, quoted, where } from "../../src/fix/words";
import { calledName, numberOf, operatorOf, unwrap } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import type { Node } from "../../src/python/tree";

const isSum = (node: Node | null) => node?.type === "binary_operator" && operatorOf(node) === "+";
const termsOf = (node: Node): Node[] => (isSum(node) ? node.children.flatMap(termsOf) : [node]);

function* joined(incident: Incident): Generator<Proposal> {
  const { node } = incident;
  let whole = node;
  while (whole.parent && isSum(whole.parent)) whole = whole.parent;
  const terms = node.type === "augmented_assignment" ? node.children.slice(1) : termsOf(whole);
  const others = terms
    .filter((term) => incident.typeOf(term) !== "str" && (incident.typeOf(term) || term.start < node.end))
    .map(unwrap);
  const files = others.filter((term) => isAmong(incident.typeOf(term), FILE));
  yield* changingAll(files, ({ text }) => `${text}.name`, "This is an open file, and its name is the text to show.");
  yield* changingAll(
    others,
    calling("str"),
    "Python does not turn other values into text by itself, and `+` joins text only to text.",
  );
}

export default diagnosis({
  name: "text-and-number",
  summary: "Turns a number into text with `str` where it is joined to text or written to a file.",
  example: "age = 36\nprint('Age: ' + age)",
  recognise(incident) {
    const types = operandTypes(incident, "+", "+=");
    const other = types.includes("str") ? types.find((type) => type !== "str") : givenFor(incident, "str", "path");
    return (
      !isAmong(other, FUNCTION, "NoneType", "bytes") &&
      (other ?? (lacking(incident, "subscript", "length") === "int" && "int"))
    );
  },
  explain: (incident, type) =>
    faultOf(incident, "type")?.role === "item" &&
    `\`join\`${where(incident)} takes only strings, but an item is ${kindOf(type)}. Convert the items first, with \`map(str, items)\`.`,
  *fixes(incident, type) {
    const { source, operands } = incident;
    if (faultOf(incident, "operands")) return yield* joined(incident);
    if (faultOf(incident, "type")?.role === "item")
      return yield ["S.join(X)", "X => map(str, X)", "`join` takes only text, so each item has to be turned into it."];
    if (faultOf(incident, "protocol")) {
      const hasDigits = (one: Node) =>
        ["int", "randint", "randrange"].includes(calledName(one)) || (numberOf(one) ?? 0) > 99;
      const numbers = operands.slice(0, 1).filter((one) => originsOf(source, one).some(hasDigits));
      return yield* changingAll(
        numbers,
        calling("str"),
        "A number has no digits to count or pick until it is turned into text.",
      );
    }
    yield ["F.write(ITEMS)", 'ITEMS => "\\n".join(map(str, ITEMS))', "`write` takes one string."];
    yield ["F.write(X)", "X => str(X)", "A text file takes only text, which `X` is not."];
    for (const number of isAmong(type, NUMBER) ? incident.mayBe(type) : [])
      yield changing(number, `str(${number.text})`, `${quoted(number)} is a number, and text is needed here.`);
  },
});
