import type { OutputItem } from "../../engine/runner";
import { DataTable } from "../parts/DataTable";
import "./libraries.css";

const CLAUSE =
  /'(?:[^']|'')*'|"[^"]*"|\s+(?=(?:FROM|WHERE|(?:INNER|LEFT OUTER) JOIN|GROUP BY|HAVING|ORDER BY|VALUES|SET) )/g;

/** A clause to a line. Quoted text stays as it is. */
const laidOut = (sql: string) => sql.replace(CLAUSE, (match) => (match.trim() ? match : "\n"));

/** The SQL that a line ran, beside the rows that it gave. */
export function Query({ line, sql, columns, rows, hasMore }: Extract<OutputItem, { kind: "query" }>) {
  return (
    <figure className="query">
      <figcaption>SQL from line {line}</figcaption>
      <code>{laidOut(sql)}</code>
      {rows.length > 0 && (
        <div className="query-rows">
          <DataTable columns={columns} rows={rows} total={hasMore ? "more" : rows.length} />
        </div>
      )}
      {columns.length > 0 && !rows.length && <p className="muted">No rows</p>}
    </figure>
  );
}
