import { type MouseEvent, useEffect, useState } from "react";
import { matches, type PastSession } from "../../session/past";
import { Modal } from "../parts/Modal";
import { Prose } from "../parts/Prose";
import { VERDICTS } from "../result/verdicts";
import { openDialog } from "../store/view";
import { count } from "../text";
import { deletePast, keyOnScreen, listPast, openPast } from "./past-sessions";

const MOST_SHOWN = 200;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** What undoes each deletion, by the row's key. */
type Deleted = ReadonlyMap<string, Promise<() => Promise<void>>>;

interface RowProps {
  row: PastSession;
  onScreen: boolean;
  deleted: boolean;
  onToggle(): void;
}

/** A deleted row keeps its place, so that no other row slides under the pointer. */
function Row({ row, onScreen, deleted, onToggle }: RowProps) {
  const { paste, excerpt, entry, choices, savedAt } = row;
  const state = entry ? VERDICTS[entry.verdict].title : "Draft";
  const facts = [deleted ? "Deleted" : state, count(paste.trimEnd().split("\n").length, "line"), when.format(savedAt)];
  const action = deleted ? "Undo" : "Delete";
  function open() {
    openDialog(null);
    if (!onScreen) void openPast(row);
  }
  return (
    <li className="card past">
      <button type="button" disabled={deleted} onClick={open}>
        {!deleted && <pre>{excerpt.join("\n") || "(no code yet)"}</pre>}
        {choices.length > 0 && !deleted && (
          <span className="past-choices">
            <Prose text={choices.join(" · ")} />
          </span>
        )}
        <span className="muted">
          {facts.join(" · ")} {onScreen && <span className="chip">open now</span>}
        </span>
      </button>
      <button
        type="button"
        className="quiet"
        aria-label={deleted ? "Undo" : `Delete ${excerpt[0] ?? "this draft"}`}
        onClick={(event: MouseEvent<HTMLElement>) => {
          if (event.detail > 1) return;
          const item = event.currentTarget.closest("li");
          if (item) item.style.minHeight = `${item.offsetHeight}px`;
          onToggle();
        }}
      >
        {action}
      </button>
    </li>
  );
}

export default function History() {
  const [search, setSearch] = useState("");
  const [rows, setRows] = useState<PastSession[] | null>(null);
  const [deleted, setDeleted] = useState<Deleted>(new Map());
  useEffect(() => void listPast().then(setRows), []);

  function toggle(row: PastSession) {
    const next = new Map(deleted);
    if (next.delete(row.key)) void deleted.get(row.key)?.then((restore) => restore());
    else next.set(row.key, deletePast(row));
    setDeleted(next);
  }

  const field = (
    <input
      type="search"
      className="field"
      aria-label="Search past sessions"
      placeholder="Search"
      value={search}
      onChange={({ target }) => setSearch(target.value)}
    />
  );
  const found = rows?.filter((row) => matches(row, search)) ?? [];
  const onScreen = keyOnScreen();
  return (
    <Modal title="Past sessions" tools={field}>
      {rows && found.length === 0 && (
        <p className="empty">
          {search
            ? "No session has those words."
            : "Each snippet that you paste or type is kept here, in this browser."}
        </p>
      )}
      <ul className="stack">
        {found.slice(0, MOST_SHOWN).map((row) => (
          <Row
            key={row.key}
            row={row}
            onScreen={row.key === onScreen}
            deleted={deleted.has(row.key)}
            onToggle={() => toggle(row)}
          />
        ))}
      </ul>
      {found.length > MOST_SHOWN && <p className="muted">Search to find the {found.length - MOST_SHOWN} older ones.</p>}
    </Modal>
  );
}
