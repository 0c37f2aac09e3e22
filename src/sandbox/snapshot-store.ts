// Keeps Python's memory between visits. Storage that is blocked or full only makes the next start slower.
import { type IDBPDatabase, openDB } from "idb";
import type { Image, RuntimeFiles } from "./protocol";

const STORE = "snapshots";
const MAX_IMAGES = 2;
const MAX_IMAGE_BYTES = 250_000_000;

export interface StoredImage extends Image {
  /** The hash of each of its packages' files, by name. */
  packages: Record<string, string>;
}

/** All that a worker starts from, so that a return visit waits for no request. */
export interface Snapshot {
  /** All that the memory was made from, as JSON. */
  recipe: string;
  files: RuntimeFiles;
  memory: Blob;
}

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

/** It may be of another version of the app. The oldest kept no files, and are passed over. */
export function loadSnapshot(): Promise<Snapshot | null> {
  return withDatabase(async (database) => {
    const stored = await database.get(STORE, "latest");
    return stored?.files ? stored : null;
  });
}

/** The images go with the old snapshot, from which they were made. */
export async function saveSnapshot(snapshot: Snapshot): Promise<void> {
  await withDatabase(async (database) => {
    await database.clear(STORE);
    await database.put(STORE, snapshot, "latest");
  });
}

/** Smallest first. */
export async function loadImages(recipe: string): Promise<StoredImage[]> {
  const images = await withDatabase<StoredImage[]>(async (database) => {
    const stored = await database.get(STORE, "images");
    return stored?.recipe === recipe ? stored.images.toSorted((a: Image, b: Image) => a.bytes.size - b.bytes.size) : [];
  });
  return images ?? [];
}

/** The first few are kept. */
export async function saveImages(recipe: string, all: StoredImage[]): Promise<void> {
  const images = all.filter(({ bytes }) => bytes.size <= MAX_IMAGE_BYTES).slice(0, MAX_IMAGES);
  await withDatabase((database) => database.put(STORE, { recipe, images }, "images"));
}
