import * as z from "zod/mini";
import { create } from "zustand";
import { DEFAULT_TIMEOUT_MS, type Endpoint } from "../../assistant/endpoint";

const SETTINGS = "understudy.assistant";
const KEY = "understudy.assistant.key";

const schema = z.object({ on: z.boolean(), url: z.string(), model: z.string(), timeoutMs: z.number() });

export interface Settings extends Endpoint {
  on: boolean;
}

function load(): Settings {
  try {
    return {
      ...schema.parse(JSON.parse(localStorage.getItem(SETTINGS) ?? "")),
      key: sessionStorage.getItem(KEY) ?? "",
    };
  } catch {
    return { on: false, url: "", model: "", key: "", timeoutMs: DEFAULT_TIMEOUT_MS };
  }
}

/** Kept apart from the app's state, which links, exports and past sessions are made from. */
export const useSettings = create<Settings>(load);

/** The key lasts only as long as the tab. */
export function saveSettings(settings: Settings): void {
  useSettings.setState(settings);
  const { key, ...rest } = settings;
  try {
    localStorage.setItem(SETTINGS, JSON.stringify(rest));
    sessionStorage.setItem(KEY, key);
  } catch {
    // Where storage is blocked, the settings last until the page is closed.
  }
}

// Another tab has changed the settings. The key was given for one address, and goes to no other.
addEventListener("storage", (event) => {
  if (event.key !== SETTINGS && event.key !== null) return;
  const [before, now] = [useSettings.getState(), load()];
  const key = now.on && now.url === before.url ? before.key : "";
  useSettings.setState({ ...now, key });
  if (!key) sessionStorage.removeItem(KEY);
});
