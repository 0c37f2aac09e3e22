// Keeps Python's memory between visits. Storage that is blocked or full only makes the next start slower.
import { type IDBPDatabase, openDB } from "idb";

const STORE = "snapshots";

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | null> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB("understudy-python", 1, { upgrade: (created) => created.createObjectStore(STORE) });
    return await use(database);
  } catch {
    return null;
  } finally {
    database?.close();
  }
}

/** `recipe` is all that the snapshot was made from; one made from anything else is ignored. */
export function loadSnapshot(recipe: string): Promise<Blob | null> {
  return withDatabase(async (database) => {
    const stored = await database.get(STORE, "latest");
    return stored?.recipe === recipe ? (stored.memory as Blob) : null;
  });
}

export async function saveSnapshot(recipe: string, memory: Blob): Promise<void> {
  await withDatabase((database) => database.put(STORE, { recipe, memory }, "latest"));
}
