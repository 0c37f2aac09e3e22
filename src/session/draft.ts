import type { DBSchema } from "idb";
import * as z from "zod/mini";
import type { ProgramFile } from "../program/program";
import { attempts, connection, written } from "./database";
import { newDocument, newId, settingsOf, type UserDocument } from "./document";
import { keyOf } from "./history";
import { isLarge } from "./large-files";
import { pinsSchema, settingsSchema } from "./schema";

const draftSchema = z.object({
  key: z.string(),
  savedAt: z.number(),
  paste: z.string(),
  pins: pinsSchema,
  settings: z.optional(settingsSchema),
  /** The pinned files that are stored apart, each under its key. */
  large: z.optional(z.array(z.object({ path: z.string(), key: z.string() }))),
});

/** A document as it is stored. */
export type Draft = z.infer<typeof draftSchema>;

/** No method rejects: when storage fails there is a notice, and the app goes on. */
export interface Drafts {
  /** This tab's document after a reload; in a new tab, the latest of any tab. */
  load(): Promise<UserDocument | null>;
  /** Each document has one draft, which stays until the user deletes it. */
  save(doc: UserDocument): Promise<void>;
  /** A copy of the document as it is now, which later edits leave alone. */
  saveCopy(doc: UserDocument): Promise<void>;
  /** Latest first. */
  list(): Promise<Draft[]>;
  open(draft: Draft): Promise<UserDocument>;
  remove(draft: Draft): Promise<void>;
  restore(draft: Draft): Promise<void>;
  /** Deletes the large files that no draft holds. */
  tidy(): Promise<void>;
}

interface Stores extends DBSchema {
  drafts: { key: string; value: Draft };
  files: { key: string; value: ProgramFile };
}

interface Surroundings {
  /** Whether a document is the user's work, and so is listed. */
  isWork?(doc: UserDocument): boolean;
  name?: string;
  /** A function, because even naming a blocked storage throws. */
  tab?(): Storage;
}

const THIS_TAB = "understudy.draft";
/** Format 1 kept its drafts in localStorage, where they stay until they are deleted. */
const FORMAT_1_PREFIX = "understudy.draft.";

function read(storage: () => Storage, key: string): Draft | undefined {
  try {
    return draftSchema.safeParse(JSON.parse(storage().getItem(key) ?? "null")).data;
  } catch {
    return undefined;
  }
}

function draftsOfFormat1(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(FORMAT_1_PREFIX));
    return keys.flatMap((key) => read(() => localStorage, key) ?? []);
  } catch {
    return [];
  }
}

const fileKeys = new WeakMap<ProgramFile, string>();

function keyOfFile(file: ProgramFile): string {
  const key = fileKeys.get(file) ?? newId();
  fileKeys.set(file, key);
  return key;
}

export function asDraft(doc: UserDocument): Draft {
  const { id, text, pins } = doc;
  const large = pins.files.filter(isLarge).map((file) => ({ path: file.path, key: keyOfFile(file) }));
  return {
    key: id,
    savedAt: Date.now(),
    paste: text,
    pins: { ...pins, files: pins.files.filter((file) => !isLarge(file)) },
    settings: settingsOf(doc),
    ...(large.length > 0 && { large }),
  };
}

/** An opened document gets a new id, which is its draft's key, so tabs never overwrite each other. */
export function openDrafts(onNotice: (notice: string) => void, surroundings: Surroundings = {}): Drafts {
  const { isWork = () => true, name = "understudy-drafts", tab = () => sessionStorage } = surroundings;
  const attempt = attempts("your draft", onNotice);
  const connect = connection<Stores>(name, (fresh) => {
    fresh.createObjectStore("drafts", { keyPath: "key" });
    fresh.createObjectStore("files");
  });
  /** Opened from the list, and not changed since. */
  const alreadyListed = new WeakSet<UserDocument>();
  /** The draft that a reload brought back, by the id of the document that goes on from it. */
  const reloaded = new Map<string, Draft>();

  async function put(draft: Draft, files: ProgramFile[], earlier?: Draft): Promise<void> {
    const writing = (await connect()).transaction(["drafts", "files"], "readwrite");
    const [drafts, stored] = [writing.objectStore("drafts"), writing.objectStore("files")];
    async function putFile(file: ProgramFile) {
      if (!(await stored.count(keyOfFile(file)))) await stored.put(file, keyOfFile(file));
    }
    // A duplicated tab inherits the other's draft, so the old copy goes only if nobody has written to it since.
    async function supersede({ key, savedAt }: Draft) {
      if (((await drafts.get(key))?.savedAt ?? 0) <= savedAt) await drafts.delete(key);
    }
    await written(writing, () => [
      drafts.put(draft),
      ...files.filter(isLarge).map(putFile),
      ...(earlier ? [supersede(earlier)] : []),
    ]);
  }

  async function list(): Promise<Draft[]> {
    const stored = (await attempt(async () => (await connect()).getAll("drafts"))) ?? [];
    const sound = stored.flatMap((draft) => draftSchema.safeParse(draft).data ?? []);
    return [...sound, ...draftsOfFormat1()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async function unfold({ paste, pins, settings, large = [] }: Draft): Promise<UserDocument> {
    const files = [...pins.files];
    for (const { path, key } of large) {
      const file = await attempt(async () => (await connect()).get("files", key));
      if (file) {
        fileKeys.set(file, key);
        files.push(file);
      } else onNotice(`The browser did not keep \`${path}\`. Drop it on the page again.`);
    }
    return newDocument({ ...settings, text: paste, pins: { ...pins, files } });
  }

  async function open(draft: Draft): Promise<UserDocument> {
    const doc = await unfold(draft);
    alreadyListed.add(doc);
    return doc;
  }

  return {
    list,
    open,
    async load() {
      const own = read(tab, THIS_TAB);
      if (!own) {
        const [latest] = await list();
        return latest ? open(latest) : null;
      }
      const doc = await unfold(own);
      reloaded.set(doc.id, own);
      return doc;
    },
    async save(doc) {
      const draft = asDraft(doc);
      // At once, so that even a crash of the page loses no key.
      void attempt(() => tab().setItem(THIS_TAB, JSON.stringify(draft)));
      if (!isWork(doc) || alreadyListed.has(doc)) return;
      const earlier = reloaded.get(doc.id);
      reloaded.delete(doc.id);
      await attempt(() => put(draft, doc.pins.files, earlier));
    },
    async saveCopy(doc) {
      const draft = asDraft(doc);
      await attempt(() => put({ ...draft, key: keyOf(draft) }, doc.pins.files));
    },
    async remove({ key }) {
      await attempt(async () => {
        if (key.startsWith(FORMAT_1_PREFIX)) localStorage.removeItem(key);
        await (await connect()).delete("drafts", key);
      });
    },
    restore: (draft) => attempt(() => put(draft, [])),
    async tidy() {
      await attempt(async () => {
        const tidying = (await connect()).transaction(["drafts", "files"], "readwrite");
        const files = tidying.objectStore("files");
        const keys = await files.getAllKeys();
        const drafts = keys.length > 0 ? await tidying.objectStore("drafts").getAll() : [];
        const held = new Set(drafts.flatMap(({ large = [] }) => large.map(({ key }) => key)));
        await written(tidying, () => keys.filter((key) => !held.has(key)).map((key) => files.delete(key)));
      });
    },
  };
}
