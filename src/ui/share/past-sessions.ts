import { asDraft } from "../../session/draft";
import { keyOf } from "../../session/history";
import { type PastSession, pastSessions } from "../../session/past";
import { useApp } from "../store";
import { load, replace, undo } from "../store/document";
import { run } from "../store/run";
import { drafts, pastRuns } from "./keep";
import { openSession } from "./open-session";

export async function listPast(): Promise<PastSession[]> {
  return pastSessions(await pastRuns.list(), await drafts.list());
}

/** The key of the row that is the document on screen. */
export const keyOnScreen = (): string => keyOf(asDraft(useApp.getState().doc));

export async function openPast({ entry, drafts: [draft] }: PastSession): Promise<void> {
  const session = entry && (await pastRuns.open(entry.id));
  if (session) return openSession(session, "history");
  if (!draft) return;
  replace(await drafts.open(draft));
  void run();
}

/** Resolves to a function that undoes it. */
export async function deletePast(row: PastSession): Promise<() => Promise<void>> {
  // Left in the editor, it would be saved again.
  const onScreen = row.key === keyOnScreen();
  if (onScreen) load("");
  const cleared = useApp.getState().doc;
  const restoreRun = row.entry && (await pastRuns.remove(row.entry));
  await Promise.all(row.drafts.map(drafts.remove));
  return async () => {
    await Promise.all([restoreRun?.(), ...row.drafts.map(drafts.restore)]);
    if (onScreen && useApp.getState().doc === cleared) undo();
  };
}
