import { diagnosis, faultOf, miscall, missingOn } from "../../src/fix/diagnosis";
import { fields } from "../../src/python/tree";

export default diagnosis({
  name: "table-axis",
  summary:
    "Tells a table's rows from its columns, and its labels from its positions: `axis=1`, `iloc`, a list of columns.",
  example:
    "import pandas as pd\nsales = pd.DataFrame({'price': [2], 'count': [3]})\nprint(sales.apply(lambda row: row.price * 2))",
  needs: ["pandas"],
  recognise: (incident) =>
    incident.trail().some((one) => incident.source.qualified(one) === "pandas") ||
    incident.complainsOf("Series") ||
    incident.complainsOf("DataFrame") ||
    (!incident.isInSnippet && incident.is("KeyError", "InvalidIndexError", "TypeError", "ValueError")),
  *fixes(incident) {
    if (faultOf(incident, "key") || missingOn(incident, "Series"))
      yield [
        "TABLE.apply(F)",
        "TABLE.apply(F, axis=1)",
        "Without `axis=1`, `apply` goes over the columns and not the rows.",
      ];
    if (miscall(incident, "unknown"))
      yield ["COLUMN.apply(F, axis=A)", "COLUMN.apply(F)", "A single column has no axis to choose."];
    if (missingOn(incident, "DataFrame"))
      yield ["X[[C]]", "X[C]", "Two pairs of brackets give a table, and one pair a column.", "upstream"];
    if (faultOf(incident, "type")?.within === "string")
      yield [
        "for R in TABLE: REST",
        'TABLE => TABLE.to_dict("records")',
        "A loop over a table gives the names of its columns.",
        "upstream",
      ];
    if (incident.isInSnippet) return;
    if (faultOf(incident, "key"))
      yield ["X.drop(C)", "X.drop(columns=C)", "Unless it is told otherwise, `drop` looks among the rows."];
    const isNamed = fields(incident.node, "subscript").every(({ type }) => type === "string");
    yield isNamed
      ? ["TABLE[A, B, REST]", "TABLE[[A, B, REST]]", "Several columns are picked with a list."]
      : ["TABLE[A, B]", "TABLE.iloc[A, B]", "A table is indexed by position through `iloc`."];
    if (incident.is("KeyError")) return;
    yield ["X.iloc[I, TEXT]", "X[TEXT].iloc[I]", "`iloc` takes positions, and `TEXT` is a name."];
    if (incident.is("TypeError", "ValueError"))
      yield ["X.iloc[REST]", "X.loc[REST]", "`iloc` takes positions, and `loc` labels."];
    if (incident.is("TypeError")) yield ["X.loc[REST]", "X.iloc[REST]", "`loc` takes labels, and `iloc` positions."];
  },
});
