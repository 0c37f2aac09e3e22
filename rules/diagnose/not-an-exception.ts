import { classNamed } from "../../src/fix/definitions";
import { diagnosis, givenFor } from "../../src/fix/diagnosis";
import { changing, changingAll, editing } from "../../src/fix/proposals";
import { quoted, where } from "../../src/fix/words";
import { field, isA } from "../../src/python/tree";

export default diagnosis({
  name: "not-an-exception",
  summary: "Raises or catches an exception, where the code has text, a plain class or an object.",
  example: "try:\n    print(int('x'))\nexcept ValueError():\n    print('not a number')",
  recognise: (incident) => givenFor(incident, "exception"),
  explain: (incident) =>
    `Only an exception can be raised or caught, and the code${where(incident)} uses something else.`,
  *fixes({ source }) {
    const reason = "Only an exception can be raised or caught.";
    const caught = source
      .all("except_clause")
      .map(({ children }) => children[0])
      .filter((one) => one?.type === "call");
    yield* changingAll(
      caught,
      (call) => field(call, "function")?.text ?? "",
      "`except` takes the class, and not an object of it.",
    );
    for (const [raised] of source.all("raise_statement").map(({ children }) => children)) {
      const own = classNamed(source, (field(raised, "function") ?? raised)?.text);
      const [name, bases] = [field(own, "name"), field(own, "superclasses")];
      if (name && !bases?.children.some(({ text }) => text !== "object"))
        yield editing(`Made ${quoted(name)} an exception`, reason, {
          start: name.end,
          end: bases?.end ?? name.end,
          text: "(Exception)",
        });
      if (isA(raised, "string", "binary_operator", "parenthesized_expression"))
        yield changing(raised, `Exception(${raised.text})`, reason);
    }
  },
});
