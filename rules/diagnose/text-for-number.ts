import type { Incident } from "../../src/engine/incident";
import { diagnosis, givenFor, misuse, operandTypes, refuses } from "../../src/fix/diagnosis";
import { accountOf } from "../../src/fix/explain";
import { ADDED, calling, changing, changingAll, type Proposal } from "../../src/fix/proposals";
import { isAmong, NUMBER, TEXT } from "../../src/fix/types";
import { calledName, operatorOf, receiverOf, stringOf } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";
import { descendants, field, isA, type Node } from "../../src/python/tree";

const isInput = (node: Node) => ["input", "raw_input"].includes(calledName(node));
const isNumeric = (text: unknown) => String(text).trim() !== "" && Number.isFinite(Number(text));

function isTextForNumber(incident: Incident): boolean {
  const { node } = incident;
  const types = operandTypes(incident);
  const isFormat = operatorOf(node) === "%" && isA(node.children[0], "string", "concatenated_string");
  const isSlice = givenFor(incident, "int") && incident.operands.some(({ type }) => type === "slice");
  if (isFormat) return false;
  if (types.length) return types.every((type) => isAmong(type, TEXT, NUMBER)) && refuses(incident, ...TEXT);
  return (
    Boolean(isSlice || misuse(incident, "format-surplus") || misuse(incident, "format-code")?.type === "str") ||
    isAmong(givenFor(incident, "int", "float", "int or float"), TEXT)
  );
}

/** Converting an answer where it is read mends all its uses. */
function* answers(incident: Incident): Generator<Proposal> {
  const { source } = incident;
  const reason = "`input()` always gives text, even when the user types digits.";
  const origins = incident.operands.flatMap(descendants).flatMap((one) => originsOf(source, one));
  const inputs = origins.filter((one) => isInput(one) && !isA(one.parent, "argument_list", "attribute"));
  for (const type of source.all("float").length ? ["float", "int"] : ["int", "float"])
    yield* changingAll(inputs, calling(type), reason);
  for (const split of source.all("call").filter((call) => calledName(call) === "split" && call.field === "right"))
    if (originsOf(source, receiverOf(split) ?? split).some(isInput))
      yield changing(split, `[int(part) for part in ${split.text}]`, reason);
  const isStored = ({ parent }: Node) =>
    calledName(parent?.parent ?? source.tree) === "append" || field(parent, "left")?.type === "subscript";
  yield* changingAll(source.all("call").filter(isInput).filter(isStored), calling("int"), reason);
}

export default diagnosis({
  name: "text-for-number",
  summary: "Converts text that is used as a number, such as the answer of `input()`.",
  example: "age = input('Age? ')\nprint(age + 1)",
  recognise: isTextForNumber,
  explain: (incident) =>
    misuse(incident, "format-surplus") &&
    `${accountOf(incident, "str")} On a string, \`%\` fills in placeholders, and takes no remainder.`,
  advise(incident) {
    if (operandTypes(incident, "+", "+=").length) return "Use `str()` to join them as text, or `int()` to add.";
    return incident.node.type !== "subscript" && "Convert the text with `int()` or `float()`.";
  },
  *fixes(incident) {
    const { node } = incident;
    const isWords = (one: Node) => one.type === "string" && !isNumeric(stringOf(one));
    // A chain such as "Total: " + total is text on purpose.
    if (
      operandTypes(incident, "+", "+=").length &&
      descendants(node).some((one) => isWords(one) && one.parent?.type === "binary_operator")
    )
      return;
    const reading = operandTypes(incident, "+", "+=").length ? ADDED : undefined;
    for (const one of answers(incident)) yield { ...one, reading };
    const isTarget = (one: Node) =>
      ["value", "object", "function"].includes(one.field ?? "") && one.parent?.type !== "keyword_argument";
    const values = incident.operands
      .flatMap((one) => (one.type === "slice" ? one.children : one))
      .filter(
        (one) =>
          !isTarget(one) &&
          one.type !== "format_specifier" &&
          !(one.field === "left" && node.type === "augmented_assignment"),
      );
    const texts = values.filter((one) => isAmong(incident.typeOf(one), TEXT));
    const suspects = texts.length
      ? texts.filter((one) => !isWords(one))
      : values.filter((one) => !incident.typeOf(one));
    const reason = "This is text, and it is used as a number.";
    for (const type of ["int", "float"]) {
      yield ["$(sum max min)(X)", `X => map(${type}, X)`, reason];
      for (const one of changingAll(suspects, calling(type), reason)) yield { ...one, reading };
    }
  },
});
