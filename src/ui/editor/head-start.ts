import { useApp } from "../store";

/** A first visit takes longer than this to reach a verdict, and the editor should not wait for all of it. */
const LONGEST_MS = 2000;

/** Resolves once the first verdict is on screen. Monaco would otherwise hold up the page while Python is started. */
export function afterHeadStart(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, useApp.getState().result ? 0 : LONGEST_MS);
    const stop = useApp.subscribe(({ result }) => {
      if (!result) return;
      stop();
      setTimeout(resolve, 50);
    });
  });
}
