import * as z from "zod/mini";
import type { Pins } from "../engine/result";
import { pinsSchema } from "./schema";
import { storageNotice } from "./storage-notice";

export interface Draft {
  paste: string;
  pins: Pins;
}

export interface Drafts {
  /** This tab's draft after a reload; in a new tab, the latest of any tab. */
  load(): Draft | null;
  /** Writes at once, so that a crash loses nothing. Never throws. */
  save(draft: Draft): void;
  /** Leaves the draft so far in the list, whatever is saved next. */
  branch(): void;
  /** Forgets every listed draft with this text. */
  remove(paste: string): void;
  /** The drafts of the last few tabs, latest first. */
  list(): (Draft & { savedAt: number })[];
}

const PREFIX = "understudy.draft.";
const THIS_TAB = "understudy.draft";
const KEPT_DRAFTS = 8;

const storedSchema = z.object({ key: z.string(), savedAt: z.number(), paste: z.string(), pins: pinsSchema });
type Stored = z.infer<typeof storedSchema>;

function read(storage: () => Storage, key: string): Stored | undefined {
  try {
    return storedSchema.safeParse(JSON.parse(storage().getItem(key) ?? "null")).data;
  } catch {
    return undefined;
  }
}

/**
 * Each page writes under a key of its own, so tabs never overwrite each other. `onNotice` hears once of each
 * kind of failure. The storages are functions because even naming a blocked one throws.
 */
export function openDrafts(
  onNotice: (notice: string) => void,
  shared = (): Storage => localStorage,
  tab = (): Storage => sessionStorage,
): Drafts {
  const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  let key = newKey();
  let beforeReload = read(tab, THIS_TAB);
  let tidied = false;
  let lastNotice = "";

  function list(): Stored[] {
    try {
      const keys = Object.keys(shared()).filter((name) => name.startsWith(PREFIX));
      return keys.flatMap((name) => read(shared, name) ?? []).sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  function tidy(): void {
    // A duplicated tab inherits the other's key, so the old copy goes only if nobody has written to it since.
    const superseded = (draft: Stored) => draft.key === beforeReload?.key && draft.savedAt === beforeReload.savedAt;
    const all = list();
    const kept = all.filter((draft) => !superseded(draft)).slice(0, KEPT_DRAFTS);
    for (const draft of all) if (!kept.includes(draft)) shared().removeItem(draft.key);
    tidied = true;
  }

  function attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      const notice = storageNotice("your draft", error);
      if (notice !== lastNotice) onNotice(notice);
      lastNotice = notice;
    }
  }

  return {
    list,
    branch() {
      key = newKey();
      beforeReload = undefined;
      tidied = false;
    },
    remove(paste) {
      for (const draft of list()) if (draft.paste === paste) shared().removeItem(draft.key);
    },
    load() {
      const draft = read(tab, THIS_TAB) ?? list()[0];
      return draft ? { paste: draft.paste, pins: draft.pins } : null;
    },
    save({ paste, pins }) {
      const json = JSON.stringify({ key, savedAt: Date.now(), paste, pins } satisfies Stored);
      attempt(() => tab().setItem(THIS_TAB, json));
      attempt(() => {
        shared().setItem(key, json);
        if (!tidied) tidy();
      });
    },
  };
}
