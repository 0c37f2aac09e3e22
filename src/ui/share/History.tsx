import { useEffect, useState } from "react";
import type { HistoryEntry } from "../../session/history";
import { Modal } from "../parts/Modal";
import { VERDICTS } from "../result/verdicts";
import { useApp } from "../store";
import { load } from "../store/document";
import { openDialog } from "../store/view";
import { WELCOME } from "../teach/welcome";
import { drafts, pastSessions } from "./keep";
import { openSession } from "./open-session";

const MOST_SHOWN = 200;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface RowProps {
  paste: string;
  savedAt: number;
  state: string;
  onOpen(): void;
  onDelete(): void;
}

function Row({ paste, savedAt, state, onOpen, onDelete }: RowProps) {
  const lines = paste
    .trim()
    .split("\n", 2)
    .map((line) => line.slice(0, 120));
  function open() {
    openDialog(null);
    onOpen();
  }
  return (
    <li className="card past">
      <button type="button" onClick={open}>
        <pre>{lines.join("\n")}</pre>
        <span className="muted">
          {state} · {when.format(savedAt)}
        </span>
      </button>
      <button type="button" className="quiet" aria-label={`Delete ${lines[0]}`} onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}

async function find(search: string) {
  const finished = new Set((await pastSessions.list()).map(({ paste }) => paste));
  const words = search.toLowerCase().split(/\s+/);
  const unfinished = drafts
    .list()
    .filter(
      ({ paste }) => paste.trim() && paste !== WELCOME && paste !== useApp.getState().doc.text && !finished.has(paste),
    )
    .filter(({ paste }) => words.every((word) => paste.toLowerCase().includes(word)));
  return { entries: await pastSessions.list(search), unfinished };
}

async function open({ id }: HistoryEntry): Promise<void> {
  const session = await pastSessions.open(id);
  if (session) openSession(session, "history");
}

export default function History() {
  const [query, setQuery] = useState({ search: "" });
  const [found, setFound] = useState<Awaited<ReturnType<typeof find>> | null>(null);
  useEffect(() => {
    let wanted = true;
    void find(query.search).then((all) => wanted && setFound(all));
    return () => {
      wanted = false;
    };
  }, [query]);

  async function remove(paste: string, id?: string) {
    drafts.remove(paste);
    if (id) await pastSessions.remove(id);
    setQuery((same) => ({ ...same }));
  }

  const search = (
    <input
      type="search"
      className="field"
      aria-label="Search past sessions"
      placeholder="Search"
      value={query.search}
      onChange={({ target }) => setQuery({ search: target.value })}
    />
  );
  const { entries = [], unfinished = [] } = found ?? {};
  return (
    <Modal title="Past sessions" tools={search}>
      {found && entries.length + unfinished.length === 0 && (
        <p className="empty">
          {query.search ? "No session has those words." : "Each snippet that you run is kept here, in this browser."}
        </p>
      )}
      <ul className="stack">
        {unfinished.map(({ paste, pins, savedAt }) => (
          <Row
            key={savedAt}
            paste={paste}
            savedAt={savedAt}
            state="Draft"
            onOpen={() => load(paste, { pins })}
            onDelete={() => remove(paste)}
          />
        ))}
        {entries.slice(0, MOST_SHOWN).map((entry) => (
          <Row
            key={entry.id}
            paste={entry.paste}
            savedAt={entry.savedAt}
            state={VERDICTS[entry.verdict].title}
            onOpen={() => open(entry)}
            onDelete={() => remove(entry.paste, entry.id)}
          />
        ))}
      </ul>
      {entries.length > MOST_SHOWN && (
        <p className="muted">Search to find the {entries.length - MOST_SHOWN} older ones.</p>
      )}
    </Modal>
  );
}
