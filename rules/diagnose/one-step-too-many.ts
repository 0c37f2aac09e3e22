import { diagnosis, givenFor, lacking, misuse } from "../../src/fix/diagnosis";
import { isAmong, NUMBER } from "../../src/fix/types";
import { quoted } from "../../src/fix/words";
import { originsOf } from "../../src/python/origins";

export default diagnosis({
  name: "one-step-too-many",
  summary: "Takes out an index, a call or a pair of brackets that the value has no need of.",
  example: "scores = [3, 1, 2]\nprint([score[0] * 2 for score in scores])",
  isGuess: true,
  recognise: (incident) => incident.is("TypeError", "AttributeError", "IndexError"),
  *fixes(incident) {
    const { source } = incident;
    const value = incident.part("subscript", "value");
    const isSingle =
      isAmong(lacking(incident, "subscript", "iterate"), NUMBER, "bool") || misuse(incident, "scalar-index");
    if (isSingle && value && (value.type === "subscript" || source.scopes.reaching(value)[0]?.kind === "loop")) {
      const reason = `${quoted(value)} is one number already, with no items of its own.`;
      // Of two indices, either may be the one too many.
      yield ["X[0][I]", "X[I]", reason];
      yield ["X[I]", "X", reason];
    }
    if (isSingle && incident.operands[0]?.type !== "identifier")
      yield ["$(any all sum max min)(X)", "X", "`X` is one value, and `$` is for many."];
    if (givenFor(incident, "str") === "int")
      yield ["ord(X)", "X", "`X` is a number already, as is each item of bytes."];
    if (lacking(incident, "await")) {
      yield ["await <time.sleep>(X)", "await <asyncio.sleep>(X)", "Only asyncio's `sleep` can be awaited."];
      yield ["await X", "X", "`X` gives its result at once, with nothing to wait for."];
    }
    for (const origin of lacking(incident, "hash") ? [] : incident.culprits.flatMap((one) => originsOf(source, one)))
      yield ["[X]", "X", "The brackets make a list, and its only item is what is needed.", origin];
  },
});
