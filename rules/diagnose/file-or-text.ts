import { diagnosis, faultOf, givenFor, lacking, miscall, missingOn, misuse, refuses } from "../../src/fix/diagnosis";
import { tight } from "../../src/fix/edit";
import { changing } from "../../src/fix/proposals";
import { DICT, FILE, isAmong } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { calledName, receiverOf, stringOf } from "../../src/python/nodes";

const NAME = "`TEXT` is the file's name, and an open file is needed.";

export default diagnosis({
  name: "file-or-text",
  summary: "Tells apart an open file, its name and its contents.",
  example: "import json\nprint(json.load('{\"a\": 1}'))",
  recognise(incident) {
    const method = missingOn(incident, "str") ?? misuse(incident, "not-a-file")?.method;
    const isHandled = ["dump", "loads"].includes(calledName(incident.node)) && incident.is("TypeError");
    return (method || isHandled || refuses(incident, ...FILE)) && { method };
  },
  advise: (incident, { method }) =>
    missingOn(incident, "str") && method?.startsWith("read") && "It needs an open file, not a file's name or its text.",
  *fixes(incident, { method }) {
    const [first] = incident.operands;
    const isName = /^[^{[\n]*\.\w+$/.test(String(incident.valueOf(first)?.literal ?? stringOf(first)));
    const [read, write] =
      incident.source.qualified(receiverOf(incident.node)) === "pickle" ? [', "rb"', '"wb"'] : ["", '"w"'];
    if (method?.startsWith("read")) {
      yield isName
        ? ["M.load(TEXT, REST)", `TEXT => open(TEXT${read})`, NAME]
        : ["M.load(REST)", "M.loads(REST)", "`load` reads a file, and `loads` a string."];
      if (isName) yield ["TEXT.$(read readline readlines)(REST)", "TEXT => open(TEXT)", NAME];
    }
    if (method?.startsWith("write")) {
      yield ["M.dump(X, TEXT, REST)", `with open(TEXT, ${write}) as file:\n    M.dump(X, file, REST)`, NAME];
      yield ["csv.writer(TEXT, REST)", 'TEXT => open(TEXT, "w", newline="")', NAME];
      if (isName) yield ["TEXT.write(X)", 'with open(TEXT, "a") as file:\n    file.write(X)', NAME];
    }
    if (miscall(incident, "missing"))
      yield ["M.dump(REST)", "M.dumps(REST)", "`dump` writes to a file, and `dumps` gives a string."];
    if (isAmong(givenFor(incident, "str"), DICT, "list"))
      yield ["M.loads(X)", "X", "`X` is a Python value already, with nothing left to parse."];
    if (!refuses(incident, ...FILE)) return;
    yield ["M.dump(FILE, X)", "M.dump(X, FILE)", "The value comes first, and then the file."];
    yield ["M.loads(FILE)", "M.load(FILE)", "`loads` reads a string, and `load` a file."];
    const [wanted, what] = givenFor(incident, "path")
      ? ["name", "name is"]
      : [lacking(incident, "subscript", "length") ? "readlines()" : "read()", "contents are"];
    for (const file of faultOf(incident, "operands") ? [] : incident.mayBe("TextIOWrapper"))
      yield changing(file, `${tight(file)}.${wanted}`, `${quoted(file)} is an open file, and its ${what} needed.`);
  },
});
