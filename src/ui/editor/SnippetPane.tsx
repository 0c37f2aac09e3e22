import { lazy } from "react";
import { hasPins } from "../../session/document";
import { CreditLine } from "../address/CreditLine";
import { AddedCall } from "../explore/AddedCall";
import { Boundary } from "../parts/Boundary";
import { EMBEDDED, usePlainText } from "../shell/media";
import { useApp } from "../store";
import { load, undo } from "../store/document";
import { isStale, shownRun, unreachedLines } from "../store/shown";
import { count } from "../text";
import { SuppliedLines } from "../values/SuppliedLines";
import { afterHeadStart } from "./head-start";
import { chooseFileToOpen } from "./open-file";
import { PlainEditor } from "./PlainEditor";
import { pasteFromClipboard } from "./paste";

const MonacoEditor = lazy(() => afterHeadStart().then(() => import("./MonacoEditor")));

function Coverage() {
  const run = useApp((state) => (isStale(state) ? null : shownRun(state)));
  const total = run?.statements.length;
  return (
    <span className="muted push coverage">
      {total ? `${total - unreachedLines(run).length} of ${count(total, "line")} ran` : ""}
    </span>
  );
}

/** An embed belongs to its course page, so it stays as the teacher set it up. */
function clear(): void {
  const { strict, exercise } = useApp.getState().doc;
  load("", EMBEDDED ? { strict, exercise } : {});
}

export function SnippetPane() {
  const plain = usePlainText();
  const lines = useApp((state) => state.doc.text.split("\n", 15).length);
  const empty = useApp((state) => state.doc.text === "");
  const pinned = useApp((state) => hasPins(state.doc.pins) || Boolean(state.doc.exercise));
  const undoable = useApp((state) => state.past.length > 0);
  return (
    <section className="pane snippet" aria-label="Snippet">
      <div className="bar">
        <h2 className="tab" data-state="active">
          Your snippet
        </h2>
        <Coverage />
        <div className="row">
          <button type="button" className="button tiny" onClick={chooseFileToOpen}>
            Open
          </button>
          <button type="button" className="button tiny" disabled={empty && !pinned} onClick={clear}>
            Clear
          </button>
          {plain && (
            <>
              <button type="button" className="button tiny" disabled={!undoable} onClick={undo}>
                Undo
              </button>
              <button type="button" className="button tiny" onClick={pasteFromClipboard}>
                Paste
              </button>
            </>
          )}
        </div>
      </div>
      <SuppliedLines />
      <div className="editor" style={{ "--lines": lines } as React.CSSProperties}>
        {plain ? (
          <PlainEditor />
        ) : (
          <Boundary fallback={<PlainEditor />}>
            <MonacoEditor />
          </Boundary>
        )}
        {empty && <p className="placeholder">Paste Python here, or drop a file</p>}
      </div>
      <AddedCall />
      <CreditLine />
    </section>
  );
}
