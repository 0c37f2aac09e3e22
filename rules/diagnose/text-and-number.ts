import type { Incident } from "../../src/engine/incident";
import { diagnosis, faultOf, givenFor, lacking, operandTypes } from "../../src/fix/diagnosis";
import { ADDED, calling, changing, changingAll, editing, JOINED, type Proposal } from "../../src/fix/proposals";
import { FILE, FUNCTION, isAmong, NUMBER } from "../../src/fix/types";
import { kindOf, quoted, where } from "../../src/fix/words";
import { replace } from "../../src/python/edits";
import { calledName, numberOf, operatorOf, unwrap } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import { field, type Node } from "../../src/python/tree";

const isSum = (node: Node | null) => node?.type === "binary_operator" && operatorOf(node) === "+";
const termsOf = (node: Node): Node[] => (isSum(node) ? node.children.flatMap(termsOf) : [node]);

/** Neighbours in a chain of `+` that could be added up first: `age + 1` in `"Next year: " + age + 1`. */
function sumsIn(incident: Incident, terms: Node[]): Node[][] {
  const isNumber = (term: Node) => isAmong(incident.typeOf(term), NUMBER);
  const isTyped = (term: Node) => originsOf(incident.source, term).some((one) => calledName(one) === "input");
  const isDigits = (term: Node) =>
    term.type !== "string" && (isTyped(term) || /^\d+$/.test(`${incident.valueOf(term)?.literal}`));
  const runs: Node[][] = [[]];
  for (const term of terms) {
    if (isNumber(term) || isDigits(term)) runs.at(-1)?.push(term);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1 && run.length < terms.length && run.some(isNumber));
}

function* joined(incident: Incident): Generator<Proposal> {
  const { node } = incident;
  let whole = node;
  while (whole.parent && isSum(whole.parent)) whole = whole.parent;
  const terms = node.type === "augmented_assignment" ? node.children.slice(1) : termsOf(whole);
  const isOther = (term: Node) => incident.typeOf(term) !== "str" && (incident.typeOf(term) || term.start < node.end);
  const others = terms.filter(isOther);
  const files = others.filter((term) => isAmong(incident.typeOf(term), FILE));
  yield* changingAll(files, ({ text }) => `${text}.name`, "This is an open file, and its name is the text to show.");

  const sums = sumsIn(incident, terms);
  const asNumber = (term: Node) => (incident.typeOf(term) === "str" ? `int(${term.text})` : term.text);
  const added = sums.map((run) => ({
    start: run[0]?.start ?? 0,
    end: run.at(-1)?.end ?? 0,
    text: `str(${run.map(asNumber).join(" + ")})`,
  }));
  const alone = others
    .filter((term) => !sums.flat().includes(term))
    .map((term) => replace(term, `str(${unwrap(term).text})`));
  const why = "`+` works from the left, so the numbers have to be added up before they are joined to the text.";
  if (added[0])
    yield {
      ...editing(`Added the numbers up first, in ${quoted(added[0].text)}`, why, ...added, ...alone),
      reading: ADDED,
    };

  // Nobody joins the digit 1 to a number, or goes on joining digits to a total that started as a number.
  const target = node.type === "augmented_assignment" ? node : whole.parent;
  const isTotal = field(target, "left")?.text === node.children[0]?.text && isAmong(operandTypes(incident)[0], NUMBER);
  if (isTotal || sums.flat().some((term) => numberOf(term) !== undefined)) return;
  const reason = "Python does not turn other values into text by itself, and `+` joins text only to text.";
  const isStep = terms.some((term) => numberOf(term) !== undefined) && !terms.some(({ type }) => type === "string");
  for (const one of changingAll(others.map(unwrap), calling("str"), reason))
    yield { ...one, reading: isStep ? undefined : JOINED };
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
