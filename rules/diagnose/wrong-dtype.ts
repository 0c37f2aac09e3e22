import { diagnosis, faultOf, misuse, refuses } from "../../src/fix/diagnosis";
import { tight } from "../../src/fix/edit";
import { changingAll } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { failing, quoted, where } from "../../src/fix/words";
import { operatorOf } from "../../src/python/nodes";

export default diagnosis({
  name: "wrong-dtype",
  summary: "Converts a column or array whose items are not of the kind that is needed: numbers, text or dates.",
  example: "import pandas as pd\nsales = pd.DataFrame({'day': ['2024-03-01']})\nprint(sales['day'].dt.year)",
  needs: ["pandas"],
  recognise(incident) {
    const arrays = incident.operands.filter((one) => isAmong(incident.typeOf(one), "ndarray", "Series", "DataFrame"));
    const isFromWithin =
      !incident.isInSnippet &&
      arrays.length > 0 &&
      (incident.is("TypeError") || faultOf(incident, "text") || refuses(incident, "float", "NoneType"));
    return (
      (misuse(incident, "accessor", "undated-index", "dtype", "column-dtype") ||
        isFromWithin ||
        incident.frames.length > 1) &&
      arrays
    );
  },
  explain(incident) {
    const [{ accessor } = {}, { value, dtype } = {}] = [misuse(incident, "accessor"), misuse(incident, "column-dtype")];
    if (accessor)
      return `\`.${accessor}\`${where(incident)} needs a column of ${accessor === "dt" ? "dates. Convert this one first, with `pd.to_datetime()`" : "another kind. Convert this one first, with `.astype()`"}.`;
    if (value && dtype)
      return `${quoted(value)} is put into a column of ${quoted(dtype)}${where(incident)}, and since pandas 3 a column no longer changes its type to make room.`;
    return (
      misuse(incident, "dtype") &&
      `${failing(incident)} is given items of a type that it does not work on, such as text for numbers.`
    );
  },
  *fixes(incident, arrays) {
    const { accessor } = misuse(incident, "accessor") ?? {};
    if (accessor === "dt") return yield ["X.dt", "X => <pandas.to_datetime>(X)", "`X` does not hold dates yet."];
    if (accessor === "str") return yield ["X.str", "X => X.astype(str)", "`X` does not hold text."];
    if (misuse(incident, "undated-index"))
      return yield [
        "X.M(REST)",
        "X => X.set_axis(<pandas.to_datetime>(X.index))",
        "The index of `X` does not hold dates yet.",
      ];
    const { value, dtype } = misuse(incident, "column-dtype") ?? {};
    if (dtype) {
      const why = "The column has to be made able to hold such a value first.";
      const wider = Number.isFinite(Number(value)) && dtype?.startsWith("int") ? "float" : "object";
      yield ["T.$(loc at)[I, C] = V", `T[C] = T[C].astype(${wider})\nT.$[I, C] = V`, why];
      return yield ["COLUMN[I] = V", `COLUMN = COLUMN.astype(${wider})\nCOLUMN[I] = V`, why];
    }
    if (refuses(incident, "float", "NoneType"))
      yield [
        "COLUMN.apply(F)",
        'COLUMN.map(F, na_action="ignore")',
        "The column has missing values, which are not text.",
      ];
    if (!arrays.length && !misuse(incident, "dtype")) return;
    yield ["<numpy.isnan>(X)", "<pandas.isna>(X)", "`isnan` takes only numbers, and `isna` anything."];
    yield [
      "TABLE.$(mean median std var sum corr)()",
      "TABLE.$(numeric_only=True)",
      "Columns of text are no longer left out by themselves.",
    ];
    if (incident.operands.some(({ type }) => type === "string") && operatorOf(incident.node) === "+")
      yield* changingAll(arrays, (one) => `${tight(one)}.astype(str)`, "This holds numbers, and is joined to text.");
    yield* changingAll(arrays, (one) => `${tight(one)}.astype(float)`, "This holds text, and numbers are needed.");
    yield [
      "COLUMN - COLUMN2",
      "<pandas.to_datetime>(COLUMN) - <pandas.to_datetime>(COLUMN2)",
      "The columns hold text, and not yet dates.",
    ];
  },
});
