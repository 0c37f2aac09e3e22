import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Runs work that uses the browser's storage. When that fails, the result is undefined. */
export type Attempt = <T>(work: () => T | Promise<T>) => Promise<T | undefined>;

/** `onNotice` hears once of each kind of failure to save `what`. */
export function attempts(what: string, onNotice: (notice: string) => void): Attempt {
  let lastNotice = "";
  return async (work) => {
    try {
      return await work();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      const notice = full
        ? `The browser's storage is full, so ${what} is not being saved. Delete some past sessions, or export your work.`
        : `The browser blocks storage here, so ${what} is not being saved. Share a link or export your work to keep it.`;
      if (notice !== lastNotice) onNotice(notice);
      lastNotice = notice;
      return undefined;
    }
  };
}

/** The connection is held open, so that a write starts at once, and given up when another tab needs that. */
export function connection<Stores extends DBSchema>(
  name: string,
  upgrade: (fresh: IDBPDatabase<Stores>) => void,
): () => Promise<IDBPDatabase<Stores>> {
  let opening: Promise<IDBPDatabase<Stores>> | undefined;
  function forget(): void {
    opening?.then(
      (database) => database.close(),
      () => {},
    );
    opening = undefined;
  }
  return async () => {
    opening ??= openDB<Stores>(name, 1, { upgrade, blocking: forget, terminated: forget });
    try {
      return await opening;
    } catch (error) {
      forget();
      throw error;
    }
  };
}

/** Waits on the transaction alone, which reports a full disk as such, and not as an aborted write. */
export async function written(transaction: { done: Promise<void> }, write: () => Promise<unknown>[]): Promise<void> {
  transaction.done.catch(() => {});
  void Promise.allSettled(write());
  await transaction.done;
}
