// biome-ignore-all lint/suspicious/noArrayIndexKey: rows and cells have no identity but their position
import type { ReactNode } from "react";
import { count } from "../text";

interface Props {
  /** The column of row labels may have no name. */
  columns: string[];
  rows: ReactNode[][];
  /** How many rows the whole has; "more" where nobody has counted them. */
  total: number | "more";
  className?: string;
}

function captionOf(shown: number, total: Props["total"]): string | undefined {
  if (total === "more") return `The first ${shown} rows`;
  return total > shown ? `${shown} of ${count(total, "row")}` : undefined;
}

/** Some rows of a DataFrame or of a query. */
export function DataTable({ columns, rows, total, className }: Props) {
  const caption = captionOf(rows.length, total);
  return (
    <table className={className ? `frame ${className}` : "frame"}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>{columns.map((name, index) => (name ? <th key={index}>{name}</th> : <td key={index} />))}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
