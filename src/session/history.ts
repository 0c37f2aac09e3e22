import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Verdict } from "../engine/result";
import { checksum } from "./bytes";
import { fromRecord, toRecord } from "./record";
import type { Session } from "./session";
import { storageNotice } from "./storage-notice";

export interface HistoryEntry {
  id: string;
  savedAt: number;
  /** The first line of the paste that has any text. */
  title: string;
  paste: string;
  verdict: Verdict;
}

/** No method rejects: when storage fails there is a notice, and the app goes on. */
export interface History {
  /** The same paste with the same pins keeps one entry. */
  save(session: Session): Promise<void>;
  /** Latest first; with a search, those whose paste has all of its words. */
  list(search?: string): Promise<HistoryEntry[]>;
  open(id: string): Promise<Session | null>;
  remove(id: string): Promise<void>;
}

/** The records are apart, so that listing does not read them. */
interface Stores extends DBSchema {
  entries: { key: string; value: HistoryEntry };
  records: { key: string; value: unknown };
}

export function openHistory(onNotice: (notice: string) => void, name = "understudy-history"): History {
  let lastNotice = "";

  // A connection for each use: one held open would block another tab's newer version.
  async function use<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T | undefined> {
    let database: IDBPDatabase<Stores> | undefined;
    try {
      database = await openDB<Stores>(name, 1, {
        upgrade(fresh) {
          fresh.createObjectStore("entries", { keyPath: "id" });
          fresh.createObjectStore("records");
        },
      });
      return await work(database);
    } catch (error) {
      const notice = storageNotice("your history", error);
      if (notice !== lastNotice) onNotice(notice);
      lastNotice = notice;
      return undefined;
    } finally {
      database?.close();
    }
  }

  return {
    async save(session) {
      const { paste, pins, result } = session;
      const id = `${paste.length}-${checksum(paste)}-${checksum(JSON.stringify(pins))}`;
      const title = /\S.{0,79}/.exec(paste)?.[0].trimEnd() ?? "";
      const record = toRecord(session);
      await use(async (database) => {
        const writing = database.transaction(["entries", "records"], "readwrite");
        // Waiting on the transaction alone reports a full disk as such, and not as an aborted write.
        const ignore = () => {};
        writing.done.catch(ignore);
        writing.objectStore("records").put(record, id).catch(ignore);
        const entry = { id, savedAt: Date.now(), title, paste, verdict: result.verdict };
        writing.objectStore("entries").put(entry).catch(ignore);
        await writing.done;
      });
    },
    async list(search = "") {
      const words = search.toLowerCase().split(/\s+/);
      const entries = (await use((database) => database.getAll("entries"))) ?? [];
      return entries
        .filter(({ paste }) => words.every((word) => paste.toLowerCase().includes(word)))
        .sort((a, b) => b.savedAt - a.savedAt);
    },
    async open(id) {
      const record = await use((database) => database.get("records", id));
      if (record === undefined) return null;
      try {
        return fromRecord(record, "saved session");
      } catch {
        onNotice("This saved session could not be read.");
        return null;
      }
    },
    async remove(id) {
      await use(async (database) => {
        await database.delete("entries", id);
        await database.delete("records", id);
      });
    },
  };
}
