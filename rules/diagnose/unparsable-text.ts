import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { quoted, where } from "../../src/fix/words";

const FORMS = {
  int: "a whole number",
  float: "a number",
  date: "a date",

  url: "a web address that starts with `https://`",
  encoded: "in the encoding that is expected",
};

export default diagnosis({
  name: "unparsable-text",
  summary: "Says what text could not be read as, and reads a number that has a decimal point or commas.",
  example: "price = '2.50'\nprint(int(price))",
  recognise: (incident) => faultOf(incident, "text"),
  explain(incident, { format, text, pattern }) {
    // Python's own words say where JSON goes wrong.
    if (format === "json") return undefined;
    const subject = text === undefined ? "The text" : `The text ${quoted(JSON.stringify(text))}`;
    const advice = format === "int" && Number(text) % 1 ? " Use `float()` for a number with a decimal point." : "";
    return `${subject} is read${where(incident)}, but it is not ${pattern ? `in the form ${quoted(pattern)}` : FORMS[format]}.${advice}`;
  },
  *fixes(_, { text = "" }) {
    if (text.includes(".") && Number.isFinite(Number(text)))
      yield ["int(X)", "float(X)", "`X` has a decimal point, which `int` does not read."];
    if (/^\d+(,\d{3})+/.test(text))
      yield ["$(int float)(X)", 'X => X.replace(",", "")', "Python does not read commas in a number."];
  },
});
