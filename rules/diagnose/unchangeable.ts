import { diagnosis, lacking, missingOn, misuse } from "../../src/fix/diagnosis";
import { changing } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { originsOf } from "../../src/python/origins";
import { words } from "../../src/python/table";
import { isA } from "../../src/python/tree";

const NEW = "Text cannot be changed, so a new string has to be built.";
const CHANGES = words("append extend insert remove pop sort");

export default diagnosis({
  name: "unchangeable",
  summary:
    "Builds a new string, array or named tuple, or uses a list for a tuple, where the code changes one in place.",
  example: "word = 'cat'\nword[0] = 'b'\nprint(word)",
  recognise(incident) {
    const type = ["str", "tuple", "ndarray"].find((one) => isAmong(missingOn(incident, one), CHANGES));
    return type ?? lacking(incident, "set-item", "delete-item") ?? (misuse(incident, "frozen") && "frozen");
  },
  advise: (_, type) => isAmong(type, "str", "tuple", "ndarray") && "Build a new one, or use a list.",
  *fixes({ source, operands: [holder] }, type) {
    if (type === "str") {
      yield ["S[I] = X", "S = S[:I] + X + S[I + 1:]", NEW];
      yield ["del S[I]", "S = S[:I] + S[I + 1:]", NEW];
      yield ["S.insert(I, X)", "S = S[:I] + X + S[I:]", NEW];
      yield ["S.append(X)", "S += X", "Text has no `append`. It grows with `+=`."];
    }
    if (type === "ndarray") {
      yield [
        "X.$(append extend)(REST)",
        "X = <numpy.append>(X, REST)",
        "An array cannot grow, so a new one has to be made.",
      ];
      yield ["X.remove(Y)", "X = X[X != Y]", "An array cannot shrink, so a new one has to be made."];
    }
    if (type === "frozen") {
      yield [
        "X.columns[I] = V",
        "X = X.rename(columns={X.columns[I]: V})",
        "The names of columns cannot be changed in place.",
      ];
      yield ["X.M = V", "X = X._replace(M=V)", "A named tuple cannot be changed, so a new one has to be made."];
    }
    for (const origin of type === "tuple" && holder
      ? originsOf(source, holder).filter(({ type }) => type !== "identifier")
      : []) {
      const list = isA(origin, "tuple", "expression_list")
        ? `[${origin.children.map(({ text }) => text).join(", ")}]`
        : `list(${origin.text})`;
      yield changing(origin, list, "A tuple cannot be changed, and a list can.");
    }
  },
});
