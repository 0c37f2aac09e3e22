import { useSyncExternalStore } from "react";

function mediaHook(query: string): () => boolean {
  const list = matchMedia(query);
  function subscribe(changed: () => void) {
    list.addEventListener("change", changed);
    return () => list.removeEventListener("change", changed);
  }
  return () => useSyncExternalStore(subscribe, () => list.matches);
}

/** The same query as in styles/narrow.css. */
export const useStacked = mediaHook("(max-width: 860px), (max-height: 500px) and (pointer: coarse)");

/** Monaco blocks pasting on touch screens, so they get plain text throughout. */
export const usePlainText = mediaHook("(pointer: coarse), (max-width: 560px)");

export const useSystemDark = mediaHook("(prefers-color-scheme: dark)");

/** Inside a course page: less chrome, and the visitor's draft and history are left alone. */
export const EMBEDDED = new URLSearchParams(location.search).has("embed");
