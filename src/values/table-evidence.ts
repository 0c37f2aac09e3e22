import { hasMember } from "../libraries/members";
import { suggestedType, wordsOf } from "../libraries/names";
import { calledName, keywordsOf } from "../python/nodes";
import { words } from "../python/table";
import type { Usage } from "../python/usage";

export const TABLE = "pandas.DataFrame";
const JOIN_KEYWORDS = words("on how left_on left_index");
const COLUMN_MEMBERS = words("str dt apply fillna isin isna isnull notna notnull value_counts rolling astype nunique");
/** Libraries with tables of their own, which people also call `df`. */
const OTHER_TABLES = words("pyspark spark sqlContext polars pl dask dd geopandas gpd vaex cudf koalas modin xarray");

/** Whether pandas has the member, and none of Python's own containers or numbers. */
const isOfPandas = (member: string): boolean =>
  hasMember("pandas.Series", member) && !["list", "str", "dict", "set", "int"].some((type) => hasMember(type, member));

/** Whether an attribute or item of the value is used as only a column is: `df.city.str`, `df["age"].fillna(0)`. */
export function hasColumn(usage: Usage): boolean {
  const members = usage.steps
    .filter((step) => step.startsWith(".") || step.startsWith('["'))
    .flatMap((step) => usage.part(step).all("attribute"));
  return members.some(({ name }) => COLUMN_MEMBERS.includes(name));
}

/** Whether the value can only be a table of pandas, even if the code asks it for something that no table has. */
export function isSurelyTable(usage: Usage, name: string): boolean {
  const { source } = usage;
  const joins = [
    ...usage.calls("merge"),
    ...usage
      .all("argument")
      .flatMap(({ node, position }) => (position === 0 && calledName(node) === "merge" ? node : [])),
  ];
  if (joins.some((call) => JOIN_KEYWORDS.some((keyword) => keywordsOf(call).has(keyword)))) return true;
  const isNamed =
    suggestedType(name) === TABLE && wordsOf(name).some((word) => word.startsWith("df") || word === "dataframe");
  if (!isNamed || source.all("identifier").some(({ text }) => OTHER_TABLES.includes(text))) return false;
  const methods = usage.all("attribute").filter(({ called }) => called);
  // Spark's tables are known by methods such as `withColumn`.
  if (methods.some((use) => use.name !== use.name.toLowerCase())) return false;
  const usesPandas = source.imports.some(({ module }) => module === "pandas") || source.freeReads("pd").length > 0;
  return usesPandas || hasColumn(usage) || methods.some((use) => isOfPandas(use.name) && use.name.length > 5);
}
