import type { DBSchema } from "idb";
import type { Verdict } from "../engine/result";
import { checksum } from "./bytes";
import { choicesIn } from "./choices";
import { attempts, connection, written } from "./database";
import { fromRecord, toRecord } from "./record";
import { pinsSchema, settingsSchema } from "./schema";
import { hasResult, type Session, type Shared } from "./session";

export interface HistoryEntry {
  id: string;
  savedAt: number;
  paste: string;
  verdict: Verdict;
  /** Format 1 has none. */
  choices?: string[];
}

/** The runs that have finished. No method rejects: when storage fails there is a notice, and the app goes on. */
export interface History {
  /** The same work keeps one entry. */
  save(session: Session): Promise<void>;
  /** Latest first. */
  list(): Promise<HistoryEntry[]>;
  open(id: string): Promise<Session | null>;
  /** Resolves to a function that puts the entry back. */
  remove(entry: HistoryEntry): Promise<() => Promise<void>>;
}

/** The records are apart, so that listing does not read them. */
interface Stores extends DBSchema {
  entries: { key: string; value: HistoryEntry };
  records: { key: string; value: unknown };
}

/** The same for the same work, whether it is a draft or has run. The schemas put the keys in one order. */
export function keyOf({ paste, pins, settings = {}, large = [] }: Shared & { large?: object[] }): string {
  const more = Object.keys(settings).length + large.length > 0 ? [[settingsSchema.parse(settings), large]] : [];
  const sums = [pinsSchema.parse(pins), ...more].map((part) => checksum(JSON.stringify(part)));
  return [paste.length, checksum(paste), ...sums].join("-");
}

export function openHistory(onNotice: (notice: string) => void, name = "understudy-history"): History {
  const attempt = attempts("your history", onNotice);
  const connect = connection<Stores>(name, (fresh) => {
    fresh.createObjectStore("entries", { keyPath: "id" });
    fresh.createObjectStore("records");
  });

  const recordAt = (id: string) => attempt(async () => (await connect()).get("records", id));

  const put = (entry: HistoryEntry, record: unknown) =>
    attempt(async () => {
      const writing = (await connect()).transaction(["entries", "records"], "readwrite");
      await written(writing, () => [
        writing.objectStore("records").put(record, entry.id),
        writing.objectStore("entries").put(entry),
      ]);
    });

  return {
    save(session) {
      const { paste, result } = session;
      const choices = choicesIn(session);
      return put(
        { id: keyOf(session), savedAt: Date.now(), paste, verdict: result.verdict, choices },
        toRecord(session),
      );
    },
    async list() {
      const entries = (await attempt(async () => (await connect()).getAll("entries"))) ?? [];
      return entries.sort((a, b) => b.savedAt - a.savedAt);
    },
    async open(id) {
      const record = await recordAt(id);
      if (record === undefined) return null;
      try {
        const session = fromRecord(record, "saved session");
        return hasResult(session) ? session : null;
      } catch {
        onNotice("This saved session could not be read.");
        return null;
      }
    },
    async remove(entry) {
      const record = await recordAt(entry.id);
      await attempt(async () => {
        const database = await connect();
        await Promise.all([database.delete("entries", entry.id), database.delete("records", entry.id)]);
      });
      return () => put(entry, record);
    },
  };
}
