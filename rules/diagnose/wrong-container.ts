import { diagnosis, faultOf, givenFor, lacking, missingOn, refuses } from "../../src/fix/diagnosis";
import { changing, changingAll } from "../../src/fix/proposals";
import { NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { originsOf } from "../../src/python/origins";
import { table } from "../../src/python/table";

/** A method → the empty container that has it. */
const EMPTY = table([
  ["append extend", "[]"],
  ["add", "set()"],
]);

export default diagnosis({
  name: "wrong-container",
  summary: "Starts with the kind of container that the code goes on to use: `[]`, `{}` or `set()`.",
  example: "seen = {}\nseen.add('Ada')",
  recognise(incident) {
    const isKeyed =
      lacking(incident, "set-item") === "int" ||
      (givenFor(incident, "int") === "str" && faultOf(incident, "type")?.within === "list");
    return isKeyed ? "{}" : EMPTY.get(missingOn(incident, "dict", ...NUMBER, "str") ?? "");
  },
  advise: (incident, empty) => refuses(incident, "dict") && `\`{}\` makes a dictionary. Start with \`${empty}\`.`,
  *fixes({ source, operands: [holder] }, empty) {
    const starts = holder ? originsOf(source, holder).slice(1) : [];
    if (holder?.type === "subscript" && empty === "[]")
      yield* changingAll(
        starts,
        ({ text }) => `[${text}]`,
        "The entry starts as a single value, and is then used as a list.",
      );
    for (const start of starts.filter(({ text }) => ["{}", "[]", "0"].includes(text)))
      yield changing(start, empty, `It starts as ${quoted(start)}, and is then used as if it were ${quoted(empty)}.`);
  },
});
