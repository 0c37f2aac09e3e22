// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { Fragment } from "react";
import type { View } from "../../engine/effects/view";
import { DataTable } from "../parts/DataTable";
import { cellDiffers, itemsDiffer } from "./differences";

const Marked = ({ text, when }: { text: string; when: boolean | undefined }) => (when ? <mark>{text}</mark> : text);

/** A value, with the cells and items marked in which it differs from `other`. */
export function ValueView({ view, other = null }: { view: View; other?: View | null }) {
  if (view.kind === "text") return <pre className="value-view">{view.text}</pre>;
  if (view.kind === "table") {
    const rows = view.rows.map((cells, row) =>
      cells.map((text, column) => <Marked key={column} text={text} when={cellDiffers(view, other, row, column)} />),
    );
    return <DataTable className="value-view" columns={view.columns} rows={rows} total={view.total} />;
  }
  const differ = itemsDiffer(view.items, other);
  const [open = "", close = ""] = view.kind === "items" ? view.brackets : "";
  const between = view.kind === "items" ? ", " : "\n";
  const hidden = view.total - view.items.length;
  return (
    <pre className="value-view">
      {open}
      {view.items.map((text, i) => (
        <Fragment key={i}>
          {i > 0 && between}
          <Marked text={text} when={differ[i]} />
        </Fragment>
      ))}
      {hidden > 0 && <span className="muted">{`${between}… ${hidden} more`}</span>}
      {view.kind === "lines" && !view.total && <span className="muted">empty</span>}
      {close}
    </pre>
  );
}
