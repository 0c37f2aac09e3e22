import { diagnosis, faultOf, givenFor, misuse, refuses } from "../../src/fix/diagnosis";
import { changing, editing } from "../../src/fix/proposals";
import { where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { calledName, operatorOf, stringOf } from "../../src/python/nodes";
import { isA } from "../../src/python/tree";

export default diagnosis({
  name: "wrong-format",
  summary:
    "Makes a format string and its values agree: `%` against braces, values that lack their brackets or their `*`.",
  example: "name, age = 'Ada', 36\nprint('%s is %d' % name, age)",
  recognise: (incident) =>
    misuse(incident, "format-surplus", "format-shortage", "format-index", "format-code") ||
    calledName(incident.node) === "format" ||
    (givenFor(incident, "float") && operatorOf(incident.node) === "%"),
  explain: (incident) =>
    misuse(incident, "format-surplus", "format-shortage") &&
    `The string${where(incident)} has ${misuse(incident, "format-surplus") ? "fewer" : "more"} \`%\` placeholders than the values that it is given.`,
  *fixes(incident) {
    const { source, node } = incident;
    if (misuse(incident, "format-index"))
      yield ["S.format(ITEMS)", "S.format(*ITEMS)", "`ITEMS` holds all the values, and `*` spreads them out."];
    if (faultOf(incident, "key"))
      yield ["S.format(DICT)", "S.format(**DICT)", "`DICT` holds the names, and `**` spreads them out."];
    if (misuse(incident, "format-code")?.type === "float")
      yield ["S.format(X)", "X => round(X)", "This format takes only whole numbers."];
    const [template, values] = operatorOf(node) === "%" ? node.children : [];
    if (!template || !values) return;
    const text = stringOf(source.resolve(template)) ?? "%";
    const inBrackets = isA(values, "tuple", "parenthesized_expression") ? values.text : `(${values.text})`;
    if (text.includes("{"))
      yield changing(node, `${template.text}.format${inBrackets}`, "Braces are filled by `format`, and not by `%`.");
    const last = node.parent?.children.findLast((one) => one.start > node.start && one.type !== "keyword_argument");
    if (last && misuse(incident, "format-shortage"))
      yield editing(
        "Put the values in brackets",
        "`%` takes its values as one tuple.",
        insert(values.start, "("),
        insert(last.end, ")"),
      );
    if (refuses(incident, "str"))
      yield changing(template, template.text.replaceAll("%d", "%s"), "`%d` takes only a number, and `%s` anything.");
    if (incident.typeOf(values) === "list") yield ["S % X", "X => tuple(X)", "`%` takes its values as a tuple."];
    yield ["A + B % X", "(A + B) % X", "`%` binds tighter than `+`, so it saw only the last part."];
    if (!text.includes("%") && !text.includes("{"))
      yield ["S % SCALAR", "S + str(SCALAR)", "`S` has no `%s` for the value to go in."];
  },
});
